"""Judging a move that was made, from what could be known at the time."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Move
from lonehand.search.level import Level, levelled
from lonehand.search.playouts import can_imagine, playout
from lonehand.search.race import joined, race

GUESS_FUTURES = 16
_NO_MOVE = Move((), "")


class Regret(NamedTuple):
    """How much more often the best of `rivals`, the first, wins than the move that was `played`."""

    played: Move
    rivals: tuple[Move, ...]
    cost: float
    error: float


def standing(game: Game[Any], strategy: Strategy[Any]) -> Level:
    """The player's chance of winning from here."""
    guess = fmean([playout(game, strategy, _NO_MOVE, future) for future in range(GUESS_FUTURES)])
    return levelled(game, strategy, _NO_MOVE, guess, strategy.finishes, for_enemy=False)


def rivals_of(game: Game[Any], strategy: Strategy[Any], played: Move) -> list[Move]:
    """The other moves that search would try. A set is the same in any order."""
    if not can_imagine(game, played):
        return []
    moves = joined(strategy.candidates(game), strategy.overlooked(game))
    others = [move for move in moves if sorted(move.options) != sorted(played.options)]
    return [move for move in others if can_imagine(game, move)]


def regret(
    game: Game[Any],
    strategy: Strategy[Any],
    played: Move,
    rivals: Sequence[Move],
    futures: range,
) -> Regret:
    """Every move is tried in all of these futures."""
    moves = [played, *rivals]
    playouts = len(moves) * len(futures)
    own, *others = race(game, strategy, moves, playouts, lambda _: False, playouts, futures.start)
    others.sort(key=lambda runner: -runner.lead_over(own).mean)
    return Regret(played, tuple([runner.move for runner in others]), *others[0].lead_over(own))
