"""The `search` bot: the `rules` bot's move, unless playouts show another to be better."""

from collections.abc import Sequence
from typing import Any

from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Move
from lonehand.search.race import Runner, joined, leader, race

OVERRULE_AT = 1.65  # standard errors ahead of the `rules` bot's move: 95%, one-sided
SAME_AFTER = 24  # futures in which moves must end alike to count as one move


def search_move(game: Game[Any], strategy: Strategy[Any], playouts: int | None = None) -> Move:
    """A whole move for the side that the open question belongs to."""
    moves = joined(strategy.candidates(game), strategy.overlooked(game))
    if len(moves) == 1:
        return moves[0]
    budget = strategy.playouts if playouts is None else playouts
    runners = race(game, strategy, moves, budget, _settled)
    if not runners or runners[0].move != moves[0]:
        return moves[0]
    best = leader(runners)
    return best.move if best.lead_over(runners[0]).exceeds(OVERRULE_AT) else moves[0]


def _settled(running: Sequence[Runner]) -> bool:
    first, *others = running
    if not others:
        return True
    return len(first.values) >= SAME_AFTER and all(o.values == first.values for o in others)
