"""The `search` bot: the `rules` bot's move, unless playouts show another to be better."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Move
from lonehand.search.race import FIRST_CUT, Runner, contenders, joined, leader, race

OVERRULE_AT = 1.65  # standard errors ahead of the `rules` bot's move: 95%, one-sided
FIRST_LOOK = 4  # futures, which are enough to show that little is at stake
GIVE_UP_AT = 1.3  # standard errors short of a gain that is worth having
SAME_AFTER = 24  # futures in which moves must end alike to count as one move


def search_move(game: Game[Any], strategy: Strategy[Any], playouts: int | None = None) -> Move:
    """A whole move for the side that the open question belongs to."""
    moves = joined(strategy.candidates(game), strategy.overlooked(game))
    if len(moves) == 1:
        return moves[0]
    budget = strategy.playouts if playouts is None else playouts
    cut = partial(_worth_trying, moves[0], strategy.slight)
    runners = race(game, strategy, moves, budget, _settled, FIRST_LOOK, cut=cut)
    if not runners or runners[0].move != moves[0]:
        return moves[0]
    best = leader(runners)
    lead = best.lead_over(runners[0])
    return best.move if lead.exceeds(OVERRULE_AT) and lead.mean > strategy.slight else moves[0]


def _worth_trying(own: Move, slight: float, running: Sequence[Runner]) -> list[Runner]:
    """Most questions hardly matter, and playouts are kept for those that do."""
    first, *others = running
    if first.move == own:
        others = [o for o in others if not first.lead_over(o).exceeds(GIVE_UP_AT, -slight)]
    return contenders([first, *others]) if len(first.values) >= FIRST_CUT else [first, *others]


def _settled(running: Sequence[Runner]) -> bool:
    first, *others = running
    if not others:
        return True
    return len(first.values) >= SAME_AFTER and all(o.values == first.values for o in others)
