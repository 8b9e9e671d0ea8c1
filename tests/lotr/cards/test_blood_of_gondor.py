"""The Blood of Gondor: player cards."""

import pytest

from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table
from support.playing import (
    GUARD,
    ORCS,
    SPAWN,
    holding,
    play,
    played,
)


def test_caldara():
    fallen = ["Damrod", "Damrod", "Northern Tracker", GUARD]
    t = Table(["Caldara", "Dúnhere", "Eleanor"], discard=fallen).begin("planning")
    assert t.choose("Use Caldara").zone("party") == [
        "Dúnhere",
        "Eleanor",
        "Damrod",
        "Northern Tracker",
    ]


def test_squire_of_the_citadel():
    t = Table(["Eleanor"], allies=["Squire of the Citadel"], engaged=[ORCS]).begin("combat")
    assert t.choose("Squire", "Use Squire")["Eleanor"].resources == 1


def test_guthlaf():
    t = holding("Guthlaf", ["Gimli"]).seat(["Eleanor", "Dúnhere"]).begin("planning")
    assert play(t, "Guthlaf")["Gimli"].resources == 3
    assert has(t.game, t["Guthlaf"], Keyword.SENTINEL)


def test_the_hammer_stroke():
    t = holding("The Hammer-stroke", ["Gimli"], staging=[SPAWN]).seat(["Glóin"], engaged=[ORCS])
    assert play(t.begin("encounter").until("action"), "The Hammer-stroke").engaged(0) == [
        ORCS,
        SPAWN,
    ]


@pytest.mark.parametrize(("third", "stays"), [("Gandalf", True), (GUARD, False)])
def test_emery(third, stays):
    t = holding("Emery", ["Gimli"], deck=["Damrod", "Damrod", third]).seat(["Glóin"])
    t.begin("quest").choose("play:emery:discard-three", "Player 2")
    assert t.pile("discard") == ["Damrod", "Damrod", third] + ["Emery"] * (not stays)
    assert not stays or (t["Emery"].controller, t["Emery"].owner) == (1, 0)


def test_children_of_the_sea():
    t = played("Children of the Sea", ["Eleanor"], phase="quest", allies=["Silvan Refugee"])
    t.commit("Silvan Refugee")
    assert (t.quest.progress, "Silvan Refugee" in t, len(t.state.deck)) == (2, False, 21)


def test_anborn():
    t = Table(["Gimli"], allies=["Anborn"], discard=["Forest Snare", GUARD]).begin("planning")
    assert t.choose("Use Anborn").pile("hand") == ["Forest Snare"]


def test_poisoned_stakes():
    t = Table(["Gimli"], staging=[SPAWN]).attach("Poisoned Stakes", SPAWN).begin("refresh")
    assert t[SPAWN].damage == 2


def test_well_equipped():
    t = played("Well-Equipped", ["Gimli", "Eleanor"], deck=["Citadel Plate", GUARD])
    assert t.options == ["citadel-plate:gimli", "pass"]
    assert t.choose("Citadel Plate").stat("Gimli", "hit_points") == 9
