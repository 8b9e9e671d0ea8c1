"""Squares as integers, and straight lines worked out once for each offset.

A set of squares around an origin is a bit mask over `OFFSETS`, so that everything one wall or
figure cuts off is a single precomputed number.
"""

from collections.abc import Iterator
from functools import cache
from itertools import compress
from typing import NamedTuple

from lonehand.games.former_names import keep_names

SHORT, MEDIUM, LONG = 3, 5, 7
# Over twice the widest map, and odd so that columns spread out in a dict. Saves depend on it.
STRIDE = 4099
NOWHERE = -1


def square_at(x: int, y: int) -> int:
    return y * STRIDE + x


def xy(square: int) -> tuple[int, int]:
    """The coordinates of a square, or the two parts of an offset."""
    y = (square + STRIDE // 2) // STRIDE
    return square - y * STRIDE, y


def square_id(square: int) -> str:
    return "{},{}".format(*xy(square))


def apart(a: int, b: int) -> int:
    """The square of the distance between two centres: exact, and enough to compare by."""
    offset = b - a
    dy = (offset + STRIDE // 2) // STRIDE
    dx = offset - dy * STRIDE
    return dx * dx + dy * dy


def away(winner: int, loser: int) -> int:
    """The one of the eight steps that leads most directly away from `winner`."""
    dx, dy = xy(loser - winner)
    return max(ADJACENT, key=lambda step: _cosine(dx, dy, *xy(step)))


def _cosine(dx: int, dy: int, sx: int, sy: int) -> int:
    """Orders unit steps by their angle to (dx, dy), in whole numbers."""
    dot = dx * sx + dy * sy
    return dot * abs(dot) * (1 if sx and sy else 2)


class Line(NamedTuple):
    """From one centre to another, as offsets from the first."""

    path: tuple[int, ...]  # every square entered, the last included
    corners: tuple[tuple[int, int], ...]  # the squares on either hand where it crosses a corner
    grazed: tuple[int, ...]  # squares missed by a quarter of an inch or less


@cache
def line(offset: int) -> Line:
    dx, dy = xy(offset)
    across, down = (1 if dx > 0 else -1), (STRIDE if dy > 0 else -STRIDE)
    width, height = abs(dx), abs(dy)
    path: list[int] = []
    corners: list[tuple[int, int]] = []
    grazed: list[int] = []
    x = y = here = 0
    while x < width or y < height:
        # Which side of the line the next corner lies on, times twice the line's length.
        side = (2 * x + 1) * height - (2 * y + 1) * width
        near = 4 * side * side <= width * width + height * height
        if side == 0:
            corners.append((here + across, here + down))
            grazed += corners[-1]
            x, y, here = x + 1, y + 1, here + across + down
        elif side < 0:
            grazed += [here + down] * near
            x, here = x + 1, here + across
        else:
            grazed += [here + across] * near
            y, here = y + 1, here + down
        path.append(here)
    return Line(tuple(path), tuple(corners), tuple(o for o in grazed if o not in path))


def disc(radius: int) -> tuple[int, ...]:
    """The offsets of every other square within `radius`, nearest first."""
    span = range(-radius, radius + 1)
    offsets = [square_at(x, y) for y in span for x in span if 0 < x * x + y * y <= radius * radius]
    return tuple(sorted(offsets, key=lambda offset: apart(0, offset)))


OFFSETS = disc(LONG)
ADJACENT = OFFSETS[:8]
DISCS = {stick: disc(stick) for stick in (SHORT, MEDIUM, LONG)}
WITHIN = {stick: (1 << len(offsets)) - 1 for stick, offsets in DISCS.items()}
ONE_STEP = (1 << len(ADJACENT)) - 1
# Where a figure can be and still touch a square of a move.
NEARBY = {stick: frozenset(o + step for o in DISCS[stick] for step in ADJACENT) for stick in DISCS}

# For each offset, the moves that end on it, that go on past it, and that a wall there forbids.
ENDS_ON = {offset: 1 << place for place, offset in enumerate(OFFSETS)}
PASSES = dict.fromkeys(OFFSETS, 0)
WALLED = dict(ENDS_ON)
for _end, _bit in ENDS_ON.items():
    for _offset in line(_end).path[:-1]:
        PASSES[_offset] |= _bit
        WALLED[_offset] |= _bit
    for _pair in line(_end).corners:
        for _offset in _pair:
            WALLED[_offset] |= _bit
ENTERS = {offset: ENDS_ON[offset] | PASSES[offset] for offset in OFFSETS}

_DIGITS = bytes.maketrans(b"01", b"\0\1")


def offsets_in(mask: int) -> Iterator[int]:
    return compress(OFFSETS, bin(mask)[:1:-1].encode().translate(_DIGITS))


keep_names(__name__, {"STEPS": "skirmish.grid:ADJACENT"})
