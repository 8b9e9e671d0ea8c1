"""The Black Riders: player cards."""

import pytest

from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.rules.quest import staging_threat
from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
SAM, MERRY, PIPPIN, BARLIMAN = "141002", "141003", "141004", "Barliman Butterbur"


def test_sam_rises_to_a_greater_foe():
    t = (
        Table([SAM], staging=[SPAWN])
        .set(SAM, exhausted=True)
        .begin("encounter")
        .choose(SPAWN, "Use Sam")
    )
    assert [t.stat(SAM, stat) for stat in ("willpower", "attack", "defence")] == [4, 2, 2]
    assert not t[SAM].exhausted
    assert (
        Table([SAM], staging=[SPAWN], threat=32).begin("encounter").choose(SPAWN).kind == "defend"
    )


def test_merry_counts_hobbits_and_readies_a_comrade():
    t = (
        Table([MERRY, SAM, "Gimli"], engaged=[ORCS, SPAWN])
        .attach("Forest Snare", SPAWN)
        .begin("combat")
    )
    t.choose("Gimli").attack(ORCS, "Merry", "Sam").choose("Use Merry")
    assert (t.stat(MERRY, "attack"), t[SAM].exhausted, t[MERRY].exhausted) == (2, False, True)


def test_pippin_raises_engagement_costs_and_draws():
    t = Table([PIPPIN, MERRY], staging=[SPAWN], threat=33).begin("encounter")
    assert t.stat(SPAWN, "engagement") == 32 + 2
    assert t.choose(SPAWN, "Use Pippin").pile("hand") == [GUARD]


def test_fatty_bolger_takes_an_enemys_threat_on_himself():
    t = Table(["Fatty Bolger", "Gimli"], staging=[SPAWN]).begin("quest").choose("Use Fatty")
    assert (t.threat, staging_threat(t.game)) == (25 + 3, 0)


def test_bill_the_pony_is_free_with_sam_and_toughens_hobbits():
    t = Table([SAM, "Gimli"], hand=["Bill the Pony"]).begin("planning").choose("Bill")
    assert (t.stat(SAM, "hit_points"), t.stat("Gimli", "hit_points")) == (4, 5)


def test_barliman_takes_undefended_damage_only_among_hobbits():
    t = Table([SAM], allies=[BARLIMAN], engaged=[ORCS]).begin("combat").choose("pass", BARLIMAN)
    assert t[BARLIMAN].damage == 2
    t = Table([SAM, "Gimli"], allies=[BARLIMAN], engaged=[ORCS]).begin("combat").choose("pass")
    assert not t.offers(BARLIMAN)


@pytest.mark.parametrize(("threat", "damage"), [(31, 2), (32, 1)])
def test_farmer_maggot(threat, damage):
    t = Table([MERRY], hand=["Farmer Maggot"], engaged=[SPAWN], threat=threat, resources=3)
    assert t.begin("planning").choose("Farmer Maggot", "Use Farmer")[SPAWN].damage == damage


def test_halfling_determination():
    t = (
        Table([MERRY], hand=["Halfling Determination"], resources=1)
        .begin("quest")
        .choose("Halfling")
    )
    assert [t.stat(MERRY, stat) for stat in ("willpower", "attack", "defence")] == [4, 3, 3]


def test_smoke_rings_count_your_pipes_and_the_pipe_draws():
    t = Table([SAM, "Eleanor"], hand=["Smoke Rings"], resources=2).seat([MERRY])
    t.attach("Hobbit Pipe", SAM).attach("Hobbit Pipe", MERRY, seat=1).begin("quest")
    t.choose("Smoke Rings", "Use Hobbit Pipe")
    assert (t.threats, t.pile("hand")) == ([24, 25], [GUARD])
    assert [t.stat(hero, "willpower") for hero in (SAM, "Eleanor", MERRY)] == [4, 1, 3]


def test_take_no_notice():
    t = Table(["Beravor", SAM], hand=["Take No Notice"], staging=[SPAWN], resources=1).begin(
        "planning"
    )
    assert t.choose("Take No Notice").stat(SPAWN, "engagement") == 32 + 5


@pytest.mark.parametrize(("threat", "damage"), [(19, 0), (20, 2)])
def test_hobbit_cloak(threat, damage):
    t = Table([SAM], engaged=["King Spider"], threat=threat).attach("Hobbit Cloak", SAM)
    assert t.begin("combat").choose("Sam")[SAM].damage == damage


@pytest.mark.parametrize(("threat", "bonus"), [(31, 2), (32, 1)])
def test_dagger_of_westernesse(threat, bonus):
    t = Table(["Legolas", "Gimli"], engaged=[SPAWN], threat=threat).attach(
        "Dagger of Westernesse", "Legolas"
    )
    assert t.begin("combat").choose("Gimli").attack(SPAWN)[SPAWN].damage == 3 + bonus - 2


def test_elf_stone_brings_the_first_players_ally():
    t = Table(["Glorfindel"], hand=["Beorn"], active="The Brown Lands").seat(["Éowyn"])
    t.attach("Elf-stone", "The Brown Lands", seat=1).begin("quest").commit("Glorfindel").commit(
        "Éowyn"
    )
    assert (t.until("response").choose("Use Elf-stone")["Beorn"].controller, t.quest.progress) == (
        0,
        7 - 4 - 2,
    )


def test_a_location_is_explored_when_it_loses_the_elf_stone():
    t = (
        Table(["Gimli"], active="Forest Gate")
        .attach("Elf-stone", "Forest Gate")
        .set("Forest Gate", progress=4)
    )
    take_off_table(t.game, t["Elf-stone"], "discard")
    t.attach("Cram", "Gimli").set("Gimli", exhausted=True).begin("planning").choose("Use Cram")
    assert "Forest Gate" not in t
