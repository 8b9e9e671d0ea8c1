"""The adviser: whole moves, ranked by their estimated chance of winning."""

import math
import time
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.search.hope import moves_to_rate
from lonehand.search.level import Level, levelled
from lonehand.search.race import Runner, leader, race

Z95 = NormalDist().inv_cdf(0.975)
SECONDS = 1.8
FINISHING_SHARE = 0.35  # of those, for playing the best move out to the end
MOST_PLAYOUTS = 4000
FIRST_CUT = 24  # later than the bot's, since every move is shown with a figure


class Advice(NamedTuple):
    """`win_rate` is that of the side that is choosing. `close`: within noise of the best move."""

    options: tuple[str, ...]
    label: str
    win_rate: float
    ci95: tuple[float, float]
    playouts: int
    close: bool


def advise(
    game: Game[Any],
    strategy: Strategy[Any],
    playouts: int = MOST_PLAYOUTS,
    seconds: float = SECONDS,
) -> list[Advice]:
    """The best move first. There is no advice on chance, or once the game is over."""
    if game.question is None or game.question.chance:
        return []
    finishes = min(strategy.finishes, playouts // 4)
    end = time.monotonic() + seconds
    deadline = end - seconds * FINISHING_SHARE * bool(finishes)
    moves = moves_to_rate(game, strategy)
    runners = race(
        game, strategy, moves, playouts, lambda _: time.monotonic() > deadline, FIRST_CUT
    )
    if not runners:
        return []
    best = leader(runners)
    ranked = sorted(runners, key=lambda r: (r is not best, best.lead_over(r).mean))
    advice = [_advice(runner, best) for runner in ranked]
    if not finishes:
        return advice
    guess = advice[0].win_rate
    level = levelled(game, strategy, best.move, guess, finishes, lambda: time.monotonic() > end)
    return [_scaled(row, level, guess) for row in advice]


def _scaled(advice: Advice, level: Level, guess: float) -> Advice:
    """Every move keeps its share of the best one's chance, so a certain loss stays at none."""
    scale = level.chance / guess if guess else 1.0
    rate, (low, high) = advice.win_rate * scale, advice.ci95
    least, most = level._replace(chance=rate).interval()
    below = math.hypot(rate - least, (advice.win_rate - low) * scale)
    above = math.hypot(most - rate, (high - advice.win_rate) * scale)
    return advice._replace(win_rate=rate, ci95=(max(0.0, rate - below), min(1.0, rate + above)))


def _advice(runner: Runner, best: Runner) -> Advice:
    # A move that was dropped early met only some of the futures, which may have been kind or
    # cruel. Its gap to the best move in those same futures is free of that.
    behind = best.lead_over(runner)
    dropped = len(runner.values) < len(best.values)
    lead = fmean(best.values)
    rate = max(0.0, lead - max(0.0, behind.mean))
    low, high = mean_interval(best.values if dropped else runner.values)
    if dropped:
        gap = Z95 * behind.error
        low = max(0.0, rate - math.hypot(lead - low, gap))
        high = min(1.0, rate + math.hypot(high - lead, gap))
    interval = (min(low, rate), max(high, rate))
    close = runner is not best and not behind.exceeds(Z95)
    return Advice(runner.move.options, runner.move.label, rate, interval, len(runner.values), close)


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for the mean of values from 0 to 1.

    About two wins and two losses are added, as Agresti and Coull do for a proportion, so that
    ten wins in ten playouts do not read as a certainty.
    """
    count = len(values) + Z95**2
    mean = (math.fsum(values) + Z95**2 / 2) / count
    square = (math.fsum(value * value for value in values) + Z95**2 / 2) / count
    margin = Z95 * math.sqrt((square - mean**2) / count)
    return max(0.0, mean - margin), min(1.0, mean + margin)
