"""Placing a card's goblins with no game tracked, by the battle's own placement and contact."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from lonehand.engine import luck
from lonehand.engine.errors import BadInput
from lonehand.games.sodam.content.drawings import Rows
from lonehand.games.sodam.content.records import Arrival
from lonehand.games.sodam.dungeon.layout import Layout, Square
from lonehand.games.sodam.goblins.encounters import nearest_free, rolled_place
from lonehand.games.sodam.skirmish.board import board_of
from lonehand.games.sodam.skirmish.grid import square_at, xy


class Placement(NamedTuple):
    """`square` is (column, row). `shifted` means that the dice named a blocked one."""

    arrival: Arrival
    dice: tuple[int, ...]
    square: Square
    shifted: bool
    ambush: bool


def place(
    arrivals: Sequence[Arrival],
    rows: Rows,
    dwarves: Collection[Square],
    seed: int,
    rolled: Sequence[tuple[int, int]] = (),
) -> list[Placement]:
    """`rolled` has the row and column dice of the first figures. The seed rolls the rest."""
    layout = Layout.drawn(rows)
    board = board_of(layout)
    held = {square_at(*square) for square in dwarves}
    if not held <= board.terrain.keys():
        raise BadInput("A dwarf cannot stand on that square.")
    taken, placements = set(held), []
    for number, arrival in enumerate(arrivals):
        dice = rolled[number] if number < len(rolled) else luck.dice(seed, f"place|{number}", 2)
        row, column = rolled_place(layout.tiles[0].size, dice)
        wanted = square_at(column, row)
        free = nearest_free(wanted, board.floors[0], taken.__contains__)
        if not free:
            raise BadInput("There is no room on the tile for every figure.")
        square = free[luck.numbers(seed, f"shift|{number}")[0] % len(free)]
        taken.add(square)
        ambush = not held.isdisjoint(board.contacts(square))
        placements.append(Placement(arrival, dice, xy(square), square != wanted, ambush))
    return placements
