"""Where each side is heading in each scenario, and how much of a hurry it is in."""

from functools import lru_cache

from lonehand.games.sodam.bot.ways import Distances, distances
from lonehand.games.sodam.goblins.reactions import tiles_to_rouse
from lonehand.games.sodam.scenarios.goals import BREAK_OUT, CLEAR, RECOVERY
from lonehand.games.sodam.skirmish.board import Board
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import SHORT, apart
from lonehand.games.sodam.state import State

# A pace is what one action's progress towards the goal is worth, in points.
STROLL = 1.5
HURRY = 3.0
DASH = 8.0  # when one dwarf is enough, he need not mind what he leaves behind him
LAG_WEIGHT = 0.5  # the pace added for each action that a figure is behind the band's middle
LEAST_SHARE, MOST_SHARE = 0.3, 2.5
ACTIONS_A_TURN = 1.3  # what a band keeps up, fights and turnovers included
ROUSING_RANGE = 2.5  # actions
ENOUGH, WITH_HIM = 3, 10  # followers, within so many squares, with whom he rouses no more
HALL = 5.0  # actions that a hall not yet laid is expected to cost
CARD_DETOUR, GOBLIN_DETOUR = 2.0, 0.7  # actions that are worth walking to avoid one


class Aim:
    """One side's goal in one position: each figure's way to it, distance left and pace."""

    def __init__(self, s: State, side: int) -> None:
        self.marching = side == DWARVES and bool(s.march_to)
        self.hunting = side == GOBLINS or (s.goal == CLEAR and bool(s.sides[GOBLINS]))
        self.hunting &= not self.marching
        self.hurried = side == DWARVES and (s.goal != CLEAR or s.turn_limit > 0)
        self.goal = goal = _around_enemies(s, side) if self.hunting else _destination(s)
        self.rousing: list[int] = []
        self.way: dict[int, Distances] = {}
        for figure in s.sides[side]:
            who = s.figures[figure]
            cards = who.reaction == "command" and _cards_to_rouse(s, figure)
            if cards:
                self.rousing.append(figure)
            self.way[figure] = distances(s.board, cards or goal, who.move)
        self.left = left = {figure: way[s.at[figure]] for figure, way in self.way.items()}
        # Stragglers matter most when all must arrive, and the foremost when one is enough.
        weight = -LAG_WEIGHT if side == GOBLINS or s.goal == RECOVERY else LAG_WEIGHT
        pace = STROLL
        if self.hurried:
            pace = (DASH if s.goal == RECOVERY else HURRY) * _urgency(s, left)
        middle = sum(left.values()) / (len(left) or 1)
        self.pace = {f: pace * _share(1 + weight * (left[f] - middle)) for f in left}


def _share(share: float) -> float:
    return LEAST_SHARE if share < LEAST_SHARE else MOST_SHARE if share > MOST_SHARE else share


def _urgency(s: State, left: dict[int, float]) -> float:
    if not s.turn_limit:
        return 1.0
    turns_needed = actions_to_go(s, left) / ACTIONS_A_TURN
    return _share(2 * turns_needed / (s.turn_limit - s.turn + 1))


def actions_to_go(s: State, left: dict[int, float]) -> float:
    """The distance of the dwarf on whom the clock waits."""
    return (min if s.goal == RECOVERY else max)(left.values(), default=0.0)


def _around_enemies(s: State, side: int) -> frozenset[int]:
    return frozenset([q for foe in s.sides[1 - side] for q in s.board.contacts(s.at[foe])])


def _destination(s: State) -> frozenset[int]:
    if s.march_to:
        return s.march_to
    if s.goal == CLEAR:
        unseen = (t for t in _tour(s.board) if t in s.facedown or t in s.layout.unexplored)
        return _floor(s.board, next(unseen, 0))
    if s.layout.unexplored and (s.goal == BREAK_OUT or not s.board.goal):
        ways = (*s.layout.exits, *s.layout.unexplored)
        tiles = s.layout.tiles  # the deeper a hall, the fewer lie beyond it
        return _floor(s.board, min(ways, key=lambda t: _trouble(s, t) - HALL * tiles[t].depth))
    if s.goal == BREAK_OUT and s.layout.exits:
        return _floor(s.board, min(s.layout.exits, key=lambda tile: _trouble(s, tile)))
    return s.board.goal


def _trouble(s: State, exit_tile: int) -> float:
    """The walk to one exit, and what waits on the way."""
    way, dwarves = distances(s.board, _floor(s.board, exit_tile), SHORT), s.sides[DWARVES]
    arm = tiles_before(s.board, exit_tile)
    return (
        sum([way[s.at[dwarf]] for dwarf in dwarves]) / max(1, len(dwarves))
        + CARD_DETOUR * len(arm.intersection(s.facedown))
        + GOBLIN_DETOUR * sum([s.board.tile_of[s.at[goblin]] in arm for goblin in s.sides[GOBLINS]])
    )


def _cards_to_rouse(s: State, commander: int) -> frozenset[int]:
    """The floor of the halls near enough to be worth leaving his followers for."""
    here, stick = s.at[commander], s.figures[commander].move
    if sum([apart(here, s.at[f]) <= WITH_HIM**2 for f in s.sides[GOBLINS]]) > ENOUGH:
        return frozenset()
    floors = [_floor(s.board, tile) for tile in tiles_to_rouse(s, commander)]
    return frozenset().union(
        *[f for f in floors if distances(s.board, f, stick)[here] <= ROUSING_RANGE]
    )


@lru_cache(maxsize=32)
def _floor(board: Board, tile: int) -> frozenset[int]:
    return frozenset(board.floors[tile])


@lru_cache(maxsize=8)
def tiles_before(board: Board, tile: int) -> frozenset[int]:
    """This tile and those between it and the start."""
    arm = []
    while tile > 0:
        arm.append(tile)
        tile = board.layout.tiles[tile].parent
    return frozenset(arm)


@lru_cache(maxsize=4)
def _tour(board: Board) -> list[int]:
    """Every tile, depth first and short branches first, so that the least is walked twice."""
    tiles = board.layout.tiles
    tours = [[index] for index in range(len(tiles))]
    branches: list[list[list[int]]] = [[] for _ in tiles]
    for index in reversed(range(len(tiles))):
        tours[index] += [tile for branch in sorted(branches[index], key=len) for tile in branch]
        if index:
            branches[max(0, tiles[index].parent)].append(tours[index])
    return tours[0]
