"""Finishing a layout: where each scenario's exits and marker go."""

from lonehand.games.sodam.content.records import Map
from lonehand.games.sodam.dungeon.fitting import arms, walking_distances
from lonehand.games.sodam.dungeon.layout import Layout, Placed, Square


def open_ground(ground: Map) -> Layout:
    """A map cut into large tiles, so that a square is still named by tile, row and column."""
    tiles: list[Placed] = []
    for y in range(0, len(ground.rows), 8):
        for x in range(0, len(ground.rows[0]), 8):
            rows = tuple([row[x : x + 8] for row in ground.rows[y : y + 8]])
            label, role = (f"Tile {len(tiles)}", "ground") if tiles else ("Start", "start")
            parent = len(tiles) - (1 if x or not y else len(ground.rows[0]) // 8)
            tiles.append(
                Placed(ground.id, ground.name, label, role, x, y, 0, rows, parent, (x + y) // 8)
            )
    return Layout(tuple(tiles), True, True, (), ground.goal)


def finished(layout: Layout, goal: str) -> Layout:
    left, top, _, _ = layout.bounds
    tiles = tuple([tile._replace(x=tile.x - left, y=tile.y - top) for tile in layout.tiles])
    layout = Layout(tiles, True)
    if goal == "clear":
        return layout
    if goal == "recovery":
        return with_marker(layout, layout.rooms[-1])
    walk = _walk(layout)

    def rank(index: int) -> tuple[bool, int]:
        return tiles[index].role == "cap", min([walk[s] for s in tiles[index].open_squares()])

    # A player's tiles may leave an arm no room for a small tile, or leave no room for an arm.
    # Its last room, or another far tile, then serves.
    farthest = sorted(range(1, len(tiles)), key=rank, reverse=True)
    arm_of = arms(tiles)
    ends = [
        next(index for index in farthest if arm_of[index] == arm)
        for arm in layout.rooms
        if tiles[arm].parent == 0
    ]
    exits = tuple(dict.fromkeys(ends + farthest))[: 3 if goal == "break-out" else 1]
    squares = tuple([square for index in exits for square in tiles[index].open_squares()])
    return layout._replace(exits=exits, goal=squares)


def with_marker(layout: Layout, tile: int) -> Layout:
    return layout._replace(goal=(_far_end(layout.tiles[tile], _walk(layout)),))


def with_exit(layout: Layout, tiles: list[int]) -> Layout:
    """The farthest of these tiles becomes one more exit."""
    walk = _walk(layout)
    floors = {index: layout.tiles[index].open_squares() for index in tiles}
    index = max(floors, key=lambda index: min([walk[square] for square in floors[index]]))
    return layout._replace(exits=(*layout.exits, index), goal=(*layout.goal, *floors[index]))


def _walk(layout: Layout) -> dict[Square, int]:
    return walking_distances(layout.tiles, layout.tiles[0].open_squares())


def _far_end(tile: Placed, walk: dict[Square, int]) -> Square:
    def rank(square: Square) -> tuple[bool, int]:
        return all(0 < place < 7 for place in tile.row_column(square)), walk[square]

    return max(tile.open_squares(), key=rank)
