"""How high a chance of winning really is.

A race tells moves apart well, but its figure for the winner is flattered by the luck that made it
win, and is only as good as the evaluation is on this deck and quest. Games played out to their end,
on fresh luck, have neither fault.
"""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import Any, NamedTuple

from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Move
from lonehand.search.playouts import played_on

GUESS_COUNTS_AS = 6  # finished games
MOST_ROUNDS = 40  # a game that drags on is judged where it stands
FIRST_FUTURE = 1_000_000  # beyond any that a race uses
_Z95 = NormalDist().inv_cdf(0.975)


class Level(NamedTuple):
    chance: float
    games: int  # that it is worth

    def interval(self) -> tuple[float, float]:
        margin = _Z95 * math.sqrt(max(0.0, self.chance * (1 - self.chance)) / self.games)
        return max(0.0, self.chance - margin), min(1.0, self.chance + margin)


def levelled(
    game: Game[Any],
    strategy: Strategy[Any],
    move: Move,
    guess: float,
    finishes: int,
    out_of_time: Callable[[], bool] = lambda: False,
    for_enemy: bool | None = None,
) -> Level:
    """`guess` at the chance after `move`, weighed with that many finished games.

    Both are the choosing side's, unless `for_enemy` says whose.
    """
    if for_enemy is None:
        for_enemy = game.question is not None and game.question.enemy
    wins, games = guess * GUESS_COUNTS_AS, GUESS_COUNTS_AS
    for future in range(FIRST_FUTURE, FIRST_FUTURE + finishes):
        if out_of_time():
            break
        value = played_on(game, strategy, move, future, MOST_ROUNDS, out_of_time)
        wins += 1 - value if for_enemy else value
        games += 1
    return Level(wins / games, games)
