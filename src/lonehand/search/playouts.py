"""Playouts: a move tried in an imagined game, which the `rules` bot then plays on."""

from collections.abc import Callable
from typing import Any

from lonehand.engine import luck
from lonehand.engine.errors import IllegalOption
from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Move, Question

MOST_DECISIONS = 20_000  # a playout that goes round in circles is judged where it stands


def imagined_seed(game: Game[Any], number: int) -> int:
    """The luck of one playout. It depends only on how many rolls and reveals have been seen."""
    high, middle, low, *_ = luck.numbers(number, f"playout|{game.chances}")
    return high << 64 | middle << 32 | low


def can_imagine(game: Game[Any], move: Move) -> bool:
    """A real table offers answers that an imagined game lacks, such as "not there"."""
    try:
        game.imagine(imagined_seed(game, 0)).answer_all(move.options)
    except IllegalOption:
        return False
    return True


def playout(game: Game[Any], strategy: Strategy[Any], move: Move, number: int) -> float:
    """The player's chance of winning after `move`, in the future with this number."""
    return played_on(game, strategy, move, number, strategy.horizon)


def played_on(
    game: Game[Any],
    strategy: Strategy[Any],
    move: Move,
    number: int,
    rounds: int,
    out_of_time: Callable[[], bool] | None = None,
) -> float:
    """The same, judged after that many rounds, or where it stands when time runs out."""
    horizon = game.state.moment().round + rounds
    player = strategy.player()

    def until_horizon(twin: Game[Any], question: Question) -> str | None:
        if twin.state.moment().round >= horizon or twin.decisions > MOST_DECISIONS:
            return None
        return None if out_of_time is not None and out_of_time() else player(twin, question)

    twin = game.imagine(imagined_seed(game, number))
    twin.answer_all(move.options)
    twin.play(until_horizon)
    return strategy.evaluate(twin) if twin.result is None else float(twin.result.won)
