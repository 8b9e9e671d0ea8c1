"""What wins and loses each scenario, and where the beaten run to."""

from functools import lru_cache

from lonehand.games.former_names import keep_names
from lonehand.games.sodam import hooks
from lonehand.games.sodam.events import Left
from lonehand.games.sodam.skirmish.board import Board
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import xy
from lonehand.games.sodam.state import ESCAPED, Battle, State, step

CLEAR, ESCAPE, BREAK_OUT, RECOVERY, PURSUIT = "clear", "escape", "break-out", "recovery", "pursuit"

AIMS = {
    CLEAR: "Turn every encounter card and leave no goblin on the map.",
    ESCAPE: "Bring every surviving dwarf to the exit.",
    BREAK_OUT: "Bring every surviving dwarf to any of the three exits.",
    RECOVERY: "Bring a dwarf to the marker.",
    PURSUIT: "Bring every surviving dwarf to the mine entrance.",
}


def judge(g: Battle) -> None:
    """End the battle if it is decided."""
    s = g.state
    if not s.sides[DWARVES]:
        if ESCAPED in s.fates:
            g.finish(True, "the band got away")
        g.finish(False, "no dwarf is left")
    if s.goal == CLEAR and not (
        s.sides[GOBLINS] or s.facedown or s.revealing or s.layout.unexplored
    ):
        g.finish(True, "the dungeon is cleared")


def take_off(g: Battle, figure: int, fate: str) -> None:
    s = g.state
    who = s.figures[figure]
    g.emit(Left(who.id, who.name, fate, xy(s.at[figure])))
    s.take_off(figure, fate)
    judge(g)


def reach_goal(g: Battle, dwarf: int) -> None:
    if g.state.goal == RECOVERY:
        g.finish(True, "the marker is reached")
    take_off(g, dwarf, ESCAPED)


@step
def concede(g: Battle) -> None:
    g.finish(False, "the band withdrew")


def watch_clock(g: Battle) -> None:
    if 0 < g.state.turn_limit <= g.state.turn:
        g.rules.apply(hooks.HAPPENED, None, g, "out-of-time")
        g.finish(False, "time ran out")


def refuge(s: State, side: int) -> frozenset[int]:
    """The squares that this side flees to."""
    return _refuge(s.board, side)


@lru_cache(maxsize=8)
def _refuge(board: Board, side: int) -> frozenset[int]:
    layout = board.layout
    if layout.outdoor:
        edges = (0, layout.bounds[2] - 1), (0, layout.bounds[3] - 1)
        return frozenset(q for q in board.terrain if xy(q)[0] in edges[0] or xy(q)[1] in edges[1])
    if side == GOBLINS:
        small = [index for index, tile in enumerate(layout.tiles) if tile.size == "small"]
        return frozenset(square for tile in small for square in board.floors[tile])
    if layout.tiles[0].size != "small":  # a break-out has no entrance
        return board.goal
    depths = depths_from_door(board)
    deepest = max(depths.values(), default=0)
    return frozenset(square for square, depth in depths.items() if depth == deepest)


def depths_from_door(board: Board) -> dict[int, int]:
    """How many steps each square of the starting tile is from the rest of the dungeon."""
    floor = board.floors[0]
    outside = {q for square in floor for q in board.contacts(square) if board.tile_of[q]}
    return board.bitmap.walk(outside, floor)


keep_names(__name__, {"reinforce": "goblins.reinforcements", "GARRISON": "goblins.reinforcements"})
