"""Placing goblins and setting up a fight with no game tracked, by the battle's own rules."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from lonehand.engine import luck
from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.words import counted
from lonehand.games.sodam.content.drawings import Rows
from lonehand.games.sodam.content.records import Arrival, Content, Profile
from lonehand.games.sodam.dungeon.layout import Layout, Square
from lonehand.games.sodam.goblins.encounters import nearest_free, rolled_place
from lonehand.games.sodam.skirmish.board import board_of
from lonehand.games.sodam.skirmish.combat import MOST_LENGTHS
from lonehand.games.sodam.skirmish.figures import DEAD_QUALITY, Figure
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


def fit_to_fight(profile: Profile, rules: Sequence[str], wounds: int, content: Content) -> Profile:
    """The profile with further special rules, if they are played and it survives the wounds."""
    for rule in rules:
        if rule not in content.costs:
            raise unknown("special rule", rule, content.costs)
    if profile.quality + wounds >= DEAD_QUALITY:
        raise BadInput(f"{profile.name} would be dead of {counted(wounds, 'wound')}.")
    return profile._replace(rules=(*profile.rules, *rules))


def check_shooter(figure: Figure) -> None:
    if not figure.range:
        raise BadInput(f"{figure.name} is not a Shooter.")


def lengths_of(shooter: Figure, inches: float) -> int:
    """A measured range in lengths of the shooter's stick, rounded up."""
    check_shooter(shooter)
    farthest = shooter.range * MOST_LENGTHS
    if not 0 < inches <= farthest:
        raise BadInput(f"{shooter.name} shoots at more than 0 and at most {farthest} inches.")
    return max(1, math.ceil(inches / shooter.range))
