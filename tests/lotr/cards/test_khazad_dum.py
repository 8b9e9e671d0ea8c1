"""Khazad-dûm: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"


@pytest.mark.parametrize(("enemy", "offered"), [(ORCS, True), (SPIDER, False)])
def test_dwalin_lowers_threat_only_for_an_orc(enemy, offered):
    t = Table(["Dwalin"], engaged=[enemy]).set(enemy, damage=2).begin("combat").attack(enemy)
    assert t.offers("Use Dwalin") == offered
    if offered:
        assert "Your threat falls by 2 to 23 (Dwalin)." in t.choose("Use Dwalin").log


def test_bifur_takes_a_resource_from_any_player_once_a_round():
    t = Table(["Bifur"]).seat(["Gimli"], resources=2).begin("planning").choose("Use Bifur")
    assert (t["Bifur"].resources, t["Gimli"].resources, t.kind) == (1, 1, "commit")


def test_narvis_belt_lends_a_sphere():
    t = (
        Table(["Gimli"], hand=[GUARD], resources=2)
        .attach("Narvi's Belt", "Gimli")
        .begin("planning")
    )
    assert GUARD in t.choose("Use Narvi's Belt", "Leadership", f"Play {GUARD}")


def test_durins_song_lasts_the_round():
    t = (
        Table(["Glóin"], hand=["Durin's Song"], resources=1)
        .begin("planning")
        .choose("Durin's Song")
    )
    assert [t.stat("Glóin", stat) for stat in ("willpower", "attack", "defence")] == [4, 4, 3]


def test_ever_onward_spares_one_player():
    t = Table(["Glóin"], hand=["Ever Onward"], resources=3).seat(["Gimli"]).begin("quest")
    assert t.commit().commit().choose("Ever Onward", "Player 2").threats == [25 + 4, 25]


def test_veteran_of_nanduhirion_arrives_wounded():
    t = Table(["Gimli"], hand=["Veteran of Nanduhirion"], resources=4).begin("planning")
    assert t.choose("Veteran")["Veteran of Nanduhirion"].damage == 1


def test_dwarrowdelf_axe_adds_attack_and_then_a_point_of_damage():
    t = Table(["Glóin", "Eleanor"], engaged=["Ungoliant's Spawn"]).attach(
        "Dwarrowdelf Axe", "Glóin"
    )
    t.begin("combat").choose("Eleanor").attack("Ungoliant's Spawn").choose("Use Dwarrowdelf Axe")
    assert t["Ungoliant's Spawn"].damage == (2 + 1 - 2) + 1


def test_khazad_khazad():
    t = Table(["Gimli"], hand=["Khazâd! Khazâd!"]).begin("quest").choose("Khazâd")
    assert t.stat("Gimli", "attack") == 2 + 3


@pytest.mark.parametrize(("named", "gained"), [("2", 1), ("5", 1), ("6", 0)])
def test_zigil_miner_pays_for_each_match(named, gained):
    t = Table(["Dwalin"], allies=["Zigil Miner"], deck=["Gandalf"]).begin("planning")
    t.choose("Use Zigil Miner", named)
    assert (t["Dwalin"].resources, t.pile("discard")) == (gained, ["Gandalf", GUARD])


def test_untroubled_by_darkness():
    t = Table(["Dwalin", "Éowyn"], hand=["Untroubled by Darkness"], resources=1).begin("quest")
    t.choose("Untroubled by Darkness")
    assert (t.stat("Dwalin", "willpower"), t.stat("Éowyn", "willpower")) == (1 + 1, 4)


def test_erebor_record_keeper_readies_a_dwarf_and_never_defends():
    t = Table(["Denethor", "Gimli"], allies=["Erebor Record Keeper"], engaged=[ORCS], resources=1)
    assert t.begin("combat").until("defend").options == ["denethor", "gimli", "pass"]
    t.choose("Gimli", "Use Erebor Record Keeper", "Gimli")
    assert (t["Gimli"].exhausted, t["Denethor"].resources) == (False, 0)


@pytest.mark.parametrize(
    ("location", "staying"), [("Forest Gate", 1), ("Mountains of Mirkwood", 0)]
)
def test_ancestral_knowledge_places_2_or_on_a_mountain_4(location, staying):
    t = Table(["Bifur"], hand=["Ancestral Knowledge"], active=location, resources=1)
    t.begin("planning").choose("Ancestral Knowledge")
    assert [card.progress for card in t.state.zones["active"]] == [2] * staying


def test_boots_from_erebor_go_one_pair_to_a_dwarf():
    t = (
        Table(["Gimli", "Legolas"], hand=["Boots from Erebor"] * 2)
        .begin("planning")
        .choose("Boots")
    )
    assert (t.stat("Gimli", "hit_points"), t.kind) == (5 + 1, "commit")
