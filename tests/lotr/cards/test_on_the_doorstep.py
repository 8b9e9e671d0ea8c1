"""On the Doorstep: player cards."""

import pytest

from lonehand.games.lotr.printed import Sphere
from lonehand.games.lotr.rules.modifiers import has, is_blank
from support.card_table import Table, names

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
AXEHAND = "Veteran Axehand"
BOMBUR, GLOIN, BIFUR, DWALIN = "132005", "132006", "132007", "132008"


def test_balin_swaps_one_shadow_card_an_attack():
    t = Table(["Balin"], engaged=["King Spider"], encounter=[ORCS, ORCS], resources=2).begin(
        "combat"
    )
    t.choose("Balin", "Use Balin")
    assert t["Balin"].damage == 3 + 1 - 2


def test_bard_pierces_only_at_range():
    t = Table(["Bard the Bowman"]).seat(["Gimli"], engaged=[SPAWN]).begin("combat")
    assert t.choose("Gimli").attack(SPAWN)[SPAWN].damage == 3
    t = Table(["Bard the Bowman", "Gimli"], engaged=[SPAWN]).begin("combat")
    assert t.choose("Gimli").attack(SPAWN)[SPAWN].damage == 3 - 2


@pytest.mark.parametrize(("allies", "full"), [(1, False), (2, True)])
def test_oin_joins_tactics_among_five_dwarves_of_whom_bombur_is_two(allies, full):
    t = Table(["Óin", BOMBUR], allies=[AXEHAND] * allies)
    assert (t.stat("Óin", "attack"), has(t.game, t["Óin"], Sphere.TACTICS)) == (1 + full, full)


def test_gloin_pays_a_hero_as_the_fifth_dwarf():
    t = Table(["Balin", BOMBUR], allies=[AXEHAND], hand=[GLOIN], resources=3).begin("planning")
    assert t.choose("Glóin", "Use Glóin", "Balin")["Balin"].resources == 2


@pytest.mark.parametrize(("allies", "offered"), [(1, False), (2, True)])
def test_bifur_draws_as_the_fifth_dwarf(allies, offered):
    t = Table([BOMBUR], allies=[AXEHAND] * allies, hand=[BIFUR], resources=3).begin("planning")
    assert t.choose("Bifur").offers("Use Bifur") == offered
    if offered:
        assert len(t.choose("Use Bifur").pile("hand")) == 2


@pytest.mark.parametrize(("allies", "cost"), [(3, 3), (4, 1)])
def test_dwalin_is_cheap_among_five_dwarves(allies, cost):
    t = Table(["Óin"], allies=[AXEHAND] * allies, hand=[DWALIN], resources=3).begin("planning")
    assert t.choose("Dwalin")["Óin"].resources == 3 - cost


def test_straight_shot_discards_and_scores_nothing():
    t = Table(["Gimli"], hand=["Straight Shot"], staging=["Hummerhorns", SPAWN])
    t.attach("Dwarven Axe", "Gimli").begin("planning").choose("Straight Shot")
    assert (t.pile("encounter_discard"), t.pile("victory")) == (["Hummerhorns"], [])


def test_desperate_alliance_lends_a_hero_for_one_phase():
    t = Table(["Eleanor", "Gimli"], hand=["Desperate Alliance"] * 2).seat(
        ["Thalin"], engaged=[ORCS]
    )
    t.begin("combat").choose("Desperate Alliance", "Gimli")
    assert (t.asked, t.options) == (1, ["gimli", "thalin", "pass"])
    assert t.choose("Thalin").until("commit")["Gimli"].controller == 0


def test_ravens_of_the_mountain():
    t = Table(
        ["Ori"],
        allies=[GUARD],
        hand=["Ravens of the Mountain"],
        encounter=["The Brown Lands"],
        filler=0,
        resources=1,
    )
    t.begin("planning").choose("Ravens")
    assert (t.quest.progress, names(t.state.encounter_deck.top)) == (5, ["The Brown Lands"])


def test_to_me_o_my_kinsfolk_lends_a_dwarf_for_the_phase():
    t = Table(["Balin"], hand=["132012"], discard=[AXEHAND, GUARD], resources=1).begin("quest")
    assert AXEHAND in t.choose("To me")
    assert names(t.commit().state.deck.bottom) == [AXEHAND]


def test_great_yew_bow_makes_a_ranged_attack():
    t = Table(["Bard the Bowman"], staging=[SPAWN]).attach("Great Yew Bow", "Bard the Bowman")
    assert t.begin("combat").choose("Use Great Yew Bow")[SPAWN].damage == 3


def test_black_arrow():
    t = (
        Table(["Legolas", "Gimli"], engaged=[SPAWN])
        .attach("Black Arrow", "Legolas")
        .begin("combat")
    )
    t.choose("Gimli").attack(SPAWN).choose("Use Black Arrow")
    assert (t[SPAWN].damage, t.pile("victory")) == (3 + 5 - 2, ["Black Arrow"])


def test_thrors_key_blanks_a_location_and_its_travel_cost():
    t = (
        Table(["Gimli"], encounter=["Necromancer's Pass"])
        .attach("Thrór's Key", "Gimli")
        .begin("quest")
    )
    assert not is_blank(t.game, t["Gimli"])
    assert t.commit().choose("Use Thrór's Key", "Necromancer's Pass").zone("active") == [
        "Necromancer's Pass"
    ]


@pytest.mark.parametrize(("named", "discards"), [("Ally", []), ("Event", [GUARD])])
def test_expert_treasure_hunter(named, discards):
    t = Table(["Glorfindel"]).attach("Expert Treasure-hunter", "Glorfindel").begin("quest")
    t.commit("Glorfindel").choose("Use Expert", named)
    assert (t.pile("discard"), len(t.pile("hand"))) == (discards, 1 - len(discards))


def test_king_under_the_mountain():
    t = (
        Table(["Gimli"], deck=["Feint"])
        .attach("King Under the Mountain", "Gimli")
        .begin("planning")
    )
    t.choose("Use King", GUARD)
    assert (t.pile("hand"), t.pile("discard")) == ([GUARD], ["Feint"])
