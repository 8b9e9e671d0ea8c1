"""Where a figure may go in one straight move."""

from lonehand.games.sodam import hooks
from lonehand.games.sodam.skirmish.figures import DWARVES, Figure
from lonehand.games.sodam.skirmish.grid import (
    ENDS_ON,
    ENTERS,
    NEARBY,
    ONE_STEP,
    PASSES,
    SHORT,
    WITHIN,
    offsets_in,
)
from lonehand.games.sodam.state import Battle

LEAVING_COST = 2


def turns_cards(figure: Figure) -> bool:
    """Whether this figure reveals the card of a tile that it enters."""
    return figure.side == DWARVES or figure.reaction == "command"


def reach(g: Battle, figure: int) -> tuple[int, int, int]:
    """Masks of the moves at the usual cost and of those at one action more, and that cost."""
    s = g.state
    board, at = s.board, s.at
    who = s.figures[figure]
    origin, stick = at[figure], who.move
    open_, broken, beyond = board.ground(origin, stick)
    barred = 0
    cost = 1
    for friend in s.sides[who.side]:
        offset = at[friend] - origin
        if offset in ENDS_ON:
            barred |= ENTERS[offset] if board.is_narrow(at[friend]) else ENDS_ON[offset]
    nearby = NEARBY[stick]
    for foe in s.sides[1 - who.side]:
        offset = at[foe] - origin
        if offset not in nearby:
            continue
        barred |= ENTERS.get(offset, 0)
        if foe not in s.fallen:
            contacts = board.contacts(at[foe])
            # A move ends on touching an enemy, and one out of melee must end clear of it.
            cut = PASSES
            if origin in contacts:
                cut, cost = ENDS_ON, g.rules.apply(hooks.LEAVING_COST, LEAVING_COST)
            for square in contacts:
                barred |= cut.get(square - origin, 0)
    if beyond and turns_cards(who):
        for tile, moves in beyond:
            if tile in s.facedown:
                barred |= moves
    if broken and g.rules.apply(hooks.BASE_STEP, False):
        broken &= ~ONE_STEP
    easy, hard = over_ground(open_ & ~barred, broken, stick)
    return easy, hard, cost


def over_ground(open_: int, broken: int, stick: int) -> tuple[int, int]:
    """Broken ground drops a move by one stick, or makes a Short one take an action more."""
    if stick > SHORT:
        return open_ & ~(broken & ~WITHIN[stick - 2]), 0
    return open_ & ~broken, open_ & broken


def moves(g: Battle, figure: int) -> dict[int, int]:
    """Each square that one move reaches, with its cost in actions."""
    origin = g.state.at[figure]
    easy, hard, cost = reach(g, figure)
    found = {origin + offset: cost for offset in offsets_in(easy)}
    if hard:
        found.update({origin + offset: cost + 1 for offset in offsets_in(hard)})
    return found


def move_cost(g: Battle, figure: int, square: int) -> int:
    """The actions that one move to this square takes, or 0 if there is no such move."""
    easy, hard, cost = reach(g, figure)
    bit = ENDS_ON.get(square - g.state.at[figure], 0)
    return cost if bit & easy else cost + 1 if bit & hard else 0
