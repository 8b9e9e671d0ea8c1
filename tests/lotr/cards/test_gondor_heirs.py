"""Peril in Pelargir, Into Ithilien and The Siege of Cair Andros."""

import pytest

from lonehand.games.lotr.rules.quest import (
    cards_to_reveal,
    committed_willpower,
    quest_stat,
    staging_threat,
)
from lonehand.games.lotr.vocabulary.goals import AIMS
from support.card_table import Table, code
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    damage,
    defended,
    enemies_attack,
    questing,
    reminders,
    revealed,
    shadowed,
    staging,
    table,
    through,
)

SCROLL = "Alcaron's Scroll"
GUARDIAN = "Ithilien Guardian"


def with_scroll(bearer="Legolas", **position):
    return table(**position).attach(SCROLL, bearer)


# Peril in Pelargir


def test_pelargir_starts_in_the_tavern_with_a_thug_for_each_player():
    t = Table.dealt("peril-in-pelargir", PARTY, partners=[["Gimli"]]).choose("Gimli")
    assert (t[SCROLL].host, t[SCROLL].controller) == ("gimli", 1)
    assert t.zone("active") == ["The Leaping Fish"]
    assert t.zone("staging")[:2] == ["Harbor Thug"] * 2
    assert {"Battle: quest with attack", "The Scroll: Gimli has it"} <= {*reminders(t)}


def test_a_battle_is_quested_with_attack():
    t = questing(with_scroll(stage="05065"), "Aragorn", "Legolas")
    assert t.quest.progress == 4
    assert any(line.startswith("Attack 6") for line in t.log)


def test_an_enemy_that_wounds_the_bearer_takes_the_scroll_and_drops_it_when_killed():
    t = through(with_scroll("Dúnhere", engaged=[ORCS]), "combat").choose("Dúnhere")
    assert t[SCROLL].host == "dol-guldur-orcs"
    t.attack(ORCS, "Aragorn").choose(f"Use {SCROLL}")
    assert (t[SCROLL].host, t["Legolas"].exhausted) == ("legolas", True)


def test_an_enemy_that_kills_the_bearer_takes_the_scroll():
    t = defended(with_scroll(engaged=[ORCS]).set("Legolas", damage=3), "Legolas")
    assert t[SCROLL].host == "dol-guldur-orcs"


def test_the_scroll_stays_through_other_damage_and_an_enemy_keeps_it_from_shadows():
    t = staging(with_scroll(encounter=["Blocking Wargs"]), "Legolas")
    assert (t["Legolas"].damage, t[SCROLL].host) == (1, "legolas")
    t = with_scroll(ORCS, engaged=[ORCS], encounter=["Pickpocket"]).set(SCROLL, controller=-1)
    assert defended(t)[SCROLL].host == "dol-guldur-orcs"


def test_harbor_thugs_engage_the_bearers_player_when_their_threat_rises():
    t = table(["Gimli"], staging=["Harbor Thug"], engaged=["Harbor Thug"]).seat(["Legolas"])
    through(t.attach(SCROLL, "Legolas"), "refresh")
    assert (t.engaged(0), t.engaged(1)) == ([], ["Harbor Thug"] * 2)


@pytest.mark.parametrize("card", ["Harbor Thug", "Collateral Damage"])
def test_their_shadows_turn_the_damage_on_the_bearer(card):
    t = defended(with_scroll(engaged=["Harbor Thug"], encounter=[card]))
    assert (damage(t), t[SCROLL].host) == ([0, 1, 0], "harbor-thug")


def test_the_leaping_fish_stages_discarded_enemies_only_while_a_hero_has_the_scroll():
    t = with_scroll(active="05021", encounter=[ORCS, "Sewers", "Pickpocket"]).seat(["Gimli"])
    assert t.begin("quest").zone("staging") == [ORCS]
    assert t.pile("encounter_discard") == ["Sewers"]
    assert table(active="05021", encounter=[ORCS]).begin("quest").zone("staging") == []


def test_pelargir_docks_strengthen_enemies_only_while_active():
    t = table(active="Pelargir Docks", staging=[ORCS])
    assert [t.stat(ORCS, "attack"), t.stat(ORCS, "defence"), t.stat("Aragorn", "attack")] == [
        3,
        1,
        3,
    ]
    assert table(staging=["Pelargir Docks", ORCS]).stat(ORCS, "attack") == 2


def test_harbor_storehouse_adds_a_threat_for_each_location_discarded():
    t = revealed("Collateral Damage", then=["Sewers", ORCS], staging=["Harbor Storehouse"])
    assert t.threat == 25 + 1 + 2


def test_harbor_storehouses_shadow_deals_a_card_for_each_thug():
    t = shadowed("Harbor Storehouse", staging=["Harbor Thug"] * 2)
    assert len(t.state.shadows) == 3


def test_fighting_in_the_streets_gives_the_scroll_to_the_enemy_slowest_to_engage():
    t = with_scroll(
        stage="05065", progress=5, staging=["Forest Bat"], engaged=[ORCS, "Harbor Thug"]
    )
    questing(t, "Aragorn", "Legolas")
    assert (t.quest.name, t[SCROLL].host) == ("Fighting in the Streets", "harbor-thug")


def test_with_no_enemy_the_scroll_is_staged():
    t = questing(with_scroll(stage="05065", progress=5), "Aragorn")
    assert (t[SCROLL].zone, reminders(t)[-1]) == ("staging", "The Scroll: unclaimed")


def test_the_second_stage_waits_for_the_scroll_and_the_third_stages_an_enemy():
    t = table(stage="05066", progress=13, staging=[SCROLL], encounter_discard=["Pickpocket"])
    assert through(t, "planning").quest.code == "05066"
    t.choose(f"Use {SCROLL}", "Legolas")
    assert (t.quest.code, t.zone("staging")) == ("05067", ["Pickpocket"])


def test_at_the_quays_the_first_enemy_revealed_attacks_the_bearers_player():
    t = table(stage="05067", encounter=["Harbor Thug", "Sewers", "Harbor Thug"]).seat(["Gimli"])
    staging(t.attach(SCROLL, "Gimli")).commit()
    assert (t.kind, t.asked) == ("defend", 1)
    t.choose("pass", "Aragorn")
    assert (t.kind, t["Aragorn"].damage, len(t.state.staging)) == ("waiting", 1, 2)


def test_at_the_quays_nobody_engages_by_choice_and_the_win_needs_the_scroll():
    assert through(table(stage="05067", staging=["Umbar Assassin"]), "encounter").kind == "waiting"
    assert questing(table(stage="05067", progress=14), *PARTY).result is None
    assert questing(with_scroll(stage="05067", progress=14), *PARTY).result.won


# Into Ithilien


def test_ithilien_starts_on_the_road_with_celador_and_a_company_for_each_player():
    t = Table.dealt("into-ithilien", PARTY, partners=[["Gimli"]])
    assert t.zone("staging") == ["Celador", "Southron Company", "Southron Company"]
    assert (t.zone("active"), staging_threat(t.game)) == (["Ithilien Road"], 6)


def test_staged_rangers_quest_and_suffer_with_the_questers():
    t = revealed(GUARDIAN, "Dúnhere", then=["Blocking Wargs"], staging=["Celador"], stage="05068")
    assert damage(t, "Celador", GUARDIAN, "Dúnhere", "Legolas") == [1, 1, 1, 0]
    sums = t.game.view()["asked"]["reckoning"]
    assert (sums["stat"], sums["willpower"], sums["threat"]) == ("attack", 6, 2)


def test_celador_suffers_for_failed_quests_and_lost_characters_and_leaves_the_game():
    assert questing(table(staging=["Celador", ORCS]))["Celador"].damage == 1
    t = table(allies=[GUARD], staging=["Celador"], engaged=[ORCS]).set("Celador", damage=2)
    assert defended(t, GUARD).pile("removed") == ["Celador"]


def test_the_guardians_shadow_hurts_the_attacker_and_the_wargs_the_defender():
    assert shadowed(GUARDIAN)[ORCS].damage == 2
    assert shadowed("Blocking Wargs")["Aragorn"].damage == 1


def test_southron_company_is_stronger_in_a_battle_or_a_siege():
    for stage, numbers in (("05068", (3, 5)), ("05069", (3, 5)), ("05070", (1, 3))):
        t = table(stage=stage, staging=["Southron Company"])
        assert (
            t.stat("Southron Company", "threat"),
            t.stat("Southron Company", "attack"),
        ) == numbers
    assert shadowed("Southron Company", stage="05068")["Aragorn"].damage == 2


def test_on_ithilien_road_every_staged_enemy_engages():
    t = through(table(active="Ithilien Road", staging=["Mûmak"], threat=1), "encounter")
    assert t.choose("pass").zone("engaged") == ["Mûmak"]
    assert t.stat("Mûmak", "engagement") == 38


def test_with_celador_you_take_the_hidden_way_and_its_rangers():
    t = questing(table(stage="05068", progress=14, staging=["Celador", GUARDIAN, ORCS]), "Aragorn")
    assert (t.quest.code, t.zone("party")[3:]) == ("05070", ["Celador", GUARDIAN])
    assert through(t, "encounter").zone("engaged") == []


def test_without_celador_comes_the_counter_attack_and_then_the_last_stage():
    assert questing(table(stage="05068", progress=14), "Aragorn").quest.code == "05069"
    t = questing(table(stage="05069", progress=8), "Aragorn", "Legolas")
    assert t.quest.code == "05071"
    assert enemies_attack(table(["Aragorn"], stage="05069"))["Aragorn"].damage == 1


def test_the_approach_to_cair_andros_is_a_siege_from_37_threat_and_adds_2_a_round():
    t = table(stage="05071", threat=20).seat(["Gimli"], threat=36)
    assert quest_stat(t.game).name == "willpower"
    assert through(t, "refresh").threats == [23, 39]
    assert quest_stat(t.game).name == "defence"


# The Siege of Cair Andros

GROUNDS = ("The Banks", "The Approach", "The Citadel")


def test_cair_andros_starts_with_its_three_battlegrounds():
    t = Table.dealt("the-siege-of-cair-andros", PARTY)
    assert (t.zone("staging"), reminders(t)) == ([*GROUNDS], ["Siege: quest with defence"])


def test_besiegers_damage_battlegrounds_as_they_come():
    assert damage(revealed("Orc Scramblers", staging=GROUNDS), *GROUNDS) == [1, 1, 1]
    assert damage(revealed("Siege Raft", staging=GROUNDS[1:]), *GROUNDS[1:]) == [2, 0]
    t = revealed("Battering Ram", staging=GROUNDS[:2], active="The Citadel")
    assert (damage(t, *GROUNDS), t.threat) == ([0, 0, 3], 27)


@pytest.mark.parametrize(
    ("card", "harm"),
    [
        ("Siege Raft", [2, 0, 0]),
        ("Battering Ram", [0, 2, 0]),
        ("Orc Scramblers", [0, 0, 2]),
        ("Orc Assault", [2, 2, 2]),
    ],
)
def test_besiegers_shadows_damage_battlegrounds(card, harm):
    assert damage(shadowed(card, staging=GROUNDS), *GROUNDS, "Aragorn") == [*harm, 0]


def test_orc_assault_weakens_everyone_for_the_round():
    t = questing(table(encounter=["Orc Assault"]))
    assert (t.stat("Aragorn", "attack"), t.stat("Aragorn", "defence")) == (1, 0)


def test_an_undefended_attack_hits_the_weakest_battleground_which_falls_unscored():
    t = table(stage="05072", staging=GROUNDS, engaged=[ORCS]).set("The Banks", damage=1)
    defended(t, None)
    assert (damage(t), t.pile("removed"), t.pile("victory")) == ([0, 0, 0], ["The Banks"], [])


def test_with_the_last_battleground_the_first_stage_ends():
    t = table(stage="05072", staging=GROUNDS[:1], engaged=[ORCS]).set("The Banks", damage=1)
    assert defended(t, None).quest.code == "05073"


def test_an_explored_battleground_spares_its_stage():
    t = table(stage="05072", active="The Banks", staging=GROUNDS[1:2])
    t.set("The Banks", progress=2)
    questing(t.attach("Dúnedain Warning", "Aragorn"), *PARTY).choose("Use The Banks")
    assert "You will skip stage 2" in reminders(t)
    t.game.type.correct(t.game, {"what": "progress", "card": t.quest.id, "value": 9})
    assert t.quest.code == "05074"


def test_a_battleground_explored_too_late_spares_nothing():
    t = table(stage="05074", active="The Approach").set("The Approach", progress=6)
    assert (questing(t, "Aragorn").kind, t.pile("victory")) == ("waiting", ["The Approach"])


def test_reinforcing_the_banks_reveals_one_more_and_splash_adds_its_own():
    t = table([*PARTY, "Beravor"], stage="05073", rules=["splash"])
    assert [cards_to_reveal(t.game, number) for number in (2, 3)] == [2, 3]


def test_at_the_approach_a_failed_quest_costs_a_character_and_no_threat():
    t = questing(table(stage="05074", allies=[GUARD])).choose(GUARD)
    assert (t.threat, t.pile("discard")) == (25, [GUARD])


def test_at_the_citadel_staging_has_5_more_threat():
    t = staging(table(stage="05075"), *PARTY)
    assert (committed_willpower(t.game), staging_threat(t.game)) == (4, 7)


def test_the_last_battle_reveals_a_card_and_turns_to_attack_at_4_victory_points():
    t = questing(table(stage="05075", progress=4, allies=["Gandalf"]), *PARTY, "Gandalf")
    assert (t.quest.code, len(t.state.staging)) == ("05076", 2)
    t.state.victory.append(code("The Citadel"))
    assert quest_stat(t.game).name == "defence"
    t.state.victory.append(code("The Banks"))
    shown = t.game.view()["quest"][0]
    assert (quest_stat(t.game).name, shown["keywords"], shown["granted"]) == (
        "attack",
        [],
        ["Battle"],
    )


def test_the_bot_is_told_to_value_the_scroll():
    merit = AIMS["05066"]["merit"]
    assert merit(with_scroll().game) > merit(table(staging=[SCROLL]).game)


def test_celador_can_be_healed_and_rallied_in_the_staging_area():
    t = table(
        ["Aragorn"],
        allies=["Warden of Healing"],
        staging=["Celador"],
        hand=["For Gondor!"],
        resources=2,
    )
    t.set("Celador", damage=2).begin("quest").choose("Use Warden of Healing", "Play For Gondor!")
    assert (t["Celador"].damage, t.stat("Celador", "attack"), t.stat("Celador", "defence")) == (
        1,
        3,
        3,
    )


def test_harbor_storehouse_sees_what_a_guarded_attachment_discards():
    t = table(
        ["Legolas", "Glorfindel", "Aragorn", "Dúnhere"],
        staging=["Harbor Storehouse"],
        hand=["19117"],
        encounter=["Sewers", ORCS],
        resources=2,
    )
    assert through(t, "planning").choose("Play Sting").threat == 26
