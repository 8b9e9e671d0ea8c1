"""Return to Mirkwood: player cards."""

import pytest

from support.card_table import Table, names

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
DAIN, DAWN, BILBO = "Dáin Ironfoot", "Dawn Take You All", "Bilbo Baggins"
EAGLES, VASSAL = "Eagles of the Misty Mountains", "Vassal of the Windlord"
SUPPORT, TRAVELLER, RUNNER = "Support of the Eagles", "West Road Traveller", "Mirkwood Runner"
RUMOUR, FLIGHT = "Rumour from the Earth", "Meneldor's Flight"


@pytest.mark.parametrize(("exhausted", "bonus"), [(False, 1), (True, 0)])
def test_dain_ironfoot_strengthens_dwarves_while_ready(exhausted, bonus):
    t = Table([DAIN, "Gimli", "Legolas"]).set(DAIN, exhausted=exhausted)
    assert (t.stat("Gimli", "willpower"), t.stat("Gimli", "attack")) == (2 + bonus, 2 + bonus)
    assert (t.stat(DAIN, "willpower"), t.stat("Legolas", "attack")) == (1 + bonus, 3)


def test_dunedain_signal_gives_sentinel_and_moves():
    attack = {"engaged": [ORCS], "encounter": [ROAD, "Rockslide"], "rules": ["sentinel"]}
    t = Table(["Glóin", "Gimli"], allies=[GUARD], hand=["Dúnedain Signal"], **attack)
    t.set("Glóin", resources=2).begin("planning").choose("Signal", "Glóin", "Signal")
    t.commit().until("defend").choose(GUARD)
    assert (t.offers("Gimli steps in"), t.offers("Glóin steps in")) == (True, False)


def test_dawn_take_you_all_discards_a_facedown_shadow_card():
    t = Table(["Glóin", "Gimli"], hand=[DAWN], engaged=[ORCS], encounter=["Gollum's Anguish"])
    t.set("Glóin", resources=2).begin("combat").choose(DAWN, "Gimli")
    assert (t.threat, t.pile("encounter_discard")) == (25, ["Gollum's Anguish"])


def test_dawn_take_you_all_is_too_late_once_an_attack_has_resolved():
    t = Table(["Glóin", "Gimli"], hand=[DAWN], engaged=[ORCS, "King Spider"], resources=2)
    t.begin("combat").choose("pass", ORCS).until("defend").choose("Gimli").until("6.4.2")
    assert t.choose("pass").kind == "defend"


def test_eagles_of_the_misty_mountains_grow_with_each_eagle_that_leaves():
    t = Table(["Gimli"], allies=[EAGLES, VASSAL, GUARD], engaged=[ORCS, "Wargs"]).begin("combat")
    t.choose(ORCS, VASSAL, f"Use {EAGLES}")
    assert (t.stat(EAGLES, "attack"), t.stat(EAGLES, "defence"), t.pile("discard")) == (3, 3, [])
    assert t.choose(GUARD).kind != "response"


def test_eagles_of_the_misty_mountains_take_an_eagle_from_hand_but_not_other_attachments():
    t = Table(["Gimli"], allies=[EAGLES, VASSAL], hand=[FLIGHT])
    t.attach("Nor am I a Stranger", EAGLES).begin("planning")
    t.choose(FLIGHT, VASSAL, f"Use {EAGLES}")
    assert (t.stat(EAGLES, "attack"), t.pile("hand")) == (3, [])


def test_eagles_of_the_misty_mountains_do_not_take_an_older_copy_as_well():
    t = Table(["Gimli"], allies=[EAGLES, EAGLES, VASSAL], discard=[VASSAL], engaged=[ORCS])
    t.begin("combat").choose(VASSAL, "use:eagles-of-the-misty-mountains")
    assert (t.kind, t.pile("discard")) == ("attack", [VASSAL])


@pytest.mark.parametrize(("stat", "total"), [("attack", 2 + 3), ("defence", 2 + 1)])
def test_support_of_the_eagles_lends_one_number_for_the_phase(stat, total):
    t = Table(["Gimli", "Dúnhere"], allies=["Landroval"], hand=[SUPPORT], resources=3)
    t.begin("planning").choose(SUPPORT, "pass", SUPPORT, stat)
    assert (t.stat("Gimli", stat), t[SUPPORT].exhausted) == (total, True)
    assert t.commit().stat("Gimli", stat) == 2


def test_west_road_traveller_switches_locations_without_travelling():
    t = Table(["Eleanor"], hand=[TRAVELLER], active=ROAD, staging=["The Brown Lands"], resources=2)
    t.set(ROAD, progress=1).begin("planning").choose(TRAVELLER, f"Use {TRAVELLER}")
    assert (t.zone("active"), t[ROAD].zone, t[ROAD].progress) == (["The Brown Lands"], "staging", 1)


@pytest.mark.parametrize(
    ("active", "staged"), [(None, ROAD), ("The Carrock", ROAD), (ROAD, "The Carrock")]
)
def test_west_road_traveller_needs_two_locations_that_she_can_affect(active, staged):
    t = Table(["Eleanor"], hand=[TRAVELLER], active=active, staging=[staged], resources=2)
    assert t.begin("planning").choose(TRAVELLER).kind == "commit"


def test_astonishing_speed_gives_rohan_characters_two_willpower_for_the_phase():
    t = Table(["Dúnhere", "Gimli"], allies=[TRAVELLER], hand=["Astonishing Speed"], resources=3)
    t.begin("quest").choose("Astonishing Speed").commit("Dúnhere", "Gimli", TRAVELLER)
    assert (t.quest.progress, t.stat("Dúnhere", "willpower")) == (3 + 2 + 4 - 2, 1)


@pytest.mark.parametrize(("attackers", "damage"), [([RUNNER], 2), ([RUNNER, "Gimli"], 4 - 3)])
def test_mirkwood_runner_ignores_defence_when_alone(attackers, damage):
    t = Table(["Gimli"], allies=[RUNNER], engaged=["Hill Troll"])
    t.attach("Forest Snare", "Hill Troll").begin("combat").attack("Hill Troll", *attackers)
    assert t["Hill Troll"].damage == damage


@pytest.mark.parametrize(("answer", "pile", "left"), [("yes", "hand", 0), ("no", "discard", 1)])
def test_rumour_from_the_earth_looks_and_may_be_bought_back(answer, pile, left):
    t = Table([BILBO], hand=[RUMOUR], resources=1).begin("planning").choose(RUMOUR)
    assert names(t.state.encounter_deck.top) == ["Dry Watercourse"]
    assert (t.choose(answer).pile(pile), t[BILBO].resources) == ([RUMOUR], left)


def test_rumour_from_the_earth_does_not_reshuffle_by_looking_at_the_last_card():
    t = Table([BILBO], hand=[RUMOUR], encounter=[ROAD], encounter_discard=[ORCS], filler=0)
    assert t.begin("quest").choose(RUMOUR).pile("encounter_discard") == [ORCS]


def test_shadow_of_the_past_puts_the_top_discard_back_on_the_deck():
    t = Table(["Gimli"], hand=["Shadow of the Past"], encounter_discard=[ORCS, ROAD], resources=2)
    t.begin("planning").choose("Shadow of the Past")
    assert (names(t.state.encounter_deck.top), t.pile("encounter_discard")) == ([ROAD], [ORCS])
