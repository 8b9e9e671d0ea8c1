"""Tiles as they lie on the table. A layout never changes, so every copy of a game shares it."""

from collections.abc import Sequence
from typing import NamedTuple

from lonehand.engine.questions import Json
from lonehand.engine.steps import frozen
from lonehand.games.sodam.content.drawings import Rows, open_squares
from lonehand.games.sodam.content.records import MOST_TILES, SQUARES

Square = tuple[int, int]  # x to the east, y to the south
Box = tuple[int, int, int, int]  # x, y, width, height

ROLES = ("start", "room", "cap", "ground")
MOST_SPAN = 4000


class Placed(NamedTuple):
    """`rows` is the design after `turns` quarter turns clockwise.

    `parent` is the tile that this one was joined to, by its own side `entry` as it lies.
    `depth` counts joins from the start.
    """

    design: str
    name: str
    label: str
    role: str
    x: int
    y: int
    turns: int
    rows: Rows
    parent: int = -1
    depth: int = 0
    entry: int = -1

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def size(self) -> str:
        return "small" if self.width * self.height <= 32 else "large"

    @property
    def has_card(self) -> bool:
        return self.role == "room"

    def square(self, row: int, column: int) -> Square:
        """Where a square of the design lies: row and column 0 turn with the tile."""
        right, bottom = self.x + self.width - 1, self.y + self.height - 1
        return (
            (self.x + column, self.y + row),
            (right - row, self.y + column),
            (right - column, bottom - row),
            (self.x + row, bottom - column),
        )[self.turns]

    def row_column(self, square: Square) -> tuple[int, int]:
        x, y = square[0] - self.x, square[1] - self.y
        back, up = self.width - 1 - x, self.height - 1 - y
        return ((y, x), (back, y), (up, back), (x, up))[self.turns]

    def place(self, square: Square) -> str:
        return "{}, row {}, column {}".format(self.label, *self.row_column(square))

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] - self.x < self.width and 0 <= square[1] - self.y < self.height

    def open_squares(self) -> list[Square]:
        return [(self.x + x, self.y + y) for x, y in open_squares(self.rows)]


class Layout(NamedTuple):
    """The dwarves start on the first tile. `exits` are tiles, and `goal` the squares to reach.

    A dungeon that is laid as it is reached is `finished` once a battle can begin on it. It has
    `planned` large tiles in all, and `unexplored` are those whose onward sides are still open.
    """

    tiles: tuple[Placed, ...] = ()
    finished: bool = False
    outdoor: bool = False
    exits: tuple[int, ...] = ()
    goal: tuple[Square, ...] = ()
    planned: int = 0
    unexplored: tuple[int, ...] = ()

    @staticmethod
    def drawn(rows: Sequence[str]) -> "Layout":
        """One piece of ground, of any size."""
        return Layout((Placed("ground", "Ground", "Start", "start", 0, 0, 0, tuple(rows)),), True)

    @property
    def bounds(self) -> Box:
        """It starts at (0, 0) once the layout is finished, unless that is still to grow."""
        if not self.tiles:
            return 0, 0, 0, 0
        x, y = min([tile.x for tile in self.tiles]), min([tile.y for tile in self.tiles])
        right = max([tile.x + len(tile.rows[0]) for tile in self.tiles])
        bottom = max([tile.y + len(tile.rows) for tile in self.tiles])
        return x, y, right - x, bottom - y

    @property
    def rooms(self) -> list[int]:
        """The tiles that are dealt an encounter card."""
        return [index for index, tile in enumerate(self.tiles) if tile.has_card]

    @property
    def large_tiles(self) -> int:
        """The dungeon's size, whether or not it is all laid."""
        return self.planned or sum(tile.size == "large" for tile in self.tiles)

    def tile_at(self, square: Square) -> int | None:
        return next((index for index, tile in enumerate(self.tiles) if tile.holds(square)), None)

    def place(self, square: Square) -> str:
        """A square as a player finds it on the table: "Tile 2, row 3, column 5"."""
        index = self.tile_at(square)
        return "solid rock" if index is None else self.tiles[index].place(square)

    def terrain(self) -> dict[Square, str]:
        """Every square of every tile. Whatever is missing is solid rock."""
        return {
            (x, y): square
            for tile in self.tiles
            for y, row in enumerate(tile.rows, tile.y)
            for x, square in enumerate(row, tile.x)
        }

    def to_json(self) -> Json:
        return {
            "tiles": [{**tile._asdict(), "rows": list(tile.rows)} for tile in self.tiles],
            "finished": self.finished,
            "outdoor": self.outdoor,
            "exits": list(self.exits),
            "goal": [list(square) for square in self.goal],
            **(
                {"planned": self.planned, "unexplored": list(self.unexplored)}
                if self.planned
                else {}
            ),
        }

    @staticmethod
    def from_json(data: Json) -> "Layout":
        tiles = tuple(Placed(**{**tile, "rows": tuple(tile["rows"])}) for tile in data["tiles"])
        for tile in tiles:
            _check(tile)
        exits, goal = frozen(data["exits"]), frozen(data["goal"])
        planned, unexplored = data.get("planned", 0), frozen(data.get("unexplored", []))
        for what, indexes in (("an exit", exits), ("an unexplored hall", unexplored)):
            if not all(type(index) is int and 0 <= index < len(tiles) for index in indexes):
                raise ValueError(f"{what} is not a tile")
        if type(planned) is not int or not 0 <= planned <= MOST_TILES:
            raise ValueError("the dungeon's size is not a number of tiles")
        if not all(type(x) is type(y) is int for x, y in goal):
            raise ValueError("the goal is not on a square")
        finished, outdoor = bool(data["finished"]), bool(data["outdoor"])
        return Layout(tiles, finished, outdoor, exits, goal, planned, unexplored)


def _check(tile: Placed) -> None:
    numbers = (tile.x, tile.y, tile.turns, tile.parent, tile.depth, tile.entry)
    if not (
        all(type(number) is int and abs(number) < MOST_SPAN for number in numbers)
        and all(isinstance(word, str) for word in (tile.design, tile.name, tile.label))
        and tile.role in ROLES
        and 0 <= tile.turns < 4
        and 0 < tile.width <= 64
        and tile.height <= 64
        and len(set(map(len, tile.rows))) == 1
        and SQUARES.keys() >= set("".join(tile.rows))
    ):
        raise ValueError("a tile is malformed")
