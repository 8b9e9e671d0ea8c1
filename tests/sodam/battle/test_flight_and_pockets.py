"""Where the beaten run to in each scenario, and that no goblin is placed out of reach."""

from itertools import product

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.skirmish import morale
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import square_at, xy
from support.battle import roll
from support.dungeons import room, tile_set, walk


@pytest.mark.parametrize(("scenario", "tiles"), [("clear", 10), ("pursuit", None)])
def test_a_blocked_placement_never_lands_in_a_sealed_pocket(scenario, tiles):
    game = GAME.start(Setup("sodam", scenario, seed=2, options={"tiles": tiles}))
    reachable, shifted = walk(game.state.layout), 0
    for index, tile in enumerate(game.state.layout.tiles):
        for faces in product(range(1, 7), repeat=2):
            wanted = square_at(*tile.square(*encounters.rolled_place(tile.size, faces)))
            if wanted in game.state.board.terrain:
                continue
            asked = game.copy()
            asked.setup = game.setup._replace(table=(encounters.TIE_BREAK,))
            asked.interrupt(encounters.settle_goblin, "troll", "melee", index, 99, faces)
            chooses = asked.question.kind == encounters.TIE_BREAK
            squares = asked.question.options.values() if chooses else asked.state.at[-1:]
            assert all(xy(square) in reachable for square in squares)
            assert {game.state.board.tile_of[square] for square in squares} == {index}
            shifted += 1
    assert shifted


def test_a_tile_with_a_sealed_pocket_is_refused():
    rows = room(north=3, east=3, south=3)
    rows[1:3] = "#.#....#", "###....#"
    content = tile_set(cell=rows, cap=room(4, north=3))
    with pytest.raises(BadInput, match="row 1, column 1"):
        GAME.start(Setup("sodam", options={"content": content}))


def alone(scenario, side):
    """A battle with one Warrior far from anywhere, or with him and one goblin."""
    game = GAME.start(Setup("sodam", scenario, seed=3))
    state = game.state
    dwarf = next(f for f in state.sides[DWARVES] if state.figures[f].profile.id == "dwarf-warrior")
    for figure in {*state.sides[DWARVES], *state.sides[GOBLINS]} - {dwarf}:
        state.take_off(figure, "removed")
    for tile in list(state.facedown):
        state.deck.turn(game, state.facedown.pop(tile), "", f"tile {tile}", 0, str)
    game.setup = game.setup._replace(table=tuple(GAME.chance_kinds))
    if side == DWARVES:
        return game, dwarf
    square = state.board.floors[1][10]
    return game, encounters.add_goblin(game, built_in().profiles["troll"], "melee", 99, square)


def flee(game, figure):
    """Fail two morale dice. Returns the squares that the figure ran through."""
    seen = len(game.events)
    game.interrupt(morale.take_morale_tests, (figure,), "a test")
    roll(game, 1, 1, 6)
    return [event.end for event in game.events[seen:] if getattr(event, "how", "") == "flees"]


def run_off(game, figure):
    """Keep fleeing. Returns the square from which the figure left the battle."""
    trail = []
    while game.state.at[figure] >= 0:
        more = flee(game, figure)
        assert more, "it is cornered"
        trail += more
    assert game.state.fates[figure] == "fled"
    return trail[-1]


def test_in_a_break_out_a_dwarf_flees_to_an_exit_and_has_not_escaped():
    game, dwarf = alone("break-out", DWARVES)
    layout = game.state.layout
    assert layout.tile_at(run_off(game, dwarf)) in layout.exits
    assert not game.result.won


def test_in_a_break_out_a_goblin_flees_to_a_small_tile_without_crossing_the_dwarves():
    game, goblin = alone("break-out", GOBLINS)
    layout = game.state.layout
    tile = layout.tile_at(run_off(game, goblin))
    assert layout.tiles[tile].size == "small"
    while layout.tiles[tile].parent:
        tile = layout.tiles[tile].parent
    assert tile == 1, "it left by another arm"


@pytest.mark.parametrize("side", [DWARVES, GOBLINS])
@pytest.mark.parametrize(
    ("start", "axis", "edge"), [((4, 10), 0, 0), ((8, 4), 1, 0), ((19, 13), 0, 23)]
)
def test_in_a_pursuit_either_side_flees_to_the_nearest_edge(side, start, axis, edge):
    game, figure = alone("pursuit", side)
    game.state.put(game.state.sides[DWARVES][0], square_at(13, 21))
    game.state.put(figure, square_at(*start))
    assert run_off(game, figure)[axis] == edge
