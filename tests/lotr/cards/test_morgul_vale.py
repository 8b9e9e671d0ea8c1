"""The Morgul Vale: player cards."""

import pytest

from support.card_table import Table
from support.playing import (
    GUARD,
    SPAWN,
    played,
    wearing,
)


def test_theoden():
    t = Table(["Théoden"], allies=["Beorn"]).seat(["Gimli", "Glóin"])
    assert [t.stat(c, "willpower") for c in ("Théoden", "Gimli", "Glóin", "Beorn")] == [3, 3, 2, 1]


def test_pelargir_ship_captain():
    t = played("Pelargir Ship Captain", ["Glóin", "Gimli"], "Use Pelargir", "Gimli")
    assert (t["Glóin"].resources, t["Gimli"].resources) == (4, 4)


@pytest.mark.parametrize("resources", [0, 1])
def test_visionary_leadership(resources):
    t = wearing("Visionary Leadership", ["Eleanor"], resources=resources).seat(
        ["Gimli"], allies=[GUARD]
    )
    assert [t.stat(c, "willpower") for c in ("Eleanor", GUARD, "Gimli")] == [1 + resources] * 2 + [
        2
    ]


def test_spear_of_the_mark():
    t = wearing("Spear of the Mark", ["Dúnhere"], staging=[SPAWN]).begin("combat").attack(SPAWN)
    assert t[SPAWN].damage == 2 + 1 + 2 - 2


def test_forth_eorlingas():
    t = played("Forth Eorlingas!", ["Éomer", "Théodred", "Gimli"], phase="combat", staging=[SPAWN])
    assert t.attack(SPAWN, "Éomer", "Théodred")[SPAWN].damage == 3


def test_steed_of_the_mark():
    t = wearing("Steed of the Mark", ["Eleanor"], resources=1).begin("quest").commit("Eleanor")
    assert (t.choose("Use Steed")["Eleanor"].exhausted, t["Eleanor"].resources) == (False, 0)


def test_lay_of_nimrodel():
    assert played("Lay of Nimrodel", ["Eleanor"], phase="quest").stat("Eleanor", "willpower") == 5


def test_prospector_finds_a_hidden_cache():
    t = played(
        "Ered Nimrais Prospector", ["Denethor"], "Use Ered", deck=["Hidden Cache", "Gandalf"]
    )
    t.choose("play:hidden-cache", "Gandalf")
    assert (t["Denethor"].resources, t.pile("discard")) == (5, ["Hidden Cache", GUARD])


def test_hidden_cache_from_hand():
    t = played("Hidden Cache", ["Gimli"])
    assert (t["Gimli"].resources, t.pile("hand")) == (4, [GUARD])
