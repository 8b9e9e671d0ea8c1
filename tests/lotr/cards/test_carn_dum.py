"""The Battle of Carn Dûm: player cards."""

import pytest

from lonehand.games.lotr.printed import Sphere
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
FAVOR, SPEARMAN = "Favor of the Valar", "Gondorian Spearman"


@pytest.mark.parametrize(
    ("engaged", "tactics", "income"), [([], False, 1), ([ORCS], True, 1), ([ORCS, SPIDER], True, 2)]
)
def test_amarthiul(engaged, tactics, income):
    t = Table(["Amarthiúl"], engaged=engaged).begin("resource")
    hero = t["Amarthiúl"]
    assert (has(t.game, hero, Sphere.TACTICS), hero.resources) == (tactics, income)


def test_guardian_of_arnor():
    assert Table(["Gimli"], allies=["10116"], engaged=[ORCS, SPIDER]).stat("10116", "defence") == 3


def test_doom_hangs_still_spares_everyone_a_failed_quest():
    t = Table(["Glóin"], hand=["10117"], resources=5).seat(["Gimli"]).begin("planning")
    assert t.choose("Doom Hangs Still").commit().commit().threats == [25, 25]


def test_doom_hangs_still_in_valour_skips_the_quest_phase():
    t = Table(["Glóin"], hand=["10117"], resources=5, threat=40, staging=["Tower Gate"])
    t.seat(["Gimli"]).begin("planning").choose("valour")
    assert (t.threats, t.kind, t.zone("staging")) == ([42, 27], "travel", ["Tower Gate"])


def test_beechbone_deals_as_much_as_he_bears():
    t = Table(["Gimli"], allies=["Beechbone"], engaged=["Ungoliant's Spawn"])
    t.set("Beechbone", damage=2).begin("combat").choose("Gimli").attack("Ungoliant's Spawn")
    t.choose("Use Beechbone")
    assert (t["Beechbone"].damage, t["Ungoliant's Spawn"].damage) == (3, 3)


@pytest.mark.parametrize(
    ("way", "tired"), [(["play:hold-your-ground", "Aragorn"], True), (["valour"], False)]
)
def test_hold_your_ground(way, tired):
    t = Table(["Gimli"], allies=[SPEARMAN], hand=["10119"], resources=1, threat=40)
    t.seat(["Aragorn"]).set("Aragorn", exhausted=True).set(SPEARMAN, exhausted=True)
    t.begin("quest").choose(*way)
    assert (t["Aragorn"].exhausted, t[SPEARMAN].exhausted) == (False, tired)


def test_lindir_fills_a_hand_to_three():
    t = Table(["Eleanor"], hand=["Lindir", "Feint"], resources=3).begin("planning")
    assert t.choose("Play Lindir", "Use Lindir").pile("hand") == ["Feint", GUARD, GUARD]


def test_lords_of_the_eldar_is_played_only_from_the_discard_pile():
    t = Table(["Eleanor"], hand=["10121"], resources=3).begin("planning")
    assert (t.kind, t.why_not("10121")) == ("commit", "only from your discard pile")
    t = Table(["Eleanor"], discard=["10121"], resources=3).seat(["Glorfindel"]).begin("planning")
    t.choose("Lords of the Eldar")
    assert [t.stat("Glorfindel", stat) for stat in ("willpower", "attack", "defence")] == [4, 4, 2]
    assert (t.state.seats[0].deck.bottom, t.pile("discard")) == (("10121",), [])


def test_quick_ears_swaps_a_revealed_enemy_for_another_card():
    t = Table(["Beravor"], hand=["Quick Ears"], encounter=["Wolf Rider"], resources=1)
    t.begin("quest").commit().until("response").choose("Quick Ears")
    assert "Wolf Rider is shuffled into its deck." in t.log
    assert (t.zone("staging"), t["Beravor"].exhausted) == (["Dry Watercourse"], True)


def test_favor_of_the_valar_saves_the_chosen_player_once():
    t = Table(["Gimli"], hand=[FAVOR], resources=3).seat(["Glóin"], threat=48).begin("planning")
    t.choose(FAVOR, "Player 2").commit().commit()
    assert (t.threats, t.pile("discard")) == ([29, 45], [FAVOR])


def test_favor_of_the_valar_is_one_to_a_player():
    t = Table(["Gimli"], hand=[FAVOR] * 2, resources=6).begin("planning").choose(FAVOR)
    assert (t.zone("held"), t.kind) == ([FAVOR], "commit")


def test_favor_of_the_valar_can_be_lost_like_any_attachment():
    t = Table(["Gimli", "Glóin"], engaged=[ORCS], encounter=["Forest Spider"])
    t.put(FAVOR, "held")
    assert t.begin("combat").choose("Gimli").pile("discard") == [FAVOR]
