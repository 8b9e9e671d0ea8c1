"""How far every square is from a goal, over the terrain alone and only as far as is asked."""

from collections.abc import Iterator
from functools import lru_cache

from lonehand.games.sodam.skirmish.bitmap import Bitmap
from lonehand.games.sodam.skirmish.board import Board
from lonehand.games.sodam.skirmish.grid import SHORT, offsets_in
from lonehand.games.sodam.skirmish.reach import over_ground

FAR = 10_000  # the distance of a square with no way to the goal
STEP_SHARE = 0.3  # how much single steps count, so that part of a move is still progress


class Distances(dict[int, float]):
    """Roughly the actions that it takes to get from each square to the goal."""

    def __init__(self, board: Board, goal: frozenset[int], stick: int) -> None:
        bitmap = board.bitmap
        self._board, self._stick = board, stick
        self._strides: dict[int, tuple[int, int]] = {}
        self._place = bitmap.place
        self._per_step = STEP_SHARE / (stick - 0.5)
        self._actions = _Rings(_by_actions(bitmap, bitmap.bits(goal), stick))
        self._steps = _Rings(_by_steps(bitmap, bitmap.bits(goal)))

    def __missing__(self, square: int) -> float:
        bit = 1 << self._place(square)
        actions, steps = self._actions.number(bit), self._steps.number(bit)
        distance = self[square] = (1 - STEP_SHARE) * actions + self._per_step * steps
        return distance

    def stride(self, square: int) -> tuple[int, int]:
        """Where the best move from this square ends with nobody in the way, and what it costs."""
        found = self._strides.get(square)
        if found is None:
            open_, broken, _ = self._board.ground(square, self._stick)
            easy, hard = over_ground(open_, broken, self._stick)
            here, found, fastest = self[square], (square, 1), 0.0
            for cost, offsets in ((1, easy), (2, hard)):
                end = min(
                    [square + o for o in offsets_in(offsets)], key=self.__getitem__, default=square
                )
                if (speed := (here - self[end]) / cost) > fastest:
                    found, fastest = (end, cost), speed
            self._strides[square] = found
        return found


@lru_cache(maxsize=32)
def distances(board: Board, goal: frozenset[int], stick: int) -> Distances:
    return Distances(board, goal, stick)


class _Rings:
    """Ever wider sets of squares, each holding the one before."""

    def __init__(self, source: Iterator[int]) -> None:
        self._source = source
        self._rings = [next(source)]

    def number(self, bit: int) -> int:
        """The first ring that holds this square."""
        rings = self._rings
        while not rings[-1] & bit:
            if not (wider := next(self._source, 0)):
                return FAR
            rings.append(wider)
        number = len(rings) - 1
        while number and rings[number - 1] & bit:
            number -= 1
        return number


def _by_steps(bitmap: Bitmap, seen: int) -> Iterator[int]:
    yield seen
    while (wider := seen | bitmap.step(seen)) != seen:
        yield (seen := wider)


def _by_actions(bitmap: Bitmap, seen: int, stick: int) -> Iterator[int]:
    clear = bitmap.floor & ~bitmap.broken
    earlier, last = 0, seen
    while earlier or last:
        yield seen
        # Broken ground shortens a move, or makes a Short one take two actions.
        slowed = earlier if stick == SHORT else last
        ring = bitmap.spread(last & clear, stick, clear) & clear
        ring |= bitmap.spread(slowed, max(stick - 2, SHORT), bitmap.floor)
        earlier, last = last, ring & ~seen
        seen |= ring
    yield seen
