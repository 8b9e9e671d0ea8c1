"""The encounter sets that several of the Gondor quests share."""

import pytest

from lonehand.games.lotr.rules.quest import staging_threat
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    damage,
    defended,
    enemies_attack,
    questing,
    reminders,
    resources,
    revealed,
    shadowed,
    staging,
    surged,
    table,
    through,
)


@pytest.mark.parametrize(
    ("card", "defended_bonus", "undefended_bonus"),
    [
        ("City Street", 2, 2),
        ("Orc Arbalesters", 2, 2),
        ("Southron Mercenaries", 1, 1),
        ("Southron Company", 1, 1),
        ("Orc War Camp", 1, 1),
        ("Orc Scramblers", 2, 2),
        ("Battering Ram", 2, 2),
        ("Siege Raft", 2, 2),
        ("Storehouse", 1, 2),
        ("Drúadan Hunter", 2, 2),
        ("Men in the Dark", 1, 1),
        ("Orc Ravager", 1, 2),
        ("Orc Ambusher", 1, 3),
        ("Morgul Tracker", 1, 1),
    ],
)
def test_shadows_that_add_attack(card, defended_bonus, undefended_bonus):
    assert shadowed(card)["Aragorn"].damage == defended_bonus
    t = table(["Aragorn"], engaged=[ORCS], encounter=[card]).attach("Citadel Plate", "Aragorn")
    assert defended(t, None)["Aragorn"].damage == 2 + undefended_bonus


@pytest.mark.parametrize(
    "card",
    ["Lurking in Shadows", "Ithilien Road", "Morgul Road", "Sleepless Malice", "Drúadan Thief"],
)
def test_shadows_that_send_the_attacker_back(card):
    assert shadowed(card).zone("staging") == [ORCS]


@pytest.mark.parametrize("card", ["Pickpocket", "Uruk Lieutenant"])
def test_shadows_that_take_one_attachment_or_all(card):
    def armed():
        t = table(["Aragorn"], engaged=[ORCS], encounter=[card])
        return t.attach("Dwarven Axe", "Aragorn").attach("Blade of Gondolin", "Aragorn")

    assert defended(armed()).choose("Dwarven Axe").zone("attached") == ["Blade of Gondolin"]
    assert defended(armed(), None).zone("attached") == []


# Streets of Gondor


def test_pickpocket_takes_a_resource_and_a_card_as_it_attacks():
    t = enemies_attack(table(engaged=["Pickpocket"], hand=[GUARD], resources=1)).choose("Legolas")
    assert (resources(t), t.pile("discard"), t.kind) == ([1, 0, 1], [GUARD], "defend")


def test_city_street_surges_and_must_be_travelled_to_first():
    t = questing(table(encounter=["City Street"]))
    assert surged(t)
    assert t.choose("resume").options == ["city-street", "pass"]


def test_market_square_costs_each_player_a_resource_and_is_immune():
    t = table(["Legolas"], staging=["Market Square"], resources=2).seat(["Gimli"], resources=1)
    through(t, "travel").choose("Market Square")
    assert resources(t, "Legolas", "Gimli") == [1, 0]
    poor = table(["Legolas"], staging=["Market Square"], resources=2).seat(["Gimli"])
    assert through(poor, "travel").kind == "waiting"
    t = table(["Legolas"], active="Market Square", engaged=[ORCS])
    assert "Market Square" in through(t, "combat").attack(ORCS).until("waiting")


def test_market_squares_shadow_empties_your_pools():
    t = shadowed("Market Square", heroes=PARTY, resources=3)
    assert resources(t) == [0, 0, 0]


def test_lost_in_the_city_has_each_player_stage_a_city_and_cannot_be_cancelled():
    t = table(
        ["Eleanor"], encounter=["Lost in the City", "Sewers"], encounter_discard=["Market Square"]
    ).seat(["Gimli"])
    staging(t).commit().choose("Market Square")
    assert t.zone("staging")[:2] == ["Market Square", "Sewers"]


def test_lost_in_the_citys_shadow_takes_your_hand():
    assert shadowed("Lost in the City", hand=[GUARD, GUARD]).pile("discard") == [GUARD, GUARD]


def test_local_trouble_goes_to_the_dearest_hero_without_one():
    t = staging(table(encounter=["Local Trouble"]).attach("Local Trouble", "Aragorn"))
    assert t["local-trouble-2"].host == "legolas"


def test_local_trouble_costs_a_threat_to_exhaust_to_use_an_ability_and_to_ready():
    t = table(["Aragorn"], resources=1).attach("Local Trouble", "Aragorn")
    assert staging(t, "Aragorn").threat == 26
    assert t.choose("Use Aragorn").threat == 28


# Brigands


def engaged_by(enemy, choice, **position):
    t = through(table(staging=[enemy], threat=40, **position), "encounter")
    return t.choose(enemy if choice else "pass")


def test_zealous_traitor_hurts_allies_less_when_chosen():
    assert engaged_by("Zealous Traitor", True, allies=[GUARD])[GUARD].damage == 1
    assert GUARD not in engaged_by("Zealous Traitor", False, allies=[GUARD])


def test_lossarnach_bandit_takes_less_when_chosen():
    assert resources(engaged_by("Lossarnach Bandit", True, resources=3)) == [2, 2, 2]
    assert resources(engaged_by("Lossarnach Bandit", False, resources=3)) == [1, 1, 1]


def test_umbar_assassin_wounds_a_hero_when_chosen_and_otherwise_takes_one():
    assert damage(engaged_by("Umbar Assassin", True).choose("Legolas")) == [0, 3, 0]
    assert engaged_by("Umbar Assassin", False).choose("Legolas").pile("discard") == ["Legolas"]


def test_lurking_in_shadows_recalls_brigands_or_surges():
    t = revealed("Lurking in Shadows", engaged=["Pickpocket", ORCS])
    assert (t.zone("staging"), t.zone("engaged")) == (["Pickpocket"], [ORCS])
    assert surged(revealed("Lurking in Shadows", engaged=[ORCS]))


# Brooding Forest


def test_overgrown_trail_is_cleared_by_a_ranger():
    t = through(table(staging=["Overgrown Trail"]), "planning").choose("Use Overgrown Trail")
    assert (t["Overgrown Trail"].progress, t["Aragorn"].exhausted) == (3, True)
    assert t.kind == "waiting"  # the others are no Rangers


@pytest.mark.parametrize("card", ["Overgrown Trail", "Secluded Glade"])
def test_the_forests_shadows_remove_the_attackers_threat_in_progress(card):
    assert shadowed(card, progress=5).quest.progress == 3


def test_secluded_glade_is_immune():
    t = table(["Legolas"], active="Secluded Glade", engaged=[ORCS])
    through(t, "combat").attack(ORCS).until("waiting")
    assert (ORCS in t, t["Secluded Glade"].progress) == (False, 0)


def test_lost_companion_takes_one_quester_each_and_all_if_a_player_has_none_left():
    t = revealed("Lost Companion", "Aragorn", "Legolas").choose("Legolas")
    assert [t[hero].committed for hero in PARTY] == [True, False, False]
    t = table(encounter=["Lost Companion"]).seat(["Gimli"])
    staging(t, *PARTY).commit("Gimli").choose("Legolas")
    assert not any(card.committed for card in t.state.all_characters)


# Creatures of the Forest


def test_morgul_spider_grows_for_each_character_at_home():
    assert revealed("Morgul Spider", "Aragorn", allies=[GUARD]).stat("Morgul Spider", "attack") == 7


def test_forest_bat_bites_a_questing_hero_off_the_quest():
    t = revealed("Forest Bat", "Aragorn", "Legolas").choose("Legolas")
    assert (damage(t), t["Legolas"].committed) == ([0, 2, 0], False)
    assert shadowed("Forest Bat").threat == 27


def test_watcher_in_the_wood_counts_questers_and_surges_in_a_battle():
    t = revealed("Watcher in the Wood", "Aragorn", "Legolas")
    assert (t.threat, surged(t)) == (27, False)
    assert surged(revealed("Watcher in the Wood", stage="Ambush in Ithilien"))


def test_watcher_in_the_woods_shadow_counts_each_players_own_enemies():
    t = table(["Aragorn"], engaged=[ORCS], encounter=["Watcher in the Wood"])
    assert defended(t.seat(["Gimli"], engaged=[ORCS, ORCS])).threats == [26, 27]


# Southrons


def test_southron_mercenaries_shoot_once_for_each_player():
    t = table(["Aragorn"], staging=["Southron Mercenaries"]).seat(["Gimli"])
    assert "Archery 2 as combat begins" in reminders(enemies_attack(t))
    assert damage(t.choose("Gimli", "Aragorn"), "Aragorn", "Gimli") == [1, 1]


def test_southron_mercenaries_shadow_is_worse_on_a_harad_enemy():
    assert shadowed("Southron Mercenaries", enemy="Southron Company")["Aragorn"].damage == 4


def test_haradrim_elite_attacks_from_staging_with_a_shadow_card_that_is_then_discarded():
    t = revealed("Haradrim Elite", then=["City Street"]).choose("Aragorn")
    assert (damage(t), t.zone("staging")) == ([4, 0, 0], ["Haradrim Elite"])
    assert (t.zone("shadows"), t.pile("encounter_discard")) == ([], ["City Street"])


def test_haradrim_elite_does_not_attack_on_returning_to_staging():
    t = shadowed("Ithilien Road", enemy="Haradrim Elite")
    assert (t["Aragorn"].damage, t.kind) == (2, "waiting")


def test_haradrim_elites_shadow_brings_a_second_attack_with_a_new_shadow_card():
    t = shadowed("Haradrim Elite", then=["City Street"])
    assert (t["Aragorn"].damage, t.zone("shadows")) == (4, ["City Street"])


def test_mumak_takes_3_damage_a_round_and_no_attachment():
    t = table(["Beravor"], engaged=["Mûmak"], hand=["Gandalf", "Forest Snare"], resources=9)
    through(t, "planning")
    assert not t.offers("Play Forest Snare")
    t.choose("Play Gandalf", "Use Gandalf", "Mûmak")
    assert t["Mûmak"].damage == 3
    t.game.stack.append(("take_damage", ((("mumak", 2),), "a test", ())))
    t.game.ask_again()
    assert t["Mûmak"].damage == 3


def test_southron_support_dooms_and_stages_a_harad_enemy():
    t = revealed("Southron Support", encounter_discard=["Mûmak", ORCS])
    assert (t.threat, t.zone("staging")) == (28, ["Mûmak"])


# Mordor Elite


def test_lieutenant_of_mordor_repeats_the_last_treachery_without_its_keywords():
    pile = ["Watcher in the Wood", "Blocking Wargs", ORCS]
    t = revealed("Lieutenant of Mordor", "Aragorn", encounter_discard=pile)
    assert (damage(t), t.threat, surged(t)) == ([1, 0, 0], 25, False)


@pytest.mark.parametrize("enemy", ["Lieutenant of Mordor", "Drû-buri-Drû"])
def test_allies_cannot_defend_against_them_but_may_attack(enemy):
    t = through(table(["Aragorn"], allies=[GUARD], engaged=[enemy]), "combat")
    assert t.options == ["aragorn", "pass"]
    assert t.choose("Aragorn").offers(enemy)


def test_orc_arbalesters_shoot_once_for_each_sphere():
    t = table(["Aragorn", "Théodred"], staging=["Orc Arbalesters"])
    enemies_attack(t.attach("Song of Travel", "Aragorn")).choose("Aragorn", "Aragorn")
    assert (t["Aragorn"].damage, t.kind) == (2, "waiting")


def test_orc_vanguard_lets_only_tactics_heroes_spend_while_it_is_staged():
    position = {"hand": [GUARD, "Veteran Axehand"], "resources": 2}
    t = table(staging=["Orc Vanguard"], **position).begin("planning")
    assert t.offers("Play Veteran Axehand")
    assert t.why_not(GUARD) == "Orc Vanguard stops Aragorn spending"
    assert staging(t, "Aragorn").until("waiting")["Aragorn"].resources == 2
    assert table(engaged=["Orc Vanguard"], **position).begin("planning").offers(f"Play {GUARD}")


def test_orc_vanguards_shadow_deals_two_more_which_the_war_camp_counts():
    assert shadowed("Orc Vanguard", then=["Orc War Camp"])["Aragorn"].damage == 3


@pytest.mark.parametrize(("enemy", "progress"), [(ORCS, 0), ("Forest Bat", 1)])
def test_orc_war_camp_takes_no_progress_in_staging_while_an_orc_is_in_play(enemy, progress):
    t = table(allies=["Northern Tracker"], staging=["Orc War Camp"], engaged=[enemy])
    staging(t, "Northern Tracker").choose("Use Northern Tracker")
    assert t["Orc War Camp"].progress == progress


def test_the_masters_malice_spares_one_sphere():
    assert damage(revealed("The Master's Malice").choose("Tactics")) == [3, 0, 3]


def test_the_power_of_mordor_replaces_what_is_staged():
    t = revealed("The Power of Mordor", staging=["Great Forest Web"] * 2)
    assert (t.threat, len(t.state.staging), len(t.state.encounter_deck)) == (28, 2, 20)
    assert not {"great-forest-web", "great-forest-web-2"} & t.state.cards.keys()


# Ravaging Orcs


def test_orc_rabble_gains_2_attack_for_each_shadow_card():
    t = shadowed("Orc Rabble", enemy="Orc Rabble")
    assert (len(t.state.shadows), t["Aragorn"].damage) == (2, 3)


def test_orc_arsonist_deals_shadow_cards_that_wait_for_combat():
    t = engaged_by("Orc Arsonist", True, engaged=[ORCS])
    assert sorted(card.host for card in t.state.shadows) == ["dol-guldur-orcs", "orc-arsonist"]
    assert len(t.choose("resume").state.shadows) == 4


@pytest.mark.parametrize("card", ["Orc Arsonist", "Scourge of Mordor"])
def test_the_ravagers_shadows_add_1_and_another_card(card):
    assert shadowed(card, then=["City Street"])["Aragorn"].damage == 3


def test_scourge_of_mordor_adds_every_top_cards_cost():
    t = table(encounter=["Scourge of Mordor"], deck=["Gandalf"]).seat(["Gimli"])
    assert staging_threat(staging(t).commit().game) == 5 + 2 + 2  # with the second player's card


def test_the_forecast_weighs_every_card_that_scourge_of_mordor_could_discard():
    t = table(encounter=["Scourge of Mordor"], deck=["Gandalf"], filler=3)
    t.state.deck.shuffle(t.game)
    spread = t.begin("quest").game.view()["asked"]["reckoning"]["spread"]
    assert spread == [(2, 0.75), (5, 0.25)]


def test_haradrim_elite_also_attacks_if_it_enters_play_engaged():
    t = table(hand=["Dúnedain Hunter"], encounter=["Haradrim Elite"])
    through(t, "planning").choose("Play Dúnedain Hunter")
    assert (t.kind, t.zone("engaged")) == ("defend", ["Haradrim Elite"])
