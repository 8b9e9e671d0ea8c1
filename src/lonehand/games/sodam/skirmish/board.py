"""The ground of one battle. It never changes, so copies of a game share it and its caches."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from lonehand.games.sodam.content.records import LOW_WALL, RUBBLE, SOLID
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.skirmish.bitmap import Bitmap
from lonehand.games.sodam.skirmish.grid import (
    ADJACENT,
    DISCS,
    ENTERS,
    PASSES,
    STRIDE,
    WALLED,
    WITHIN,
    line,
    square_at,
    xy,
)

BROKEN = RUBBLE + LOW_WALL  # both slow a move and give cover


class Ground(NamedTuple):
    """The moves from one square as far as the terrain goes, as masks of offsets."""

    open: int
    broken: int
    beyond: tuple[tuple[int, int], ...]  # each other tile, and the moves that go on inside it


class Board:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.terrain: dict[int, str] = {}  # open squares only
        self.tile_of: dict[int, int] = {}
        self.floors: list[list[int]] = []  # each tile's open squares
        for index, tile in enumerate(layout.tiles):
            corner = square_at(tile.x, tile.y)
            floor = {corner + offset: kind for offset, kind in _open_squares(tile.rows)}
            self.terrain.update(floor)
            self.tile_of.update(dict.fromkeys(floor, index))
            self.floors.append(list(floor))
        self.goal = frozenset(square_at(x, y) for x, y in layout.goal)
        self._contacts: dict[int, tuple[int, ...]] = {}
        self._ground: dict[int, Ground] = {}
        self._sees: dict[tuple[int, int], bool] = {}
        self._in_sight: dict[int, list[int]] = {}

    @cached_property
    def bitmap(self) -> Bitmap:
        return Bitmap(self.layout, BROKEN)

    def contacts(self, square: int) -> tuple[int, ...]:
        """The neighbours that no wall or wall corner cuts off."""
        found = self._contacts.get(square)
        if found is None:
            terrain = self.terrain
            found = self._contacts[square] = tuple(
                [
                    square + step
                    for step, left, right in _STEPS_AND_CORNERS
                    if square + step in terrain
                    and square + left in terrain
                    and square + right in terrain
                ]
            )
        return found

    def ground(self, square: int, stick: int) -> Ground:
        found = self._ground.get(square * 8 + stick)
        if found is None:
            found = self._ground[square * 8 + stick] = self._survey(square, stick)
        return found

    def place(self, square: int) -> str:
        """An open square by tile, row and column."""
        return self.layout.tiles[self.tile_of[square]].place(xy(square))

    def is_broken(self, square: int) -> bool:
        return self.terrain[square] in BROKEN

    def is_narrow(self, square: int) -> bool:
        """Whether this is a doorway or corridor one square wide."""
        terrain = self.terrain
        return (square - 1 not in terrain and square + 1 not in terrain) or (
            square - STRIDE not in terrain and square + STRIDE not in terrain
        )

    def sees(self, a: int, b: int) -> bool:
        """Whether the terrain leaves a line of sight. Figures are not considered."""
        found = self._sees.get((a, b))
        if found is None:
            found = self._sees[a, b] = self._trace(a, b)
        return found

    def in_sight(self, square: int, stick: int) -> list[int]:
        """The squares within one stick that the terrain does not hide from this one."""
        found = self._in_sight.get(square * 8 + stick)
        if found is None:
            found = self._in_sight[square * 8 + stick] = [
                square + offset
                for offset in DISCS[stick]
                if square + offset in self.terrain and self._trace(square, square + offset)
            ]
        return found

    def gives_cover(self, shooter: int, target: int) -> bool:
        """Whether terrain partly hides the target. What the shooter stands beside does not."""
        terrain = self.terrain
        if terrain[target] in BROKEN:
            return True
        path, _, grazed = line(target - shooter)
        return any(
            offset not in ADJACENT and terrain.get(shooter + offset, RUBBLE) in BROKEN
            for offset in path[:-1]
        ) or any(offset not in ADJACENT and shooter + offset not in terrain for offset in grazed)

    def touches_cover(self, square: int) -> bool:
        return any(self.terrain.get(square + step, RUBBLE) in BROKEN for step in (0, *ADJACENT))

    def _trace(self, a: int, b: int) -> bool:
        terrain = self.terrain
        path, corners, _ = line(b - a)
        for offset in path:
            if a + offset not in terrain:
                return False
        return all(a + left in terrain or a + right in terrain for left, right in corners)

    def _survey(self, square: int, stick: int) -> Ground:
        terrain, tile_of = self.terrain, self.tile_of
        home = tile_of[square]
        walled = 0
        broken = WITHIN[stick] if terrain[square] in BROKEN else 0
        beyond: dict[int, int] = {}
        for offset in DISCS[stick]:
            tile = tile_of.get(square + offset)
            if tile is None:
                walled |= WALLED[offset]
                continue
            if terrain[square + offset] in BROKEN:
                broken |= ENTERS[offset]
            if tile != home:
                beyond[tile] = beyond.get(tile, 0) | PASSES[offset]
        return Ground(WITHIN[stick] & ~walled, broken, tuple(beyond.items()))


_STEPS_AND_CORNERS = [(step, *(line(step).corners or [(0, 0)])[0]) for step in ADJACENT]


@lru_cache(maxsize=512)
def _open_squares(rows: tuple[str, ...]) -> list[tuple[int, str]]:
    return [
        (square_at(x, y), kind)
        for y, row in enumerate(rows)
        for x, kind in enumerate(row)
        if kind not in SOLID
    ]


@lru_cache(maxsize=8)
def board_of(layout: Layout) -> Board:
    """A server reopens the same save at every click, and keeps its caches this way."""
    return Board(layout)
