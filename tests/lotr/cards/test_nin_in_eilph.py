"""The Nîn-in-Eilph: player cards."""

import pytest

from support.card_table import Table, names
from support.playing import (
    GUARD,
    ORCS,
    PATROL,
    SPAWN,
    SPIDER,
    play,
    played,
    wearing,
)


def test_mablung_once_a_phase():
    t = Table(["Mablung"], staging=[ORCS, PATROL]).begin("encounter").choose(ORCS, "Use Mablung")
    assert (t["Mablung"].resources, t.kind) == (1, "next-attacker")


def test_follow_me_brings_the_defender_of_the_west():
    t = Table(["Gimli"], allies=["Beorn"]).seat(["Glóin"], hand=["Follow Me!"], resources=1)
    t.attach("Defender of the West", "Beorn").begin("planning").choose("pass")
    play(t, "Follow Me!")
    assert (t.state.first, t["Beorn"].controller, t.pile("hand", 1)) == (1, 1, [GUARD])


def test_defender_of_the_west_takes_undefended_damage():
    t = Table(["Gimli"], allies=["Beorn"], engaged=[ORCS]).attach("Defender of the West", "Beorn")
    assert t.begin("combat").until("damage").choose("Beorn")["Beorn"].damage == 2


def test_tighten_our_belts():
    t = played(GUARD, ["Glóin", "Gimli"], hand=["Tighten Our Belts"] * 2).begin("refresh")
    play(t, "Tighten Our Belts")
    assert (t.state.round, t["Glóin"].resources, t["Gimli"].resources) == (2, 3 + 1, 6 + 1)


def test_galadhon_archer():
    t = played("Galadhon Archer", ["Gimli"], "Use Galadhon", staging=[ORCS], engaged=[SPIDER])
    assert (t[ORCS].damage, t[SPIDER].damage) == (1, 0)


def test_bow_of_the_galadhrim():
    t = wearing("Bow of the Galadhrim", ["08056"], staging=[SPAWN]).begin("combat")
    assert (t.stat("08056", "attack"), t.choose("Use Haldir")[SPAWN].damage) == (4, 3)


def test_celduin_traveler_leaves_an_enemy():
    t = played("Celduin Traveler", ["Eleanor"], "Use Celduin", encounter=[ORCS])
    assert (t.kind, names(t.state.encounter_deck.top)) == ("commit", [ORCS])


def test_island_amid_perils():
    assert played("Island Amid Perils", ["Eleanor"], allies=["Rúmil"]).threat == 21


def test_mirkwood_pioneer():
    t = played("Mirkwood Pioneer", ["Mirlonde"], "Yes", "Use Mirkwood", staging=[SPAWN])
    assert t.commit("Mirlonde", "Mirkwood Pioneer").quest.progress == 1


@pytest.mark.parametrize(("named", "exhausted"), [("Location", False), ("Enemy", True)])
def test_wingfoot(named, exhausted):
    t = (
        wearing("Wingfoot", ["Idraen"])
        .begin("quest")
        .commit("Idraen")
        .choose("Use Wingfoot", named)
    )
    assert (t["Idraen"].exhausted, t["Wingfoot"].exhausted) == (exhausted, not exhausted)
