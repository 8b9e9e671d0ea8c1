"""The Steward's Fear: player cards."""

import pytest

from support.card_table import Table
from support.playing import (
    GUARD,
    IDLER,
    can_play,
    holding,
    play,
    played,
    wearing,
)


def test_hirluin_pays_only_for_outlands_allies():
    t = holding("Ethir Swordsman", ["Hirluin the Fair"], ["Wandering Took"]).begin("planning")
    assert not can_play(t, "Wandering Took")
    assert play(t, "Ethir Swordsman")["Hirluin the Fair"].resources == 3


@pytest.mark.parametrize(
    ("ally", "stat", "printed"),
    [
        ("Warrior of Lossarnach", "defence", 1),
        ("Knights of the Swan", "attack", 1),
        ("Ethir Swordsman", "willpower", 1),
        ("Anfalas Herdsman", "hit_points", 4),
    ],
)
def test_outlanders_strengthen_their_own_player(ally, stat, printed):
    t = Table(["Hirluin the Fair"], allies=[ally, ally]).seat(["Gimli"], allies=[ally])
    assert t.stat("Hirluin the Fair", stat) == printed + 2


def test_gaining_strength():
    assert played("Gaining Strength", ["Glóin"], resources=2)["Glóin"].resources == 3


@pytest.mark.parametrize(("hero", "defence"), [("Gimli", 3), ("Beregond", 6)])
def test_gondorian_shield(hero, defence):
    assert wearing("Gondorian Shield", [hero]).stat(hero, "defence") == defence


def test_ring_of_barahir():
    t = wearing("Ring of Barahir", ["Aragorn"], hand=[IDLER], resources=1)
    assert t.attach("Celebrían's Stone", "Aragorn").stat("Aragorn", "hit_points") == 7
    assert can_play(t.begin("planning"), IDLER)


def test_mithrandirs_advice():
    assert len(played("Mithrandir's Advice", ["Denethor", "Beravor", "Gimli"]).pile("hand")) == 2


def test_a_good_harvest():
    t = played("A Good Harvest", ["Gimli"], "Leadership", hand=[GUARD, IDLER])
    assert (can_play(t, GUARD), can_play(t, IDLER)) == (True, False)
