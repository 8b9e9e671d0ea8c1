"""Where a tile can go. Sides are numbered clockwise from north."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lonehand.games.sodam.content.drawings import EAST, NORTH, SOUTH, openings, turned
from lonehand.games.sodam.content.records import SOLID, Tile
from lonehand.games.sodam.dungeon.layout import Box, Placed, Square

Tiles = Sequence[Placed]
Door = tuple[int, int]  # a tile's index and one of its open sides

OPEN_TABLE = 40  # room for this many halls is taken to be room for any number
_OUTWARDS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_turned = lru_cache(maxsize=4096)(turned)
_openings = lru_cache(maxsize=4096)(openings)


class Fit(NamedTuple):
    """A design laid against a door by its own `side`, and `slid` squares off flush."""

    tile: Placed
    door: Door
    side: int
    slid: int


def opposite(side: int) -> int:
    return (side + 2) % 4


def joining_sides(design: Tile) -> list[int]:
    """A large design's open sides, clockwise from the closed one; a small design's long ones."""
    places = _openings(design.rows)
    if design.size == "small":
        return [side for side in (SOUTH, NORTH) if places[side]]
    closed = places.index(())
    return [(closed + step) % 4 for step in (1, 2, 3)]


def onward_sides(tile: Placed) -> list[int]:
    """The open sides by which the dungeon can go on, clockwise from the way in."""
    if tile.size == "small":
        return [NORTH] if tile.role == "start" else []
    places = _openings(tile.rows)
    sides = [(tile.entry + step) % 4 for step in (1, 2, 3, 4)]
    return [side for side in sides if places[side] and side != tile.entry]


def first_tile(design: Tile) -> Placed:
    """A small tile opens to the north. A large one lies as drawn."""
    turns = (NORTH - joining_sides(design)[0]) % 4 if design.size == "small" else 0
    return Placed(
        design.id, design.name, "Start", "start", 0, 0, turns, _turned(design.rows, turns)
    )


def fits(tiles: Tiles, design: Tile, doors: Sequence[Door], sides: Sequence[int]) -> Iterator[Fit]:
    """Each way to join a design, in the order given, and flush before slid."""
    slid = []
    for door in doors:
        index, out = door
        parent, entry = tiles[index], opposite(out)
        for side in sides:
            turns = (entry - side) % 4
            rows = _turned(design.rows, turns)
            for shift in _shifts(_openings(parent.rows)[out], _openings(rows)[entry]):
                x, y, _, _ = box = _beyond(
                    parent, out, len(rows) if out % 2 == 0 else len(rows[0]), shift
                )
                if not _is_clear(tiles, box):
                    continue
                depth = parent.depth + 1
                tile = Placed(
                    design.id, design.name, "", "", x, y, turns, rows, index, depth, entry
                )
                if shift:
                    slid.append(Fit(tile, door, side, abs(shift)))
                else:
                    yield Fit(tile, door, side, 0)
                break
    yield from slid


def unused_doors(tiles: Tiles) -> list[Door]:
    used = {(tile.parent, opposite(tile.entry)) for tile in tiles}
    doors = [(index, side) for index, tile in enumerate(tiles) for side in onward_sides(tile)]
    return [door for door in doors if door not in used]


def has_room_for_cap(tiles: Tiles, door: Door) -> bool:
    return _is_clear(tiles, _beyond(tiles[door[0]], door[1], 4))


def has_room_beyond(tiles: Tiles, index: int, halls: int) -> bool:
    """Whether a tile's onward sides lead to clear table for so many halls and a small tile."""
    tile = tiles[index]
    if halls <= 0:
        return any(has_room_for_cap(tiles, (index, side)) for side in onward_sides(tile))
    waiting = [_beyond(tile, side, 8) for side in onward_sides(tile)]
    clear: set[Box] = set()
    while waiting and len(clear) <= min(2 * halls, OPEN_TABLE):
        x, y, _, _ = box = waiting.pop()
        if box not in clear and _is_clear(tiles, box):
            clear.add(box)
            waiting += [(x + 8 * across, y + 8 * down, 8, 8) for across, down in _OUTWARDS]
    return len(clear) > min(2 * halls, OPEN_TABLE)


def met_through(tiles: Tiles, door: Door) -> int | None:
    """The tile whose floor this open side happens to meet."""
    tile, side = tiles[door[0]], door[1]
    x, y, _, _ = _beyond(tile, side, 1)
    for place in _openings(tile.rows)[side]:
        square = (x, y + place) if side % 2 else (x + place, y)
        for index, other in enumerate(tiles):
            if other.holds(square):
                if other.rows[square[1] - other.y][square[0] - other.x] not in SOLID:
                    return index
                break
    return None


def arms(tiles: Tiles) -> list[int]:
    """For each tile, the neighbour of the first tile that it descends from."""
    found = [0]
    for index, tile in enumerate(tiles[1:], 1):
        found.append(found[tile.parent] or index)
    return found


def arm_ends(tiles: Tiles) -> list[Door]:
    """For each arm that has one, its last door with room for an exit of its own."""
    arm_of = arms(tiles)
    ends: dict[int, Door] = {}
    taken = list(tiles)
    for index, side in reversed(unused_doors(tiles)):
        if index and arm_of[index] not in ends and has_room_for_cap(taken, (index, side)):
            ends[arm_of[index]] = index, side
            taken.append(space_for_cap(tiles[index], side))
    return sorted(ends.values())


def space_for_cap(tile: Placed, side: int) -> Placed:
    """Solid rock where a small tile would close this side."""
    x, y, width, height = _beyond(tile, side, 4)
    return Placed("", "", "", "cap", x, y, 0, ("#" * width,) * height)


def walking_distances(tiles: Tiles, start: Iterable[Square]) -> dict[Square, int]:
    left = {square for tile in tiles for square in tile.open_squares()}
    distances: dict[Square, int] = {}
    edge, steps = set(start), 0
    while edge:
        left -= edge
        distances |= dict.fromkeys(edge, steps)
        edge = left.intersection([(x + dx, y + dy) for x, y in edge for dx, dy in _OUTWARDS])
        steps += 1
    return distances


@lru_cache(maxsize=4096)
def _shifts(door: tuple[int, ...], entry: tuple[int, ...]) -> tuple[int, ...]:
    """How far along the side a tile must move for the openings to meet: flush, if that will do."""
    shifts = {here - there for here in door for there in entry}
    return (0,) if 0 in shifts else tuple(sorted(shifts, key=lambda shift: (abs(shift), shift)))


def _beyond(tile: Placed, side: int, depth: int, shift: int = 0) -> Box:
    if side % 2:
        x = tile.x + len(tile.rows[0]) if side == EAST else tile.x - depth
        return x, tile.y + shift, depth, 8
    y = tile.y + len(tile.rows) if side == SOUTH else tile.y - depth
    return tile.x + shift, y, 8, depth


def _is_clear(tiles: Tiles, box: Box) -> bool:
    x, y, width, height = box
    right, bottom = x + width, y + height
    for tile in tiles:
        if (
            tile.x < right
            and tile.y < bottom
            and x < tile.x + len(tile.rows[0])
            and y < tile.y + len(tile.rows)
        ):
            return False
    return True
