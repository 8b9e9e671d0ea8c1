"""Encounter at Amon Dîn: player cards."""

import pytest

from support.card_table import Table, names
from support.playing import (
    GUARD,
    ORCS,
    PATROL,
    ROAD,
    SPAWN,
    SPIDER,
    holding,
    play,
    played,
    wearing,
)


def test_pippin_sends_an_enemy_on_to_another_player():
    t = (
        Table(["Pippin"], staging=[ORCS])
        .seat(["Gimli"])
        .begin("encounter")
        .choose(ORCS, "Use Pippin")
    )
    assert (t.threats, t.until("defend").engaged(1)) == ([28, 25], [ORCS])


def test_pippin_needs_a_party_of_hobbits():
    t = Table(["Pippin", "Gimli"], staging=[ORCS]).begin("encounter").choose(ORCS)
    assert t.kind == "defend"


def test_denethor_despairs():
    t = Table(["Gimli", "Glóin", "Thalin"], allies=["06057"], engaged=[ORCS])
    assert t.set("Gimli", damage=1).set("Glóin", damage=1).stat("06057", "willpower") == 1
    assert "06057" not in t.begin("combat").until("damage").choose("Thalin")


def test_denethor_despairs_of_a_passing_loss():
    t = Table(["Gimli", "Glóin"], allies=["06057"], encounter=[SPAWN])
    t.set("Gimli", damage=1).set("Glóin", damage=1).begin("quest")
    assert "06057" not in t.commit("Denethor")


def test_lord_of_morthond():
    t = wearing("Lord of Morthond", ["Hirluin the Fair"], hand=["Ethir Swordsman"], resources=2)
    assert play(t.begin("planning"), "Ethir Swordsman", "Use Lord").pile("hand") == [GUARD]


@pytest.mark.parametrize(
    ("record", "hero", "event"),
    [
        ("Book of Eldacar", "Gimli", "Khazâd! Khazâd!"),
        ("Tome of Atanatar", "Glóin", "Gaining Strength"),
        ("Scroll of Isildur", "Mirlonde", "Deep Knowledge"),
    ],
)
def test_a_record_replays_an_event(record, hero, event):
    t = played(record, [hero], discard=[event])
    assert t[hero].resources == 2
    assert names(t.choose(f"Use {record}").state.deck.bottom) == [event]


def test_gondorian_discipline():
    t = holding("Gondorian Discipline", ["Beregond"], engaged=[SPIDER]).begin("combat")
    assert play(t.until("response"), "Gondorian Discipline", "2")["Beregond"].damage == 1


@pytest.mark.parametrize(("named", "staged"), [("Enemy", False), ("Location", True)])
def test_minas_tirith_lampwright(named, staged):
    t = Table(["Gimli"], allies=["Minas Tirith Lampwright"], encounter=["Endless Caverns", PATROL])
    assert (PATROL in t.begin("quest").commit().choose("Use Minas", named)) == staged


@pytest.mark.parametrize(("shadow", "damage"), [(ROAD, (0, 1)), (PATROL, (1, 0))])
def test_small_target(shadow, damage):
    bats = "Black Forest Bats"
    t = holding("Small Target", ["Pippin", "Gimli"], engaged=[bats, ORCS], encounter=[shadow])
    play(t.begin("combat").choose(bats, "Pippin"), "Small Target")
    assert (t["Pippin"].damage, t[ORCS].damage) == damage


@pytest.mark.parametrize(("second", "turned"), [(ROAD, True), (PATROL, False)])
def test_small_target_needs_every_shadow_card_to_be_blank(second, turned):
    beastmaster, cards = "Dol Guldur Beastmaster", [ROAD, ROAD, second]
    t = holding("Small Target", ["Pippin", "Gimli"], engaged=[beastmaster, ORCS], encounter=cards)
    play(t.begin("combat").choose(beastmaster, "Pippin"), "Small Target")
    assert (ORCS in t, "Pippin" in t) == (not turned, turned)


def test_ithilien_archer():
    t = Table(["Gimli"], allies=["Ithilien Archer"], engaged=[ORCS]).begin("combat")
    assert t.choose("Gimli").attack(ORCS).choose("Use Ithilien Archer").zone("staging") == [ORCS]


def test_hobbit_sense():
    t = played("Hobbit-sense", ["Pippin"], phase="combat", engaged=[SPAWN])
    assert (t.state.round, t["Pippin"].damage) == (2, 0)


def test_ithilien_pit_opens_a_staged_enemy_to_attack():
    t = Table(["Gimli"], staging=[ORCS]).attach("Ithilien Pit", ORCS).begin("combat")
    assert t.attack(ORCS)[ORCS].damage == 2
