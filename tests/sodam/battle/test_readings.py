"""Our readings of the goblins, today's beside the first, which older saves still play."""

import pytest

from lonehand.engine import snapshot
from lonehand.games import load_game
from lonehand.games.sodam.events import MoraleTested, Planned
from lonehand.games.sodam.skirmish import morale
from lonehand.games.sodam.skirmish.board import Board
from support.battle import arrange, condition, events, index, profile, roll, where
from support.choosing import choose

GENTLE = ["gentle-goblins"]


def first_plan(drawing, **more):
    game = arrange(drawing, side="goblins", **more)
    if game.question.kind == "command":
        choose(game, "by-card")
    return events(game, Planned)[0]


@pytest.mark.parametrize(
    ("drawing", "today", "first"),
    [
        ("Wg....ggg", 2, 1),
        ("W...g....ggg", 2, 2),
        ("W.........g.gg", 2, 3),
        ("W.........g.ggg", 1, 3),
        ("W.........g", 3, 3),
    ],
    ids=["in contact", "a move away", "far, before two", "far, before three", "the last"],
)
def test_how_many_dice(drawing, today, first):
    assert (first_plan(drawing).dice, first_plan(drawing, rules=GENTLE).dice) == (today, first)


@pytest.mark.parametrize(
    "drawing",
    ["W.. ##. ##. ##a", "W.# #.# #.# #.# #.# #.# #.# #.# #a#", "Wg. ##. ##. ##. ##a"],
    ids=["a shot only within Short", "no shot but in contact", "a friend bars the way"],
)
def test_an_archer_with_no_square_in_its_band_stays_beyond_short(drawing):
    plan = first_plan(drawing, profiles={"Archer": profile("goblin-archer", quality=3)})
    assert plan.name == "Archer"
    assert all(x * x + y * y > 9 for x, y in plan.path)


def test_it_walked_up_by_the_first_reading():
    assert first_plan("W.. ##. ##. ##a", rules=GENTLE).path == ((2, 0),)


def test_the_commander_rouses_no_hall_beyond_the_dwarves():
    drawing, more = "...|.W.|..c ...|...|... ...|...|...", {"goal": "break-out", "facedown": [0]}
    assert first_plan(drawing, **more).intent == "closes in to fight"
    assert first_plan(drawing, rules=GENTLE, **more).intent == "goes to rouse a tile"


def lose_two_of_four(**more):
    game = arrange("W.......|gggg", half_strength=True, **more)
    for name in ("Goblin", "Goblin 2"):
        game.interrupt(morale.lose_nerve, index(game.state, name), 0, 3)
    return [test.names for test in events(game, MoraleTested)]


def test_the_enemy_counts_its_losses_only_once_its_last_card_is_turned():
    survivors = [("Goblin 3", "Goblin 4")]
    assert lose_two_of_four() == survivors
    assert lose_two_of_four(facedown=[0]) == []
    assert lose_two_of_four(facedown=[0], rules=GENTLE) == survivors


@pytest.mark.parametrize(
    ("rules", "exits", "fate"), [((), (), "standing"), ((), (1,), "fled"), (GENTLE, (), "fled")]
)
def test_a_tile_that_closes_the_dungeon_is_no_way_out(rules, exits, fate):
    game = arrange(" ".join(["W.......g|..", *[".........|.."] * 3]), rules=rules)
    s = game.state
    start, cap = s.layout.tiles
    s.layout = s.layout._replace(tiles=(start, cap._replace(role="cap")), exits=exits)
    s.board = Board(s.layout)
    game.interrupt(morale.take_morale_tests, (1,), "a test")
    roll(game, 6, 1, 1)
    assert condition(game, "Goblin") == fate
    assert fate == "fled" or where(game, "Goblin")[0] > 8


def test_a_save_of_the_first_format_keeps_the_first_readings():
    saved = snapshot.save(arrange("Wg....ggg"))
    state = {key: value for key, value in saved["state"].items() if key != "first_readings"}
    old = load_game({**saved, "format": 1, "state": state})
    for game, dice in ((load_game(saved), 2), (load_game(snapshot.save(old.copy())), 1)):
        choose(game, "End the turn")
        assert events(game, Planned)[0].dice == dice
