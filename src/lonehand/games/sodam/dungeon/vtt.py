"""A layout as a Universal VTT file: its picture, and the walls that block sight on it."""

import base64
import io
import json
from collections.abc import Collection

from matplotlib import style
from matplotlib.figure import Figure

from lonehand.engine.questions import Json
from lonehand.games.sodam.content.records import PILLAR, WALL
from lonehand.games.sodam.dungeon.artwork import layers, paints
from lonehand.games.sodam.dungeon.layout import Layout, Square
from lonehand.games.sodam.dungeon.patches import patches

FORMAT = 0.3
MOST_PIXELS_A_SQUARE = 100
MOST_PIXELS_A_SIDE = 4096  # the largest texture that a phone's browser is sure to take
BEDROCK = "#1b1916"

Corner = tuple[int, int]


def universal_vtt(layout: Layout) -> bytes:
    left, top, width, height = layout.bounds
    pixels = max(1, min(MOST_PIXELS_A_SQUARE, MOST_PIXELS_A_SIDE // max(width, height)))
    terrain = layout.terrain()
    floor = {square for square, ground in terrain.items() if ground != WALL}
    # Outdoors the edge of the map is open, so there it is the crags that are outlined.
    walled = terrain.keys() - floor if layout.outdoor else floor
    pillars = {square for square, ground in terrain.items() if ground == PILLAR}
    file = {
        "format": FORMAT,
        "resolution": {
            "map_origin": _point((left, top)),
            "map_size": _point((width, height)),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [list(map(_point, loop)) for loop in outlines(walled)],
        "objects_line_of_sight": [list(map(_point, loop)) for loop in outlines(pillars)],
        "portals": [],  # a tile's openings have no doors
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [],
        "image": base64.b64encode(_picture(layout, pixels)).decode(),
    }
    return json.dumps(file, separators=(",", ":")).encode()


def outlines(squares: Collection[Square]) -> list[list[Corner]]:
    """The closed lines round these squares, with a point only where they turn."""
    onward: dict[Corner, list[Corner]] = {}
    for x, y in sorted(squares):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        for side, beyond in enumerate([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]):
            if beyond not in squares:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    loops = []
    for start, exits in sorted(onward.items()):  # so that a loop starts on a corner
        while exits:
            loop = [start, exits.pop()]
            while loop[-1] != start:
                (x, y), following = loop[-2], onward[loop[-1]].pop()
                if x == following[0] or y == following[1]:
                    loop.pop()
                loop.append(following)
            loops.append(loop)
    return loops


def _point(corner: Corner) -> Json:
    return {"x": corner[0], "y": corner[1]}


def _picture(layout: Layout, pixels: int) -> bytes:
    """A PNG of the bare ground: the game master places the cards and the figures."""
    left, top, width, height = layout.bounds
    file = io.BytesIO()
    with style.context("default"):  # the player's own settings could crop it
        figure = Figure(figsize=(width, height), dpi=pixels, facecolor=BEDROCK)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(left, left + width), ylim=(top + height, top))
        axes.set_axis_off()
        for patch in patches(layers(layout, marks=False), paints(layout), inch=1):
            axes.add_artist(patch)
        figure.savefig(file, format="png", metadata={"Software": None})
    return file.getvalue()
