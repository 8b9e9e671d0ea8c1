"""Layouts and tile sets for tests, and an independent check that a layout is sound."""

import random
from pathlib import Path

from lonehand.engine.setup import Setup
from lonehand.games.sodam.dungeon.laying import lay_out

RATFOLK = Path(__file__).resolve().parents[2] / "examples" / "ratfolk.toml"


def pack(text, name="mine.toml"):
    return [{"name": name, "text": text}]


def laid(scenario="clear", tiles=None, seed=0, content=None):
    options = {"tiles": tiles, "content": content}
    return lay_out(Setup("sodam", scenario, seed=seed, options=options))


def walk(layout):
    """Steps from the start to every square that can be reached, never diagonally."""
    floor = {square for square, mark in layout.terrain().items() if mark not in "#O"}
    steps = dict.fromkeys(layout.tiles[0].open_squares(), 0)
    queue = list(steps)
    for x, y in queue:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in floor and near not in steps:
                steps[near] = steps[x, y] + 1
                queue.append(near)
    return steps


def assert_sound(layout, large):
    terrain = layout.terrain()
    assert layout.finished
    assert layout.bounds[:2] == (0, 0)
    assert len(terrain) == sum(t.width * t.height for t in layout.tiles), "tiles overlap"
    assert len(walk(layout)) == sum(m not in "#O" for m in terrain.values()), "floor is cut off"
    assert [(t.width, t.height) for t in layout.tiles].count((8, 8)) == large
    assert all(terrain[square] not in "#O" for square in layout.goal)


def room(height=8, north=None, east=None, south=None, west=None):
    """A bare tile with a doorway one square wide at each given place."""
    rows = [["#"] * 8, *[list("#......#") for _ in range(height - 2)], ["#"] * 8]
    for row, column in ((0, north), (east, 7), (height - 1, south), (west, 0)):
        if row is not None and column is not None:
            rows[row][column] = "."
    return ["".join(row) for row in rows]


def tile_set(**tiles):
    entries = [f"[tiles.{name}]\nrows = {rows}" for name, rows in tiles.items()]
    return pack("\n".join(["replace_tiles = true", *entries]))


def awkward_tiles(seed):
    """Tiles whose narrow doorways seldom line up."""
    rng = random.Random(seed)
    sides = ["north", "east", "south", "west"]
    large = {
        f"l{n}": room(**{side: rng.randint(1, 6) for side in rng.sample(sides, 3)})
        for n in range(4)
    }
    small = {f"s{n}": room(4, **{rng.choice(sides[::2]): rng.randint(1, 6)}) for n in range(3)}
    return tile_set(**large, **small)
