"""Road to Rivendell: player cards."""

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.quest import staging_threat
from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"


def test_elladan_hits_harder_beside_his_brother_and_pays_to_ready():
    t = Table(["Elladan", "Gimli"], engaged=[SPAWN], resources=1).seat(["Elrohir"]).begin("combat")
    t.choose("Gimli").attack(SPAWN).choose("Use Elladan")
    assert (t[SPAWN].damage, t["Elladan"].exhausted) == (1 + 2 - 2, False)


def test_dunedain_wanderer_costs_2_in_secret():
    t = Table(["Glóin"], hand=["Dúnedain Wanderer"], threat=20, resources=2).begin("planning")
    assert t.choose("Wanderer")["Glóin"].resources == 0


def test_lure_of_moria_readies_everyones_dwarves():
    t = Table(["Glóin"], hand=["Lure of Moria"], resources=3).seat(["Gimli", "Legolas"])
    t.set("Gimli", exhausted=True).set("Legolas", exhausted=True).begin("planning").choose("Lure")
    assert (t["Gimli"].exhausted, t["Legolas"].exhausted) == (False, True)


def test_rivendell_blade_takes_2_defence():
    t = Table(["Legolas", "Gimli"], engaged=[SPAWN]).attach("Rivendell Blade", "Legolas")
    assert t.begin("combat").choose("Gimli").attack(SPAWN)[SPAWN].damage == 3


def test_hail_of_stones():
    t = Table(["Gimli", "Thalin", "Eleanor"], hand=["Hail of Stones"], staging=[SPAWN])
    t.set("Gimli", resources=1).begin("planning").choose("Hail", "Gimli", "Eleanor", "done")
    assert (t[SPAWN].damage, t["Thalin"].exhausted) == (2, False)


def test_rider_of_the_mark_changes_sides_and_removes_a_shadow_card():
    t = Table(["Eleanor"], allies=["Rider of the Mark"], resources=1).seat(
        ["Gimli"], engaged=[ORCS]
    )
    t.begin("combat").choose("Use Rider of the Mark")
    assert (t.asked, t["Rider of the Mark"].controller, len(t.state.shadows)) == (1, 1, 1)
    assert not t.choose("Use Rider of the Mark").state.shadows


def test_song_of_earendil_draws_and_shoulders_anothers_threat():
    t = Table(["Eleanor"], hand=["Song of Eärendil"], resources=1).seat(["Gimli"]).begin("planning")
    assert t.choose("Song of Eärendil", "Use Song").pile("hand") == [GUARD]
    assert t.commit().commit().choose("Use Song").threats == [25 + 4 + 1, 25 + 4 - 1]
    assert t.kind != "response"


@pytest.mark.parametrize(("underground", "threat"), [(False, 4), (True, 0)])
def test_bombur_scouts_a_location(underground, threat):
    t = Table(["Gimli"], allies=["Bombur"], staging=["The Brown Lands"])
    if underground:
        lasting(t.game, "a test", aspects.tag(Trait.UNDERGROUND), [t["The Brown Lands"]])
    assert staging_threat(t.begin("quest").choose("Use Bombur").game) == threat


def test_out_of_the_wild_takes_a_card_that_scores_nothing():
    t = Table(["Bifur"], hand=["Out of the Wild"], encounter=["Hill Troll", SPAWN], resources=3)
    assert not t.begin("planning").choose("Out of the Wild").offers("Hill Troll")
    assert t.choose(SPAWN).pile("victory") == [SPAWN, "Out of the Wild"]
    assert (len(t.state.encounter_deck), t.pile("discard")) == (21, [])


def test_the_end_comes_when_a_dwarf_falls():
    t = Table(
        ["Gimli"],
        allies=["Veteran Axehand"],
        hand=["The End Comes"],
        engaged=[SPAWN],
        encounter_discard=[ORCS],
    )
    t.begin("combat").choose("Veteran Axehand", "The End Comes")
    assert (t.pile("encounter_discard"), len(t.state.encounter_deck)) == ([], 20 - 1 + 1)
