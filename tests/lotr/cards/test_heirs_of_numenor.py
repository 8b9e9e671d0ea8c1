"""Heirs of Númenor: player cards."""

import pytest

from support.card_table import Table, names
from support.playing import (
    GUARD,
    IDLER,
    ORCS,
    PATROL,
    ROAD,
    SPAWN,
    SPIDER,
    can_play,
    holding,
    play,
    played,
    wearing,
)


def test_beregond_is_armed_cheaply():
    t = holding("Citadel Plate", ["Beregond", "Éowyn"], resources=2).begin("planning")
    assert play(t, "Citadel Plate").stat("Beregond", "hit_points") == 8
    assert t["Beregond"].resources == 0


@pytest.mark.parametrize("resources", [0, 1])
def test_boromir_leads_gondor_allies(resources):
    t = Table(["05002"], resources=resources).seat(["Eleanor"], allies=[GUARD, IDLER])
    assert [t.stat(each, "attack") for each in (GUARD, IDLER, "Eleanor")] == [1 + resources, 1, 1]


def test_errand_rider_reaches_another_player():
    t = Table(["Glóin"], allies=["Errand-rider"], resources=1).seat(["Gimli"]).begin("planning")
    t.choose("Use Errand-rider")
    assert (t["Glóin"].resources, t["Gimli"].resources) == (0, 1)


def test_citadel_custodian():
    assert played("Citadel Custodian", ["Glóin"], allies=[GUARD, GUARD])["Glóin"].resources == 2


def test_mutual_accord_makes_rohan_gondor():
    t = holding("Mutual Accord", ["Théodred"], ["Wealth of Gondor"]).begin("planning")
    assert not can_play(t, "Wealth of Gondor")
    assert play(play(t, "Mutual Accord"), "Wealth of Gondor")["Théodred"].resources == 6


def test_defender_of_rammas():
    assert played("Defender of Rammas", ["Gimli"]).stat("Defender of Rammas", "defence") == 4


def test_behind_strong_walls():
    t = holding("Behind Strong Walls", ["Beregond"], engaged=[SPAWN]).begin("combat")
    play(t.choose("Beregond"), "Behind Strong Walls")
    assert (t["Beregond"].exhausted, t["Beregond"].damage) == (False, 0)


def test_spear_of_the_citadel():
    t = wearing("Spear of the Citadel", ["Gimli"], engaged=[ORCS]).begin("combat")
    assert t.choose("Gimli", "Use Spear")[ORCS].damage == 1


def test_damrod():
    t = Table(["Éowyn"], allies=["Damrod"], staging=[ORCS, SPIDER, ROAD]).begin("planning")
    assert t.choose("Use Damrod").threat == 23


def test_light_the_beacons():
    t = played("Light the Beacons", ["Eleanor"], phase="combat", engaged=[SPAWN]).choose("Eleanor")
    assert (t["Eleanor"].damage, t["Eleanor"].exhausted) == (1, False)


@pytest.mark.parametrize(("location", "offered"), [(ROAD, True), ("Gladden Fields", False)])
def test_a_watchful_peace(location, offered):
    t = holding("A Watchful Peace", ["Eleanor", "Glorfindel"], active=location)
    t.set(location, progress=2).begin("quest").commit("Eleanor", "Glorfindel")
    assert can_play(t, "A Watchful Peace") == offered
    if offered:
        assert names(play(t, "A Watchful Peace").state.encounter_deck.top) == [ROAD]


@pytest.mark.parametrize(("top", "pile"), [("Ethir Swordsman", "hand"), ("Gandalf", "discard")])
def test_hunter_of_lamedon(top, pile):
    assert played("Hunter of Lamedon", ["Denethor"], "Use Hunter", deck=[top]).pile(pile) == [top]


def test_ithilien_tracker_waits_for_an_enemy():
    t = Table(["Éowyn"], allies=["Ithilien Tracker"], encounter=["Endless Caverns", PATROL])
    t.begin("quest").choose("Use Ithilien Tracker").commit("Éowyn")
    assert t.quest.progress == 4 - 1


def test_master_of_lore_lowers_one_card():
    miner = "Miner of the Iron Hills"
    t = holding(miner, ["Denethor"], [miner], allies=["Master of Lore"]).begin("planning")
    play(play(t.choose("Use Master of Lore", "Ally"), miner), miner)
    assert t["Denethor"].resources == 5 - 1 - 2


def test_envoy_of_pelargir():
    assert played("Envoy of Pelargir", ["Gimli"], "Use Envoy")["Gimli"].resources == 4


def test_blood_of_numenor_gives_a_defence_for_each_resource_left():
    t = wearing("Blood of Númenor", ["Denethor"], resources=3).begin("quest").choose("Use Blood")
    assert (t.stat("Denethor", "defence"), t["Denethor"].resources) == (3 + 2, 2)
