"""Flight of the Stormcaller: player cards."""

import pytest

from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
PATROL, SPAWN = "East Bight Patrol", "Ungoliant's Spawn"


def test_denethor_starts_rich_and_shares_once_a_round():
    t = Table.dealt("passage-through-mirkwood", ["12001", "Eleanor", "Gimli"]).choose(
        "Use Denethor"
    )
    assert (t["12001"].resources, t["Eleanor"].resources) == (2 + 1 - 1, 2)
    assert not t.offers("Use Denethor")


def test_rod_of_the_steward():
    t = Table(["Eleanor"], resources=3).attach("12002", "Eleanor").begin("quest").choose("Use Rod")
    assert (t["Eleanor"].resources, t.pile("hand")) == (1, [GUARD])


def test_in_service_of_the_steward():
    t = Table(["Gimli"]).attach("12003", "Gimli")
    assert has(t.game, t["Gimli"], Trait.GONDOR)


def test_azain_lets_any_player_strike_a_like_enemy():
    t = Table(["Glóin"], allies=["12004"], engaged=[PATROL], staging=[ORCS, SPIDER], threat=5)
    t.seat(["Gimli"], resources=1).begin("combat").choose("Glóin").attack(PATROL)
    assert t.asked == 1
    assert (t.choose("Use Azain")[ORCS].damage, t[SPIDER].damage) == (2, 0)


def test_last_stand_strikes_with_printed_attack():
    t = Table(["Gimli"], allies=["Veteran Axehand"], hand=["Last Stand"], engaged=[SPAWN])
    assert t.begin("combat").choose("Veteran Axehand", "Last Stand")[SPAWN].damage == 2


def test_glorfindel_is_played_from_the_discard_pile_and_readies_for_a_card():
    t = Table(["Eleanor"], discard=["12006"], hand=["Feint"], resources=5).begin("planning")
    t.choose("Glorfindel").commit("Glorfindel").choose("Use Glorfindel")
    assert (t["12006"].exhausted, t.pile("discard")) == (False, ["Feint"])


@pytest.mark.parametrize("pays", [True, False])
def test_tides_of_fate(pays):
    t = Table(["Eleanor", "Glóin"], hand=["12007"], engaged=[SPAWN], encounter=[ORCS])
    t.seat(["Gimli"], resources=2).begin("combat").choose("Eleanor", "Tides of Fate")
    t.choose("yes" if pays else "no")
    assert (t["Eleanor"].damage, t["Eleanor"].exhausted) == (5 + 1 - 2 - 3, not pays)
    if pays:
        assert t.attack(SPAWN, "Eleanor")[SPAWN].damage == 1 + 3 - 2


def test_imladris_caregiver_heals_twice_a_round():
    t = Table(["Gimli"], allies=["12008"], hand=[GUARD] * 3).set("Gimli", damage=3).begin("quest")
    assert (t.choose("Use Imladris", "Use Imladris")["Gimli"].damage, t.kind) == (1, "commit")


def test_heed_the_dream_searches_twice_if_the_table_pays():
    t = Table(["Rossiel"], hand=["12009"], resources=1)
    t.seat(["Glóin"], deck=["Feint", *[GUARD] * 5, "Beorn"], resources=3).begin("quest")
    assert not t.choose("Heed the Dream", "Player 2").offers("Beorn")
    assert t.choose("Feint").asked == 0
    assert (t.choose("yes", "Beorn").pile("hand", 1), t["Glóin"].resources) == (
        ["Feint", "Beorn"],
        0,
    )


def test_guardian_of_rivendell_also_costs_two_cards():
    assert Table(["Gimli"], hand=["12010", GUARD], resources=3).begin("planning").kind == "commit"
    t = Table(["Gimli"], hand=["12010", GUARD, GUARD], resources=3).begin("planning")
    assert t.choose("Guardian of Rivendell").pile("discard") == [GUARD] * 2


def test_vanish_from_sight_slips_past_engagement_checks():
    t = Table(["Gimli"], hand=["12011"], staging=[SPIDER, SPAWN], threat=45).begin("encounter")
    assert (t.choose("pass", "Vanish").engaged(0), t.threat) == ([SPIDER], 45)
    assert Table(["Gimli", "Glóin", "Thalin"], hand=["12011"]).begin("quest").kind == "commit"
