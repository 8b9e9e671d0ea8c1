"""Tiles drawn as text: their openings, their turning, and what makes one unfit to lay."""

from collections.abc import Sequence
from typing import NamedTuple

from lonehand.engine.words import counted
from lonehand.games.sodam.content.records import SOLID

Rows = tuple[str, ...]
Square = tuple[int, int]

NORTH, EAST, SOUTH, WEST = range(4)
SIDES = ("north", "east", "south", "west")
LEAST_FLOOR = 4


class Fault(NamedTuple):
    message: str
    squares: tuple[Square, ...] = ()


def turned(rows: Rows, turns: int) -> Rows:
    """`rows` after this many quarter turns clockwise."""
    for _ in range(turns % 4):
        rows = tuple("".join(column) for column in zip(*reversed(rows), strict=True))
    return rows


def openings(rows: Rows) -> tuple[tuple[int, ...], ...]:
    """For each side, the places along it that can be walked through, from the top or the left.

    A corner belongs to two sides, so it opens neither by itself.
    """
    edges = (rows[0], [row[-1] for row in rows], rows[-1], [row[0] for row in rows])
    return tuple(
        tuple(place for place, square in enumerate(edge) if square not in SOLID)
        if any(square not in SOLID for square in edge[1:-1])
        else ()
        for edge in edges
    )


def open_squares(rows: Sequence[str]) -> list[Square]:
    return [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c not in SOLID]


def unreachable(squares: Sequence[Square]) -> list[Square]:
    """The squares outside the largest connected area. Touching at a corner does not connect."""
    left = set(squares)
    largest: list[Square] = []
    for first in squares:
        if first not in left:
            continue
        left.remove(first)
        area = [first]
        for x, y in area:
            near = left.intersection(((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
            left -= near
            area += near
        largest = max(largest, area, key=len)
    reached = set(largest)
    return [square for square in squares if square not in reached]


def floor_faults(rows: Rows) -> list[Fault]:
    squares = open_squares(rows)
    if len(squares) < LEAST_FLOOR:
        return [Fault(f"It needs at least {LEAST_FLOOR} squares of floor.")]
    cut_off = unreachable(squares)
    if not cut_off:
        return []
    places = "; ".join(f"row {y}, column {x}" for x, y in cut_off[:4])
    more = f" and {len(cut_off) - 4} more" if len(cut_off) > 4 else ""
    return [Fault(f"Floor cannot be reached at {places}{more}.", tuple(cut_off))]


def tile_faults(rows: Rows) -> list[Fault]:
    if len(rows) not in (4, 8) or len(rows[0]) != 8:
        found = f"{counted(len(rows), 'row')} of {len(rows[0])}"
        return [Fault(f"A tile is 8 rows of 8 squares, or 4 rows of 8; this is {found}.")]
    faults = floor_faults(rows)
    sides = [side for side, places in zip(SIDES, openings(rows), strict=True) if places]
    if len(rows) == 8 and len(sides) != 3:
        found = f"{len(sides)} ({', '.join(sides)})" if sides else "none"
        faults.append(Fault(f"A large tile needs three open sides; this has {found}."))
    if len(rows) == 4 and not {"north", "south"}.intersection(sides):
        faults.append(Fault("A small tile needs an opening in a long side."))
    return faults
