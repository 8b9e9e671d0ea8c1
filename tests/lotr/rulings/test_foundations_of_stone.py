"""Rulings on Foundations of Stone."""

from lonehand.games.lotr.corrections import correct
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.table import blocked_as_unique
from support.card_table import Table, code

THING, DEPTHS = "Nameless Thing", "Out of the Depths"


def test_37_a_player_whose_last_hero_is_lost_plays_on():
    t = Table(["Gimli"], allies=["Gléowine"], encounter=["Lost and Alone"], stage=DEPTHS, filler=0)
    t.begin("quest").commit()
    assert ("Gimli" in t, t.result) == (False, None)
    assert t.choose("Use Gléowine")["Gimli"].zone == "party"


def test_37_king_under_the_mountain_finds_a_lost_hero():
    t = Table(["Gimli", "Thalin"], encounter=["Lost and Alone"], stage=DEPTHS, filler=0)
    t.attach("King Under the Mountain", "Thalin").begin("quest").commit()
    assert t.until("discard-character").choose("Gimli", "Use King")["Gimli"].zone == "party"


def test_38_what_a_nameless_thing_takes_has_only_a_cost():
    t = Table(["Gimli"], staging=[THING], deck=["Forest Snare", "Citadel Plate"], threat=27)
    assert t.begin("encounter").until("defend").stat(THING, "attack") == 3 + 4
    assert t.stat(THING, "hit_points") == 3 + 4
    t = Table(["Gimli"], staging=[THING], deck=["Aragorn", "Citadel Plate"], threat=27)
    assert t.begin("encounter").until("defend").stat(THING, "attack") == 4


def test_39_nothing_but_uniqueness_crosses_between_areas():
    aside = ["Drowned Treasury"] * 9
    t = Table(["Elladan"], allies=["Gandalf"], stage="The Water's Edge", aside=aside)
    t.seat(["Elrohir"], hand=["Gandalf"], resources=5).begin("quest")
    assert t.stat("Elladan", "attack") == 1 + 2
    correct(t.game, {"what": "progress", "card": t.quest.id, "value": 12})
    with t.game.as_seat(0):
        assert t.stat("Elladan", "attack") == 1
    with t.game.as_seat(1):
        assert t.stat("Elrohir", "defence") == 1
        assert blocked_as_unique(t.game, PRINTED[code("Gandalf")])
