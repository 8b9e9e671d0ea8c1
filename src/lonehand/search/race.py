"""A race between moves on shared luck: those that fall clearly behind stop using playouts."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Move
from lonehand.search.playouts import can_imagine, playout

FIRST_CUT = 8  # playouts that every move gets before any is dropped
CUT_EVERY = 4
DROP_AT = 2.0  # standard errors behind the leader


class Lead(NamedTuple):
    """How far one move is ahead of another, over the futures that both were tried in."""

    mean: float
    error: float

    def exceeds(self, errors: float, margin: float = 0.0) -> bool:
        return self.mean - margin > errors * self.error


@dataclass(eq=False)
class Runner:
    """A move and its value in each future so far, for the side that is choosing."""

    move: Move
    values: list[float] = field(default_factory=list)

    def lead_over(self, other: "Runner") -> Lead:
        gaps = [mine - theirs for mine, theirs in zip(self.values, other.values, strict=False)]
        count = len(gaps)
        mean = fmean(gaps) if gaps else 0.0
        if count < 2:
            return Lead(mean, math.inf)
        variance = math.fsum((gap - mean) ** 2 for gap in gaps) / (count - 1)
        # A few gaps often agree by accident, so one more of their own size is assumed to differ.
        return Lead(mean, math.sqrt((variance + mean**2 / count) / count))


def joined(moves: Iterable[Move], more: Iterable[Move]) -> list[Move]:
    """`moves`, and those of `more` whose answers are new."""
    found = list(moves)
    for move in more:
        if all(move.options != other.options for other in found):
            found.append(move)
    return found


def leader(runners: Sequence[Runner]) -> Runner:
    """The best of those that stayed in longest; the earliest wins a tie."""
    return max(runners, key=lambda runner: (len(runner.values), math.fsum(runner.values)))


def contenders(running: Sequence[Runner]) -> list[Runner]:
    """Those that are not clearly behind the leader."""
    best = leader(running)
    return [other for other in running if not best.lead_over(other).exceeds(DROP_AT)]


def race(
    game: Game[Any],
    strategy: Strategy[Any],
    moves: Sequence[Move],
    playouts: int,
    stop: Callable[[Sequence[Runner]], bool],
    first_cut: int = FIRST_CUT,
    first_future: int = 0,
    cut: Callable[[Sequence[Runner]], list[Runner]] = contenders,
) -> list[Runner]:
    """Try `moves` until the playouts are spent, or `stop` says so of those still in."""
    enemy = game.question is not None and game.question.enemy
    runners = [Runner(move) for move in moves if can_imagine(game, move)]
    running = runners
    future = 0
    while 0 < len(running) <= playouts and not (future and stop(running)):
        for runner in running:
            value = playout(game, strategy, runner.move, first_future + future)
            runner.values.append(1 - value if enemy else value)
        playouts -= len(running)
        future += 1
        if future >= first_cut and future % CUT_EVERY == 0:
            running = cut(running)
    return runners
