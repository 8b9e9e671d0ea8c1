"""The Drúadan Forest: player cards."""

import pytest

from support.card_table import Table
from support.playing import (
    GUARD,
    IDLER,
    ORCS,
    PATROL,
    SPAWN,
    SPIDER,
    holding,
    play,
    played,
    wearing,
)


def test_mirlonde():
    t = Table.dealt("passage-through-mirkwood", ["Mirlonde", "Denethor", "Gimli"], keep=False)
    assert t.threat == 7 + 7 + 11


@pytest.mark.parametrize(("third", "exhausted"), [("Anfalas Herdsman", False), (IDLER, True)])
def test_forlong(third, exhausted):
    t = Table(["Gimli"], allies=["Forlong", "Knights of the Swan", "Ethir Swordsman", third])
    assert t.set("Forlong", exhausted=True).begin("quest")["Forlong"].exhausted == exhausted


def test_strength_of_arms():
    t = holding("Strength of Arms", ["Glóin"]).seat(["Gimli"], allies=[GUARD])
    t.set(GUARD, exhausted=True).begin("planning")
    assert not play(t, "Strength of Arms")[GUARD].exhausted


def test_a_gained_icon_is_not_printed():
    t = holding("Trained for War", ["Gimli", "Glóin"]).attach("Song of Battle", "Glóin")
    assert t.begin("quest").why_not("Trained for War") == "needs every hero to be Tactics"


def test_mighty_prowess():
    t = wearing("Mighty Prowess", ["Gimli", "Eleanor"], engaged=[ORCS], staging=[PATROL, SPIDER])
    t.set(ORCS, damage=2).begin("combat").choose("Eleanor").attack(ORCS).choose("Use Mighty")
    assert (t[PATROL].damage, t[SPIDER].damage) == (1, 0)


def test_trained_for_war():
    assert (
        played("Trained for War", ["Legolas"], phase="quest").commit("Legolas").quest.progress == 1
    )


def test_silvan_refugee():
    t = Table(["Gimli"], allies=["Silvan Refugee", "Westfold Outrider"], staging=[ORCS])
    assert "Silvan Refugee" not in t.begin("planning").choose("Use Westfold Outrider")


def test_against_the_shadow():
    t = played("Against the Shadow", ["Éowyn"], phase="combat", engaged=[SPAWN])
    assert t.until("defend").choose("Éowyn")["Éowyn"].damage == 1


def test_harbor_master():
    t = played("Wealth of Gondor", ["05002"], "Use Harbor Master", allies=["Harbor Master"])
    assert t.stat("Harbor Master", "defence") == 1


def test_advance_warning():
    t = holding("Advance Warning", ["Mirlonde"], staging=[ORCS]).begin("encounter")
    play(t.until("action"), "Advance Warning")
    assert t.until("commit").zone("staging") == [ORCS]


@pytest.mark.parametrize(("other", "may"), [("Thalin", True), ("Eleanor", False)])
def test_white_tower_watchman(other, may):
    t = Table(["Gimli", other], allies=["White Tower Watchman"], engaged=[ORCS]).begin("combat")
    assert t.until("damage").offers("White Tower Watchman") == may
