"""The look of the ground, as layers of polygons. The SVG and the PDF both paint from these."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from lonehand.games.sodam.content.drawings import Rows
from lonehand.games.sodam.content.records import HIGH_GROUND, LOW_WALL, PILLAR, RUBBLE, WALL
from lonehand.games.sodam.dungeon.layout import Layout, Placed

Point = tuple[float, float]  # in squares
Polygon = tuple[Point, ...]  # two points make a line
Shapes = Iterator[tuple[str, Polygon]]


class Paint(NamedTuple):
    fill: str = "none"
    stroke: str = "none"
    width: float = 0
    opacity: float = 1


class Label(NamedTuple):
    """`kind` is a key of `LETTERING`."""

    kind: str
    text: str
    x: float
    y: float


_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))

INK = "#26211a"
PAPER = "#fcf8ee"
BRASS = "#e9c168"

# From the bottom layer to the top.
INDOORS = {
    "rock": Paint("#38342f"),
    "grout": Paint("#a3977d"),
    "floor-1": Paint("#ddd2b8"),
    "floor-2": Paint("#d5c9ad"),
    "floor-3": Paint("#cdc0a3"),
    "dais": Paint("#f1e7cc", "#7d6f52", 0.03),
    "inlay": Paint(stroke="#c2ab72", width=0.04),
    "crack": Paint(stroke="#a3977d", width=0.025),
    "goal": Paint("#3f9b6a", opacity=0.3),
    "shadow": Paint("#1d150a", opacity=0.2),
    "rubble": Paint("#998d77", "#544b3c", 0.025),
    "low-wall": Paint("#b08d5e", "#54402a", 0.035),
    "plinth": Paint("#8c8373", "#3d372e", 0.03),
    "pillar": Paint("#57514a", INK, 0.04),
    "capital": Paint("#7b7469"),
    "masonry-1": Paint("#625b51"),
    "masonry-2": Paint("#554f47"),
    "seam": Paint(stroke="#15120e", width=0.04, opacity=0.5),
    "edge": Paint(stroke=INK, width=0.09),
    "walled-up": Paint("#625b51", INK, 0.04),
    "unexplored": Paint(BRASS),
    "zero": Paint(BRASS),
    "badge": Paint(PAPER, INK, 0.04),
    "marker": Paint("#9c2a1f", PAPER, 0.04),
    "card": Paint("#6e2a22", PAPER, 0.06),
    "card-device": Paint(stroke=BRASS, width=0.04),
}
OUTDOORS = INDOORS | {
    "rock": Paint("#4a463e"),
    "grout": Paint("#8f9c68"),
    "floor-1": Paint("#b9c48e"),
    "floor-2": Paint("#b2be86"),
    "floor-3": Paint("#abb87f"),
    "dais": Paint("#d8d7a0", "#8a8a54", 0.03),
    "crack": Paint(stroke="#7d8c55", width=0.03),
    "plinth": Paint("#3f6337", "#243a20", 0.03),
    "pillar": Paint("#4f7a42"),
    "capital": Paint("#6c9655"),
    "masonry-1": Paint("#777064"),
    "masonry-2": Paint("#625c52"),
}
# The size, colour and outline of each kind of label.
LETTERING = {
    "number": (0.3, "#f3ecdc", "#38342f"),
    "zero-label": (0.42, INK, "none"),
    "badge-label": (0.46, INK, "none"),
    "place": (0.62, INK, PAPER),
}


def paints(layout: Layout) -> dict[str, Paint]:
    return OUTDOORS if layout.outdoor else INDOORS


def layers(layout: Layout, marks: bool = True, cards: bool = False) -> dict[str, list[Polygon]]:
    """The polygons of each layer that has any, in painting order."""
    found: defaultdict[str, list[Polygon]] = defaultdict(list)
    for tile in layout.tiles:
        for layer, polygon in _tile_shapes(tile.rows, layout.outdoor):
            found[layer].append(tuple([(tile.x + x, tile.y + y) for x, y in polygon]))
    for layer, polygon in (*_edges(layout), *_tokens(layout, marks, cards)):
        found[layer].append(polygon)
    return {layer: found[layer] for layer in INDOORS if layer in found}


def joins(layout: Layout) -> dict[str, list[Polygon]]:
    """What `layers` has, without marks, that no tile has when it is drawn alone."""
    found: defaultdict[str, list[Polygon]] = defaultdict(list)
    terrain = layout.terrain()
    shapes = list(_tokens(layout, False, False))
    for tile in layout.tiles:
        for across, down, side in _doorsteps(tile.rows):
            x, y, (i, j) = tile.x + across, tile.y + down, _SIDES[side]
            shapes += _edge(layout, x, y, side, terrain.get((x + i, y + j)))
    for layer, polygon in shapes:
        found[layer].append(polygon)
    return {layer: found[layer] for layer in INDOORS if layer in found}


def labels(layout: Layout, marks: bool = True) -> Iterator[Label]:
    """`marks` numbers each tile, and its rows (r) and columns (c) as it lies."""
    for index, tile in enumerate(layout.tiles if marks else ()):
        yield Label("zero-label", "0", *_centre(tile, 0, 0))
        if tile.size == "large":
            for n in range(1, 7):
                yield Label("number", f"r{n}", *_centre(tile, n, -0.1))
                yield Label("number", f"c{n}", *_centre(tile, -0.1, n))
        if index:
            number = tile.label.rpartition(" ")[2]
            text = number if tile.size == "large" else f"s{number}"
            yield Label("badge-label", text, *_badge(tile))
    if marks:
        yield from places(layout)


def places(layout: Layout) -> Iterator[Label]:
    for index, tile in enumerate(layout.tiles):
        if tile.role == "start" or index in layout.exits:
            x, y = tile.x + tile.width / 2, tile.y + tile.height / 2
            yield Label("place", "Exit" if index else "Start", x, y)


def _centre(tile: Placed, row: float, column: float) -> Point:
    x, y = tile.square(0, 0)
    (down_x, down_y), (along_x, along_y) = tile.square(1, 0), tile.square(0, 1)
    return (
        x + 0.5 + row * (down_x - x) + column * (along_x - x),
        y + 0.5 + row * (down_y - y) + column * (along_y - y),
    )


def _badge(tile: Placed) -> Point:
    return _centre(tile, 0, 7)


def _box(x: float, y: float, width: float, height: float, inset: float = 0) -> Polygon:
    left, top, right, bottom = x + inset, y + inset, x + width - inset, y + height - inset
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _ring(x: float, y: float, radius: float, corners: int, rough: Random | None = None) -> Polygon:
    points = []
    turn = rough.random() if rough else 0.5
    for corner in range(corners):
        angle = math.tau * (corner + turn) / corners
        reach = radius * (0.72 + 0.28 * rough.random() if rough else 1)
        points.append((x + reach * math.cos(angle), y + reach * math.sin(angle)))
    return tuple(points)


@lru_cache(maxsize=512)
def _tile_shapes(rows: Rows, outdoor: bool) -> tuple[tuple[str, Polygon], ...]:
    whole = _box(0, 0, len(rows[0]), len(rows))
    shapes = [("rock", whole), ("seam", whole)]
    squares = {(x, y): square for y, row in enumerate(rows) for x, square in enumerate(row)}
    for (x, y), square in squares.items():
        # A square looks the same in every picture, and while its neighbours are being drawn.
        wear = Random(f"{x},{y},{rows if outdoor else square}")
        if square == WALL:
            if outdoor:
                shapes.append(("masonry-2", _ring(x + 0.5, y + 0.5, 0.56, 6, wear)))
                shapes.append(("masonry-1", _ring(x + 0.44, y + 0.44, 0.3, 5, wear)))
            else:
                shapes += _masonry(x, y, wear)
            continue
        shapes.append(("grout", _box(x, y, 1, 1)))
        shapes.append((f"floor-{int(wear.random() * 3) + 1}", _box(x, y, 1, 1, 0.02)))
        if square == LOW_WALL:
            upright = LOW_WALL not in (squares.get((x - 1, y)), squares.get((x + 1, y)))
            shapes += _low_wall(x, y, upright)
        else:
            shapes += _feature(square, x, y, outdoor, wear)
    return tuple(shapes)


def _masonry(x: int, y: int, wear: Random) -> Shapes:
    for top in (y, y + 0.5):
        joint = 0.3 + 0.4 * wear.random()
        for left, width in ((x, joint), (x + joint, 1 - joint)):
            yield f"masonry-{1 + (wear.random() < 0.5)}", _box(left, top, width, 0.5, 0.025)


def _low_wall(x: int, y: int, upright: bool) -> Shapes:
    for offset in (0, 1 / 3, 2 / 3):
        if upright:
            yield "shadow", _box(x + 0.4, y + offset, 0.4, 1 / 3)
            yield "low-wall", _box(x + 0.3, y + offset, 0.4, 1 / 3)
        else:
            yield "shadow", _box(x + offset, y + 0.4, 1 / 3, 0.4)
            yield "low-wall", _box(x + offset, y + 0.3, 1 / 3, 0.4)


def _feature(square: str, x: int, y: int, outdoor: bool, wear: Random) -> Shapes:
    if square == PILLAR:
        rough = wear if outdoor else None
        yield "shadow", _ring(x + 0.62, y + 0.62, 0.52, 8)
        yield (
            "plinth",
            _ring(x + 0.5, y + 0.5, 0.62, 14, wear) if outdoor else _box(x, y, 1, 1, 0.09),
        )
        yield "pillar", _ring(x + 0.5, y + 0.5, 0.38, 8, rough)
        yield "capital", _ring(x + 0.47, y + 0.47, 0.2, 8, rough)
    elif square == RUBBLE:
        for left, top in ((0.25, 0.25), (0.72, 0.3), (0.3, 0.72), (0.75, 0.76), (0.52, 0.5)):
            left, top = x + left + 0.1 * wear.random() - 0.05, y + top + 0.1 * wear.random() - 0.05
            yield "rubble", _ring(left, top, 0.09 + 0.15 * wear.random(), 5, wear)
    elif square == HIGH_GROUND:
        yield "dais", _box(x, y, 1, 1, 0.02)
        yield "inlay", ((x + 0.3, y + 0.62), (x + 0.5, y + 0.36))
        yield "inlay", ((x + 0.5, y + 0.36), (x + 0.7, y + 0.62))
    elif wear.random() < 0.2:
        yield from _tuft(x, y, wear) if outdoor else _crack(x, y, wear)


def _tuft(x: int, y: int, wear: Random) -> Shapes:
    left, top = x + 0.25 + 0.4 * wear.random(), y + 0.35 + 0.3 * wear.random()
    for across, down in ((-0.1, -0.14), (0.12, -0.16), (0, -0.2)):
        yield "crack", ((left, top), (left + across, top + down))


def _crack(x: int, y: int, wear: Random) -> Shapes:
    """A crooked line in from the flagstone's edge."""
    along = 0.3 + 0.4 * wear.random()
    bends = [(along + 0.2 * wear.random() - 0.1, 0.13 * step) for step in range(4)]
    upright = wear.random() < 0.5
    points = [(x + a, y + b) if upright else (x + 1 - b, y + a) for a, b in bends]
    for piece in pairwise(points):
        yield "crack", piece


def _edges(layout: Layout) -> Shapes:
    """The line round the floor, which depends on how the tiles meet."""
    terrain = layout.terrain()
    for (x, y), square in terrain.items():
        if square != WALL:
            for side, (i, j) in enumerate(_SIDES):
                yield from _edge(layout, x, y, side, terrain.get((x + i, y + j)))


def _edge(layout: Layout, x: int, y: int, side: int, beyond: str | None) -> Shapes:
    walled_up = beyond is None and layout.finished and not layout.outdoor
    if beyond != WALL and not walled_up:
        return
    (i, j), corners = _SIDES[side], _box(x, y, 1, 1)
    strip = _box(x + 0.8 * (i > 0), y + 0.8 * (j > 0), 0.2 if i else 1, 0.2 if j else 1)
    if walled_up:
        leads_on = layout.unexplored and layout.tile_at((x, y)) in layout.unexplored
        yield "unexplored" if leads_on else "walled-up", strip
        return
    yield "edge", (corners[side], corners[(side + 1) % 4])
    if i + j < 0:  # the light comes from the north-west
        yield "shadow", strip


@lru_cache(maxsize=512)
def _doorsteps(rows: Rows) -> list[tuple[int, int, int]]:
    """Each open square on a tile's rim, with its side that faces out."""
    return [
        (x, y, side)
        for y, row in enumerate(rows)
        for x, square in enumerate(row)
        for side, (i, j) in enumerate(_SIDES)
        if square != WALL and not (0 <= x + i < len(row) and 0 <= y + j < len(rows))
    ]


def _tokens(layout: Layout, marks: bool, cards: bool) -> Shapes:
    for x, y in layout.goal:
        yield "goal", _box(x, y, 1, 1)
        if not layout.exits:
            yield (
                "marker",
                ((x + 0.5, y + 0.1), (x + 0.9, y + 0.5), (x + 0.5, y + 0.9), (x + 0.1, y + 0.5)),
            )
    for index, tile in enumerate(layout.tiles):
        if marks:
            yield "zero", _ring(*_centre(tile, 0, 0), 0.33, 8)
            if index:
                yield "badge", _ring(*_badge(tile), 0.46, 16)
        if cards and tile.has_card:
            left, top = tile.x + 3.4, tile.y + 3.15
            yield "card", _box(left, top, 1.2, 1.7)
            yield "card-device", _box(left, top, 1.2, 1.7, 0.16)
            across, down = left + 0.6, top + 0.85
            tips = ((0, -0.4), (0.25, 0), (0, 0.4), (-0.25, 0))
            yield "card-device", tuple((across + i, down + j) for i, j in tips)
