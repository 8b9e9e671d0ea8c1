"""The ground's layers as Matplotlib patches, for a page or a picture."""

from collections.abc import Iterator, Mapping

from matplotlib.patches import PathPatch
from matplotlib.path import Path

from lonehand.games.sodam.dungeon.artwork import Paint, Polygon

POINTS = 72  # to the inch


def patches(
    art: Mapping[str, list[Polygon]], paints: Mapping[str, Paint], inch: float
) -> Iterator[PathPatch]:
    """One for each layer, bottom first, at `inch` inches to the square."""
    for layer, polygons in art.items():
        fill, stroke, width, opacity = paints[layer]
        corners, codes = [], []
        for polygon in polygons:
            closing = len(polygon) > 2
            corners += [*polygon, *polygon[:closing]]
            codes += [Path.MOVETO, *[Path.LINETO] * (len(polygon) - 1), *[Path.CLOSEPOLY] * closing]
        patch = PathPatch(Path(corners, codes), fc=fill, ec=stroke, lw=width * inch * POINTS)
        patch.set(capstyle="round", joinstyle="round", alpha=opacity if opacity < 1 else None)
        yield patch
