"""The Watcher in the Water: player cards."""

import pytest

from lonehand.games.lotr.printed import Keyword, Sphere
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
WATCHER = "Watcher of the Bruinen"


def test_aragorn_resets_threat_once_a_game():
    t = Table(["04053", "Gimli"], threat=40).begin("refresh").choose("Use Aragorn")
    assert t.threat == 12 + 11
    assert not t.begin("refresh").offers("Use Aragorn")


def test_grave_cairn_passes_on_the_attack_of_the_fallen():
    t = Table(
        ["Glóin"], allies=["Veteran Axehand"], hand=["Grave Cairn"], engaged=[SPAWN], resources=1
    )
    assert t.begin("combat").choose("Veteran Axehand", "Grave Cairn").stat("Glóin", "attack") == 4


@pytest.mark.parametrize(("bearer", "bonus"), [("Aragorn", 1), ("Gimli", 0)])
def test_sword_that_was_broken_inspires_only_in_aragorns_hand(bearer, bonus):
    t = Table(["Aragorn", "Gimli"]).seat(["Éowyn"]).attach("Sword that was Broken", bearer)
    assert (t.stat("Gimli", "willpower"), t.stat("Éowyn", "willpower")) == (2 + bonus, 4)
    assert has(t.game, t[bearer], Sphere.LEADERSHIP)


def test_watcher_of_the_bruinen_stays_while_you_have_cards():
    t = Table(["Gimli"], allies=[WATCHER], hand=[GUARD], engaged=[ORCS, "Black Forest Bats"])
    t.begin("combat").choose(ORCS, WATCHER, "yes")
    assert (t[WATCHER].exhausted, t.pile("discard")) == (False, [GUARD])
    assert t.choose(WATCHER).pile("discard") == [GUARD, WATCHER]


@pytest.mark.parametrize(("archer", "attack"), [("Legolas", 3 + 1), ("Aragorn", 3)])
def test_rivendell_bow_gives_ranged_or_sharpens_it(archer, attack):
    t = Table([archer]).seat(["Gimli"], engaged=[SPAWN]).attach("Rivendell Bow", archer)
    assert t.begin("combat").choose("Gimli").attack(SPAWN)[SPAWN].damage == attack - 2


def test_arwen_guards_a_character_as_she_exhausts():
    t = Table(["Gimli"], allies=["Arwen Undómiel"]).begin("quest").commit("Arwen")
    assert t.choose("Use Arwen", "Gimli").stat("Gimli", "defence") == 3
    assert has(t.game, t["Gimli"], Keyword.SENTINEL)


def test_elronds_counsel_heartens_another():
    t = Table(["Glorfindel", "Eleanor"], hand=["Elrond's Counsel"]).begin("quest").choose("Counsel")
    assert (t.stat("Eleanor", "willpower"), t.threat) == (2, 22)
    assert Table(["Eleanor"], hand=["Elrond's Counsel"]).begin("quest").kind == "commit"


def test_short_cut_trades_a_location_for_another_card():
    t = Table(["Bilbo Baggins"], hand=["Short Cut"], encounter=["The Brown Lands"], resources=1)
    t.begin("quest").commit().choose("Short Cut")
    assert "The Brown Lands is shuffled into its deck." in t.log
    assert (len(t.zone("staging")), len(t.state.encounter_deck)) == (1, 20)


def test_legacy_of_durin_draws_for_a_dwarf():
    t = Table(["Gimli"], hand=["Gondorian Spearman", "Veteran Axehand"], resources=4)
    assert (
        t.attach("Legacy of Durin", "Gimli").begin("planning").choose("Spearman").kind == "action"
    )
    assert t.choose("Axehand", "Use Legacy").pile("hand") == [GUARD]


def test_resourceful():
    assert Table(["Gimli"]).attach("Resourceful", "Gimli").begin("resource")["Gimli"].resources == 2
