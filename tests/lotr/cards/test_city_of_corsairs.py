"""The City of Corsairs: player cards."""

import pytest

from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
SPAWN, ROAD = "Ungoliant's Spawn", "Old Forest Road"


def test_prince_imrahil_borrows_a_kindred_ally_for_the_phase():
    t = Table(["12138"], deck=["Gandalf", "Beorn"], engaged=[ORCS], resources=2).begin("combat")
    assert not t.choose("Use Prince Imrahil").offers("Gandalf")
    assert "Beorn" in t.choose("Beorn")
    assert "Beorn is shuffled into its deck." in t.until("commit").log


def test_knight_of_the_white_tower_is_paid_from_one_pool():
    t = Table(["Glóin", "Théodred"], hand=["12139", GUARD], resources=2).begin("planning")
    assert t.why_not("12139") == "one hero must pay all of it"


def test_hold_the_line_allows_three_defenders_and_readies_the_unharmed():
    t = Table(["Glóin"], hand=["12140"])
    t.seat(["Thalin", "Eleanor"], allies=[GUARD, "Snowbourn Scout"], engaged=[SPAWN], resources=2)
    t.begin("combat").choose("Hold the Line", "yes", "Thalin", "Eleanor", GUARD, "Thalin")
    assert [t[name].exhausted for name in ("Thalin", "Eleanor", GUARD)] == [True, False, False]
    assert t["Thalin"].damage == 5 - 2 - 2


def test_soldier_of_dol_amroth_cheapens_the_next_tactics_card():
    t = Table(["Thalin"], hand=["12141", "Veteran Axehand"], resources=3).begin("planning")
    assert "Veteran Axehand" in t.choose("Play Soldier", "Use Soldier", "Play Veteran")


def test_sulien_calms_the_staged_locations():
    t = Table(["Gimli"], allies=["Súlien"], staging=[ROAD, "Gladden Fields", ORCS])
    t.seat(["Rossiel"], resources=1).begin("quest").choose("Use Súlien")
    assert [t.stat(name, "threat") for name in (ROAD, "Gladden Fields", ORCS)] == [0, 2, 2]


def test_inspiring_presence_lifts_heroes_of_lower_threat_cost():
    t = Table(["Dúnhere", "Eleanor"], hand=["12143"]).set("Dúnhere", resources=2)
    t.seat(["Théodred"], resources=2).begin("quest").choose("Inspiring Presence", "yes")
    assert (t.stat("Eleanor", "attack"), t.stat("Eleanor", "defence")) == (3, 4)
    assert t.stat("Théodred", "defence") == 1


def test_guardian_of_ithilien_sends_an_enemy_back():
    t = Table(["Rossiel"], hand=["12144"], engaged=[ORCS], resources=1).begin("planning")
    assert t.choose("Play Guardian", "Use Guardian").zone("staging") == [ORCS]


@pytest.mark.parametrize("marked", [True, False])
def test_ranger_spear(marked):
    t = Table(["Aragorn", "Gimli"], engaged=[SPAWN]).attach("12145", "Aragorn")
    if marked:
        t.attach("Secret Vigil", SPAWN)
    assert t.begin("combat").choose("Gimli").attack(SPAWN)[SPAWN].damage == 3 + 1 + marked - 2


@pytest.mark.parametrize(("vassals", "income"), [(4, 2), (3, 1)])
def test_prince_of_dol_amroth(vassals, income):
    outlands = [
        "Ethir Swordsman",
        "Knights of the Swan",
        "Anfalas Herdsman",
        "Warrior of Lossarnach",
    ]
    t = Table(["12138"], allies=outlands[:vassals]).attach("12146", "12138").begin("resource")
    assert (t["12138"].resources, has(t.game, t["12138"], Trait.OUTLANDS)) == (income, True)
