"""Escape from Mount Gram: player cards."""

import pytest

from support.card_table import Table, code

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
ROAD, GATE, WARRIOR = "Old Forest Road", "Tower Gate", "Derndingle Warrior"


@pytest.mark.parametrize(("won", "willpower"), [("Forest Gate", 4), (GATE, 2)])
def test_rossiel_knows_a_kind_of_location(won, willpower):
    t = Table(["Rossiel"], active=ROAD)
    t.state.victory.append(code(won))
    assert t.stat("Rossiel", "willpower") == willpower


@pytest.mark.parametrize(("won", "defence"), [("King Spider", 4), (ORCS, 2)])
def test_rossiel_knows_a_kind_of_attacker(won, defence):
    t = Table(["Rossiel"], engaged=[SPAWN])
    t.state.victory.append(code(won))
    assert (t.stat("Rossiel", "defence"), t.begin("combat").stat("Rossiel", "defence")) == (
        2,
        defence,
    )


@pytest.mark.parametrize(("threat", "stats"), [(39, [1, 2, 1]), (40, [2, 3, 2])])
def test_veteran_of_osgiliath(threat, stats):
    t = Table(["Gimli"]).seat(["Glóin"], allies=["10029"], threat=threat)
    assert [t.stat("10029", stat) for stat in ("willpower", "attack", "defence")] == stats


def test_descendants_of_kings_readies_one_for_each_enemy():
    t = Table(["Aragorn"], allies=["Son of Arnor"], hand=["10030"], engaged=[ORCS], resources=1)
    t.set("Aragorn", exhausted=True).set("Son of Arnor", exhausted=True).begin("planning")
    t.choose("Descendants", "Aragorn")
    assert (t["Aragorn"].exhausted, t["Son of Arnor"].exhausted) == (False, True)


def test_derndingle_warrior_enters_exhausted():
    t = Table(["Gimli"], hand=[WARRIOR], resources=2).begin("planning").choose(WARRIOR)
    assert t[WARRIOR].exhausted


def test_derndingle_warrior_takes_a_point_for_three_defence():
    t = Table(["Gimli"], allies=[WARRIOR], engaged=[SPAWN]).begin("combat")
    t.choose(WARRIOR, f"Use {WARRIOR}")
    assert (t[WARRIOR].damage, t.kind, t.stat(WARRIOR, "defence")) == (1, "attack", 2)


def test_derndingle_warrior_gains_nothing_if_the_point_is_cancelled():
    t = Table(["Gimli"], allies=[WARRIOR, "Honour Guard"], engaged=[SPAWN]).begin("combat")
    assert WARRIOR not in t.choose(WARRIOR, f"Use {WARRIOR}", "Use Honour Guard")


def test_boomed_and_trumpeted_readies_a_damaged_ent():
    t = Table(["Gimli"], allies=["Beechbone"], hand=["10032"], engaged=[ORCS], resources=1)
    t.begin("combat").choose("Beechbone", "Boomed")
    assert (t["Beechbone"].exhausted, t.stat("Beechbone", "attack")) == (False, 5)


def test_elven_jeweler_joins_for_two_other_cards():
    t = Table(["Gimli"], hand=["10033", GUARD, "Faramir"]).begin("quest").choose("Elven Jeweler")
    assert ("10033" in t, t.pile("discard")) == (True, [GUARD, "Faramir"])
    assert Table(["Gimli"], hand=["10033", GUARD]).begin("quest").kind == "commit"


def test_leave_no_trace_takes_an_explored_location_once():
    t = Table(["Denethor"], allies=["Gandalf"], hand=["10035"] * 2, active=GATE, resources=2)
    t.state.encounter_discard.append(code(GATE))
    t.begin("quest").commit("Gandalf").until("response").choose("Leave No Trace")
    assert (t.pile("victory"), t.kind != "response") == (["Leave No Trace", GATE], True)


def test_leave_no_trace_stops_at_three_copies():
    t = Table(["Rossiel"], allies=["Gandalf"], hand=["10035"], active=GATE, resources=1)
    t.state.victory += ["10035"] * 3
    assert t.begin("quest").commit("Gandalf").kind == "travel"


def test_distant_stars_changes_the_active_location():
    t = Table(["Beravor"], hand=["10036"], active=GATE, encounter_discard=[ROAD]).begin("planning")
    t.choose("Distant Stars", ROAD)
    assert (t.zone("active"), t.pile("encounter_discard")) == ([ROAD], [GATE])


@pytest.mark.parametrize(
    ("way", "after"), [("resources", (2, 0, 25)), ("cards", (0, 3, 25)), ("threat", (0, 0, 21))]
)
def test_keen_as_lances(way, after):
    t = Table(["Gimli"], hand=["10037"], resources=3)
    t.state.victory += ["10035", code(GATE), code("Hill Troll")]  # the Troll is worth points
    t.begin("planning").choose("Keen as Lances", way)
    assert (t["Gimli"].resources, len(t.pile("hand")), t.threat) == after
    assert t.pile("victory")[-1] == "Keen as Lances"
