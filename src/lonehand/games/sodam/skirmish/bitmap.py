"""The whole map as one integer, a bit a square, so that a search moves every square at once."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache

from lonehand.games.sodam.content.records import SOLID, SQUARES
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.skirmish.grid import ADJACENT, DISCS, STRIDE, line, square_at, xy

_OPEN = "".join(kind for kind in SQUARES if kind not in SOLID)


class Bitmap:
    def __init__(self, layout: Layout, broken: str) -> None:
        # A spare column keeps a step off one row from landing on the next.
        left, top, across, _ = layout.bounds
        self.width = width = across + 1
        self._corner = top * width + left  # the place of the first bit, were the map at 0, 0
        self._origin = square_at(left, top)
        self.floor = self.broken = 0
        for tile in layout.tiles:
            corner = tile.y * width + tile.x - self._corner
            self.floor |= _pattern(tile.rows, _OPEN, width) << corner
            self.broken |= _pattern(tile.rows, broken, width) << corner
        # For each of the eight steps: its shift, and the squares from which it is legal.
        self.steps: list[tuple[int, int]] = []
        for dx, dy in map(xy, ADJACENT):
            legal = self.floor
            for shift in (dx, dy * width, dx + dy * width):
                legal &= self.floor >> shift if shift > 0 else self.floor << -shift
            self.steps.append((dx + dy * width, legal))
        self._trees: dict[int, list[tuple[int, int, int, int, bool]]] = {}

    def place(self, square: int) -> int:
        return square - square // STRIDE * (STRIDE - self.width) - self._corner

    def bits(self, squares: Iterable[int]) -> int:
        gap, corner = STRIDE - self.width, self._corner
        bits = 0
        for square in squares:
            bits |= 1 << square - square // STRIDE * gap - corner
        return bits

    def squares(self, bits: int) -> Iterator[int]:
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            yield place + place // self.width * (STRIDE - self.width) + self._origin

    def step(self, origins: int) -> int:
        """Where one single step from any of `origins` ends."""
        reached = 0
        for shift, legal in self.steps:
            reached |= (origins & legal) << shift if shift > 0 else (origins & legal) >> -shift
        return reached

    def spread(self, origins: int, stick: int, passable: int) -> int:
        """Where one straight move from any of `origins` ends, passing only over `passable`."""
        tree = self._trees.get(stick)
        if tree is None:
            tree = self._trees[stick] = [
                (node, parent, *self.steps[step], ends)
                for node, (parent, step, ends) in enumerate(_tree(stick), 1)
            ]
        reached = 0
        going = [origins] + [0] * len(tree)
        for node, parent, shift, legal, ends in tree:
            if (here := going[parent]) and (here := here & legal):
                here = here << shift if shift > 0 else here >> -shift
                if ends:
                    reached |= here
                going[node] = here & passable
        return reached

    def walk(
        self,
        origins: Iterable[int],
        wanted: Collection[int],
        barred: Iterable[int] = (),
        until: int | None = None,
        first: bool = False,
    ) -> dict[int, int]:
        """How many single steps each wanted square is from the nearest origin.

        Squares that cannot be reached, or lie farther than the square `until`, are left out.
        With `first`, so are all but the nearest.
        """
        found: dict[int, int] = {}
        missing = self.bits(wanted)
        unseen = self.floor & ~self.bits(barred)
        ring = self.bits(origins) & unseen
        distance = 0
        while ring:
            if ring & missing:
                found.update(dict.fromkeys(self.squares(ring & missing), distance))
                missing &= ~ring
                if first or not missing or until in found:
                    break
            unseen ^= ring
            ring = self.step(ring) & unseen
            distance += 1
        return found


@lru_cache(maxsize=4096)
def _pattern(rows: tuple[str, ...], kinds: str, width: int) -> int:
    return sum(_row(row, kinds) << y * width for y, row in enumerate(rows))


@lru_cache(maxsize=4096)
def _row(row: str, kinds: str) -> int:
    return sum(1 << x for x, kind in enumerate(row) if kind in kinds)


@cache
def _tree(stick: int) -> list[tuple[int, int, bool]]:
    """Every move of one stick as a tree of single steps: (parent, step, whether one ends here)."""
    paths = [line(offset).path for offset in DISCS[stick]]
    nodes: dict[tuple[int, ...], int] = {(): 0}
    tree = []
    for path in paths:
        for length in range(1, len(path) + 1):
            start = path[:length]
            if start not in nodes:
                nodes[start] = len(nodes)
                step = start[-1] - (start[-2] if length > 1 else 0)
                tree.append((nodes[start[:-1]], ADJACENT.index(step), start in paths))
    return tree
