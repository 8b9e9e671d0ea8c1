"""A layout as SVG, one unit to the square.

It has classes and presentation attributes only: it stands alone in a file, passes a strict
content security policy, and takes its colours from a stylesheet wherever there is one.
"""

from functools import lru_cache
from html import escape
from itertools import pairwise

from lonehand.engine.words import counted
from lonehand.games.sodam.content.drawings import Rows, openings, turned
from lonehand.games.sodam.content.records import Tile
from lonehand.games.sodam.dungeon.artwork import (
    LETTERING,
    Label,
    Polygon,
    joins,
    labels,
    layers,
    paints,
    places,
)
from lonehand.games.sodam.dungeon.layout import Layout, Placed

_UNIT = 100  # paths are in whole hundredths of a square, which keeps them short
_PIXELS = 24  # to the square, where nothing else sets the size


@lru_cache(maxsize=16)
def ground(layout: Layout, marks: bool = True, cards: bool = False) -> str:
    """A <g> to draw figures over: square (x, y) runs from (x, y) to (x + 1, y + 1)."""
    return _painted(layout, layers(layout, marks, cards), list(labels(layout, marks)))


class Atlas:
    """Many maps for one page. Each design is drawn once, and a map says only where it lies."""

    def __init__(self) -> None:
        self._designs: dict[tuple[Rows, bool], int] = {}

    def ground(self, layout: Layout) -> str:
        """Like `ground`, without the marks for laying it. The page also needs `definitions`."""
        uses = []
        for tile in layout.tiles:
            number = self._designs.setdefault((tile.rows, layout.outdoor), len(self._designs))
            uses.append(f'<use href="#tile-{number}" x="{tile.x}" y="{tile.y}"/>')
        return "".join(uses) + _painted(layout, joins(layout), list(places(layout)))

    def definitions(self) -> str:
        """For a <defs>, once every map has been drawn."""
        return "".join(
            f'<g id="tile-{number}">{_alone(*design)}</g>'
            for design, number in self._designs.items()
        )


@lru_cache(maxsize=256)
def _alone(rows: Rows, outdoor: bool) -> str:
    layout = Layout.drawn(rows)._replace(finished=False, outdoor=outdoor)
    return _painted(layout, layers(layout, marks=False), [])


def _painted(layout: Layout, art: dict[str, list[Polygon]], every: list[Label]) -> str:
    kind = "ground outdoor" if layout.outdoor else "ground"
    parts = [f'<g class="{kind}" transform="scale({1 / _UNIT})" stroke-linecap="round">']
    for layer, polygons in art.items():
        fill, stroke, width, opacity = paints(layout)[layer]
        paint = f'fill="{fill}"'
        if width:
            paint += f' stroke="{stroke}" stroke-width="{width * _UNIT:g}" stroke-linejoin="round"'
        if opacity < 1:
            paint += f' opacity="{opacity}"'
        parts.append(f'<path class="ground-{layer}" {paint} d="{"".join(map(_path, polygons))}"/>')
    for kind, (size, fill, outline) in LETTERING.items():
        if not any(label.kind == kind for label in every):
            continue
        parts.append(
            f'<g class="ground-{kind}" font-family="Palatino, Georgia, serif" font-weight="700" '
            f'font-size="{size * _UNIT:g}" text-anchor="middle" fill="{fill}" stroke="{outline}" '
            f'stroke-width="{size * 25:g}" stroke-linejoin="round" paint-order="stroke">'
        )
        parts += [
            f'<text x="{x * _UNIT:.0f}" y="{(y + size * 0.34) * _UNIT:.0f}">{escape(text)}</text>'
            for its_kind, text, x, y in every
            if its_kind == kind
        ]
        parts.append("</g>")
    return "".join(parts) + "</g>"


def picture(
    layout: Layout, title: str = "", marks: bool = True, cards: bool = False, over: str = ""
) -> str:
    """A whole <svg>, for a page or a file. `over` is trusted SVG to draw on top, in squares."""
    x, y, width, height = layout.bounds
    title = escape(title or f"A map of {counted(len(layout.tiles), 'tile')}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="dungeon-picture" role="img" '
        f'viewBox="{x - 0.5} {y - 0.5} {width + 1} {height + 1}" '
        f'width="{(width + 1) * _PIXELS}" height="{(height + 1) * _PIXELS}">'
        f"<title>{title}</title>{ground(layout, marks, cards)}{over}</svg>"
    )


def tile_picture(tile: Tile) -> str:
    """One design as drawn, with row 0 at the top."""
    return picture(Layout.drawn(tile.rows)._replace(finished=False), tile.name, marks=False)


def held_picture(tile: Tile) -> str:
    """A large design as it is held for the joining roll: closed side at the top, and its 0."""
    turns = -openings(tile.rows).index(()) % 4
    held = Placed(tile.id, tile.name, "", "room", 0, 0, turns, turned(tile.rows, turns))
    return picture(Layout((held,)), tile.name)


def _path(polygon: Polygon) -> str:
    points = [(round(x * _UNIT), round(y * _UNIT)) for x, y in polygon]
    moves = []
    for (x, y), (to_x, to_y) in pairwise(points):
        across, down = to_x - x, to_y - y
        moves.append(
            f"l{across} {down}" if across and down else f"v{down}" if down else f"h{across}"
        )
    return f"M{points[0][0]} {points[0][1]}{''.join(moves)}{'z' if len(points) > 2 else ''}"
