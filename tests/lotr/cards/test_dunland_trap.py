"""The Dunland Trap: player cards."""

import pytest

from support.card_table import Table
from support.playing import (
    GUARD,
    IDLER,
    ORCS,
    SPAWN,
    SPIDER,
    holding,
    play,
    played,
    wearing,
)


def test_celeborn_and_the_naith_guide():
    t = played("Naith Guide", ["Celeborn"], "Use Celeborn", "Use Naith Guide")
    assert [t.stat("Naith Guide", stat) for stat in ("willpower", "attack", "defence")] == [2, 2, 1]
    assert not t.commit("Celeborn")["Celeborn"].exhausted


@pytest.mark.parametrize(("threat", "pile"), [(20, "hand"), (21, "discard")])
def test_swift_and_silent(threat, pile):
    t = holding("Swift and Silent", ["Glóin"], threat=threat).set("Glóin", exhausted=True)
    play(t.begin("planning"), "Swift and Silent")
    assert (t["Glóin"].exhausted, t.pile(pile)) == (False, ["Swift and Silent"])


def test_firefoot():
    t = wearing("Firefoot", ["Éomer", "Gimli", "Thalin"], engaged=[ORCS, SPIDER]).begin("combat")
    t.choose(ORCS, "Gimli", "Thalin").attack(ORCS).choose("Use Firefoot")
    assert t[SPIDER].damage == 5 - 3


def test_close_call():
    t = holding("Close Call", ["Gimli"], engaged=[SPIDER]).begin("combat").until("response")
    assert (play(t, "Close Call", "2")["Gimli"].damage, t.threat) == (1, 27)


@pytest.mark.parametrize(("answer", "resources"), [("Glóin", 1), ("pass", 0)])
def test_blue_mountain_trader(answer, resources):
    trader = "Blue Mountain Trader"
    t = Table(["Gimli"], allies=[trader]).seat(["Glóin"], resources=1).begin("planning")
    assert t.choose(f"Use {trader}").asked == 1
    assert t.choose(answer)["Gimli"].resources == resources
    assert t[trader].controller == 1 if resources else t.pile("discard") == [trader]


@pytest.mark.parametrize(("other", "fall"), [("Gimli", 8), ("Mirlonde", 7)])
def test_the_fall_of_gil_galad(other, fall):
    t = wearing("The Fall of Gil-Galad", ["Denethor", other], engaged=[SPAWN]).set(
        "Denethor", damage=2
    )
    t.begin("combat").until("defend").choose("Denethor", "Use The Fall")
    assert (t.threat, t.pile("victory")) == (25 - fall, ["The Fall of Gil-Galad"])


def test_ithilien_lookout():
    t = played("Ithilien Lookout", ["Mirlonde"], "Use Ithilien", "Yes", encounter=[ORCS], threat=20)
    assert (t.pile("encounter_discard"), t["Mirlonde"].resources) == ([ORCS], 4)


def test_the_tree_people_once_a_phase():
    t = played(
        "The Tree People",
        ["Mirlonde"],
        "Silverlode Archer",
        hand=["The Tree People"],
        allies=[IDLER],
        deck=["Silverlode Archer"],
    )
    assert (t.zone("party"), t.pile("hand")) == (
        ["Mirlonde", "Silverlode Archer"],
        ["The Tree People", IDLER],
    )
    assert t.why_not("The Tree People") == "already used this phase"


def test_the_white_council_gives_each_gift_once():
    t = holding("The White Council", ["Gimli"]).seat(["Glóin"]).seat(["Thalin"])
    t.seat(["Eleanor"], discard=["Gandalf"]).set("Gimli", exhausted=True).begin("planning")
    play(t, "The White Council", "Ready Gimli", "A resource")
    assert (t["Gimli"].resources, t["Gimli"].exhausted, t["Glóin"].resources) == (1, False, 1)
    assert (t.pile("hand", 2), t.pile("discard", 3)) == ([GUARD], [])


def test_the_white_council_may_run_out_of_gifts():
    t = holding("The White Council", ["Gimli"]).seat(["Glóin"], filler=0).begin("planning")
    assert play(t, "The White Council", "A resource")["Glóin"].resources == 0
