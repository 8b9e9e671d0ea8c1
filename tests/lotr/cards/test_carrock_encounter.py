"""Conflict at the Carrock: quest and encounter cards."""

import pytest

from support.card_table import Table, code
from support.quests import in_both_modes, send_everyone, set_out

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
CARROCK, GRIMBEORN, PASTURES = "The Carrock", "Grimbeorn the Old", "Bee Pastures"
SACKED, ROASTED, BEAST = "Sacked!", "Roasted Slowly", "A Frightened Beast"
TROLLS = ["Louis", "Morris", "Stuart", "Rupert"]
PAIR = ["Gimli", "Legolas"]


@in_both_modes
def test_conflict_at_the_carrock_is_won(mode):
    t = send_everyone(set_out("conflict-at-the-carrock", mode)).reveal(PASTURES).until("4.2")
    assert (t.quest.name, t.zone("active")) == ("Against the Trolls", [CARROCK])
    assert t.zone("staging") == [PASTURES, *TROLLS]
    send_everyone(t).reveal(PASTURES).until("3.4")
    assert (t.quest.progress, t.result) == (19 - 10 - 6, None)
    for troll in TROLLS:
        t.set(troll, damage=9)
    t.put("Beorning Beekeeper", "party")
    t.game.ask_again()
    assert t.choose("Beekeeper").result.won


@pytest.mark.parametrize(("mode", "sacks"), [((), 5 - 4 + 1), (("easy",), 4 - 4 + 1)])
def test_grimbeorns_quest_sets_the_trolls_and_sacks_aside(mode, sacks):
    t = Table.dealt("conflict-at-the-carrock", PAIR, rules=mode)
    assert (t.zone("staging"), t.pile("aside")) == ([CARROCK], [*TROLLS, *[SACKED] * 3])
    assert t.state.encounter_deck.contents()[code(SACKED)] == sacks


def test_against_the_trolls_waits_for_a_hill_troll_too():
    t = Table(["Éowyn"], stage="Against the Trolls", staging=["Hill Troll"]).begin("quest")
    assert (t.commit("Éowyn").quest.progress, t.result) == (1, None)


def test_grimbeorn_the_old_joins_at_eight_leadership_resources():
    t = Table(["Glóin", "Gimli"], staging=[GRIMBEORN], resources=9).begin("planning")
    assert t.choose(*[GRIMBEORN] * 7)[GRIMBEORN].zone == "staging"
    assert t.choose(GRIMBEORN)[GRIMBEORN].zone == "party"
    assert (t["Glóin"].resources, t["Gimli"].resources, t.kind) == (1, 9, "commit")


@pytest.mark.parametrize(("enemy", "exhausted"), [("Hill Troll", False), (ORCS, True)])
def test_grimbeorn_the_old_stays_ready_against_trolls(enemy, exhausted):
    t = Table(["Gimli"], allies=[GRIMBEORN], engaged=[enemy]).begin("combat")
    assert t.choose(GRIMBEORN)[GRIMBEORN].exhausted == exhausted


def test_louis_makes_every_trolls_attack_raise_threat():
    t = Table([*PAIR, "Aragorn"], allies=[GRIMBEORN], engaged=["Louis", "Rupert", ORCS])
    assert t.begin("combat").choose(ORCS, "Gimli").threat == 25
    assert t.choose("Rupert", GRIMBEORN).threat == 25 + 3
    assert t.choose(GRIMBEORN).threat == 25 + 6


def test_louis_morris_and_stuart_do_nothing_while_staged():
    t = Table(PAIR, staging=TROLLS[:3], engaged=["Rupert"]).begin("combat").choose("Gimli")
    assert (t.stat("Rupert", "attack"), t.stat("Rupert", "defence"), t.threat) == (4, 2, 25)


@pytest.mark.parametrize(("troll", "stat"), [("Morris", "attack"), ("Stuart", "defence")])
def test_morris_and_stuart_strengthen_every_troll(troll, stat):
    t = Table(PAIR, engaged=[troll, ORCS], staging=["Hill Troll"])
    expected = {"attack": [5, 7, 2], "defence": [3, 4, 0]}[stat]
    assert [t.stat(enemy, stat) for enemy in (troll, "Hill Troll", ORCS)] == expected


def test_rupert_shuffles_discarded_sacks_back_after_he_attacks():
    t = Table(PAIR, engaged=["Rupert"], encounter_discard=[SACKED, "Wargs", SACKED])
    assert t.begin("combat").choose("Gimli").pile("encounter_discard") == ["Wargs"]
    assert t.state.encounter_deck.contents()[code(SACKED)] == 2


@pytest.mark.parametrize("troll", TROLLS)
def test_louis_and_each_of_his_brothers_frees_one_hero_when_defeated(troll):
    t = Table([*PAIR, "Glóin"], engaged=[troll]).set(troll, damage=9).attach("Forest Snare", troll)
    t.attach(SACKED, "Legolas").attach(SACKED, "Glóin").set("Gimli", damage=2).begin("combat")
    t.attack(troll).choose(f"Use {troll}", "Sacked! on Glóin")
    assert [card.host for card in t.state.attached] == ["legolas"]


@pytest.mark.parametrize(("defender", "discard"), [("Gimli", []), ("Legolas", ["Legolas"])])
def test_muck_adder_discards_a_character_that_it_damages(defender, discard):
    t = Table(PAIR, engaged=["Muck Adder"]).begin("combat")
    assert t.choose(defender).pile("discard") == discard


def test_muck_adder_does_not_discard_for_its_shadow_cards_damage():
    t = Table(PAIR, engaged=["Muck Adder"], encounter=["Exhaustion"]).begin("combat")
    assert t.choose("Gimli")["Gimli"].damage == 1


def test_muck_adder_shadow_lowers_defence_for_the_attack():
    t = Table(PAIR, engaged=[ORCS], encounter=["Muck Adder"]).begin("combat").choose("Gimli")
    assert (t["Gimli"].damage, t.stat("Gimli", "defence")) == (1, 2)


@pytest.mark.parametrize(("zone", "bonus"), [("active", 1), ("staging", 0)])
def test_the_carrock_strengthens_trolls_while_active(zone, bonus):
    t = Table(PAIR, staging=["Rupert", ORCS])
    t.put(CARROCK, zone)
    assert (t.stat("Rupert", "attack"), t.stat("Rupert", "defence")) == (4 + bonus, 2 + bonus)
    assert t.stat(ORCS, "attack") == 2


def test_the_carrock_cannot_be_travelled_to():
    t = Table(PAIR, staging=[CARROCK, ROAD]).begin("travel")
    assert t.options == ["old-forest-road", "pass"]


@pytest.mark.parametrize("zone", ["staging", "active"])
def test_the_carrock_is_immune_to_player_cards(zone):
    allies = ["Northern Tracker", "Lórien Guide", "The Riddermark's Finest"]
    hand = ["Ancient Mathom", "Power in the Earth", "Secret Paths", "Ride to Ruin"]
    t = Table(["Eleanor", "Bilbo Baggins"], allies=allies, hand=hand, resources=3)
    t.put(CARROCK, zone)
    t.state.encounter_deck.put_on_top(code("Marsh Adder"))
    assert t.begin("planning").kind == "commit"
    assert (t.commit(*allies[:2]).kind, t[CARROCK].progress) == ("engage", 0)


def test_river_langflood_counts_trolls_in_play_while_staged():
    t = Table(PAIR, staging=["River Langflood", "Louis", ORCS], engaged=["Hill Troll"])
    assert t.stat("River Langflood", "threat") == 2 + 2


@pytest.mark.parametrize("pile", ["encounter", "encounter_discard"])
def test_bee_pastures_finds_grimbeorn(pile):
    t = Table(PAIR, staging=[PASTURES], **{pile: [GRIMBEORN]}).begin("travel")
    assert t.choose(PASTURES, "Use Bee Pastures").zone("staging") == [GRIMBEORN]


@pytest.mark.parametrize(("zone", "playable"), [("active", True), ("staging", False)])
def test_oak_wood_grove_lets_any_resource_be_leadership(zone, playable):
    t = Table(["Gimli"], hand=[GUARD, "Wandering Took"], staging=[GRIMBEORN], resources=2)
    t.put("Oak-wood Grove", zone)
    t.begin("planning")
    assert (t.offers(f"Play {GUARD}"), t.offers(GRIMBEORN)) == (playable, playable)
    assert not t.offers("Wandering Took")


@pytest.mark.parametrize(("answer", "rise"), [("pass", 3), ("Winged Guardian", 0)])
def test_a_frightened_beast_raises_threat_unless_a_creature_is_discarded(answer, rise):
    t = Table(["Éowyn"], allies=["Winged Guardian", GUARD], staging=["Wargs", ROAD])
    t.state.encounter_deck.put_on_top(code(BEAST))
    assert t.begin("quest").commit("Éowyn").options == ["winged-guardian", "pass"]
    assert (t.choose(answer).threat, "Winged Guardian" in t) == (25 + rise, bool(rise))


def test_a_frightened_beast_asks_for_no_creature_when_it_would_do_nothing():
    t = Table(["Gimli"], allies=["Winged Guardian"], encounter=[BEAST]).begin("quest")
    assert (t.commit().kind, t.state.round) == ("commit", 2)


def test_a_frightened_beast_counts_a_card_that_does_not_contribute_to_the_quest():
    t = Table(["Bilbo Baggins"], hand=["Secret Paths"], staging=[ROAD], encounter=[BEAST])
    t.set("Bilbo Baggins", resources=1).begin("quest").choose("Secret Paths")
    assert t.commit().threat == 25 + 1


def test_sacked_goes_on_a_hero_without_one_and_cannot_be_cancelled():
    t = Table([*PAIR, "Eleanor"], hand=["A Test of Will"], encounter=[SACKED], resources=1)
    t.attach(SACKED, "Gimli").begin("quest").commit()
    assert (t.kind, t.options) == ("afflict", ["legolas", "eleanor"])


def test_sacked_is_discarded_when_every_hero_has_one():
    t = Table(["Gimli"], encounter=[SACKED], staging=[ROAD]).attach(SACKED, "Gimli").begin("quest")
    assert t.pile("encounter_discard") == [SACKED]


def test_sacked_stops_collecting_acting_questing_defending_and_attacking():
    t = Table(["Beravor", "Gimli"], allies=[GUARD], engaged=[ORCS]).attach(SACKED, "Beravor")
    t.begin("resource")
    assert (t["Beravor"].resources, t["Gimli"].resources) == (0, 1)
    assert t.options == ["gimli", "guard-of-the-citadel", "done"]
    assert not t.commit().until("defend").offers("Beravor")
    assert t.choose("pass", "Gimli", ORCS).options == ["gimli", "guard-of-the-citadel"]


def test_sacked_leaves_constant_abilities_alone():
    t = Table(["Dáin Ironfoot", "Gimli"]).attach(SACKED, "Dáin Ironfoot")
    assert t.stat("Gimli", "willpower") == 3


def test_sacked_does_not_take_a_hero_out_of_the_quest():
    t = Table(["Éowyn"], encounter=[SACKED], staging=[ROAD]).begin("quest").commit("Éowyn")
    assert (t[SACKED].host, t.quest.progress) == ("eowyn", 4 - 1)


def test_sacked_does_not_take_a_defender_out_of_the_attack():
    t = Table(PAIR, engaged=["Rupert"], encounter=[SACKED]).begin("combat").choose("Gimli", "Gimli")
    assert (t[SACKED].host, t["Gimli"].damage) == ("gimli", 4 - 2)


def test_sacked_is_a_condition():
    t = Table(["Bilbo Baggins"], hand=["Miner of the Iron Hills"], resources=2)
    t.attach(SACKED, "Bilbo Baggins").begin("planning").choose("Play Miner", "Use Miner")
    assert t.pile("encounter_discard") == [SACKED]


def test_sacked_shadow_needs_a_troll():
    t = Table(PAIR, engaged=[ORCS], encounter=[SACKED]).begin("combat").choose("Gimli")
    assert (t.kind, t.zone("attached")) == ("attack", [])


def test_sacked_shadow_can_be_cancelled():
    t = Table(PAIR, allies=["Dúnedain Watcher"], engaged=["Rupert"], encounter=[SACKED])
    assert t.begin("combat").choose("Gimli", "Watcher").zone("attached") == []


def test_sacked_bars_the_house_rules_volley_and_rescue():
    t = Table(
        ["Aragorn", "Legolas", "Gimli"],
        allies=[GUARD, GUARD],
        engaged=[ORCS, "Wargs"],
        encounter=["Rockslide"] * 2,
        rules=["ranged", "sentinel"],
    )
    t.attach(SACKED, "Aragorn").attach(SACKED, "Legolas").attach("Forest Snare", "Wargs")
    assert t.begin("combat").choose(GUARD).kind == "damage"
    assert not t.choose("Gimli").offers("Volley")


def test_roasted_slowly_destroys_sacked_heroes_and_is_shuffled_back():
    t = Table(PAIR, encounter=[ROASTED], staging=[ROAD]).attach(SACKED, "Gimli").begin("quest")
    assert (t.commit().pile("discard"), t.pile("encounter_discard")) == (["Gimli"], [SACKED])
    assert t.state.encounter_deck.contents()[code(ROASTED)] == 1


def test_roasted_slowly_is_shuffled_back_even_when_nobody_is_sacked():
    t = Table(PAIR, encounter=[ROASTED], staging=[ROAD]).begin("quest")
    assert t.commit().pile("encounter_discard") == []
    assert t.state.encounter_deck.contents()["02049"] == 1


def test_roasted_slowly_loses_the_game_when_every_hero_is_sacked():
    t = Table(PAIR, encounter=[ROASTED]).attach(SACKED, "Gimli").attach(SACKED, "Legolas")
    assert t.begin("quest").result.cause == "all heroes are dead"


@pytest.mark.parametrize(("enemy", "damage"), [("Rupert", 1), ("Dol Guldur Beastmaster", 3)])
def test_roasted_slowly_shadow_heals_a_troll(enemy, damage):
    t = Table(PAIR, engaged=[enemy], encounter=[ROASTED]).set(enemy, damage=3).begin("combat")
    assert t.choose("Gimli")[enemy].damage == damage
