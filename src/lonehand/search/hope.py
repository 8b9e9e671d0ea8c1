"""The moves put before a person: never only one, and never a certain loss ahead of a chance."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from lonehand.engine.errors import IllegalOption
from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Move, Question
from lonehand.engine.trial import Trial
from lonehand.search.playouts import MOST_DECISIONS, can_imagine
from lonehand.search.race import joined

FEWEST_MOVES = 2
MOST_TRIES = 60  # for a way out, when every likely move loses


def moves_to_rate(game: Game[Any], strategy: Strategy[Any]) -> list[Move]:
    """The bot's candidates and the alternatives that a person expects. Certain losses come last."""
    moves = joined(strategy.candidates(game), strategy.alternatives(game))
    moves = [move for move in moves if can_imagine(game, move)]
    begun = {move.options[0] for move in moves}
    for option in game.options() if len(moves) < FEWEST_MOVES else ():
        move = Move((option.id,), option.label)
        if len(moves) < FEWEST_MOVES and option.id not in begun and can_imagine(game, move):
            moves.append(strategy.begun_by(game.imagine(0), move.options))
    hopeful = [move for move in moves if not loses(game, strategy, move.options)]
    if not hopeful and (escape := way_out(game, strategy, moves)) is not None:
        hopeful = [escape]
    return hopeful + [move for move in moves if move not in hopeful]


def loses(game: Game[Any], strategy: Strategy[Any], options: Sequence[str]) -> bool:
    """Whether the choosing side, giving these answers and then the bot's, loses before chance."""
    assert game.question is not None
    player = strategy.player()

    def until_chance(twin: Game[Any], question: Question) -> str | None:
        stop = question.chance or twin.decisions > MOST_DECISIONS
        return None if stop else player(twin, question)

    trial = _after(game, options)
    result = trial.run(until_chance).result if trial is not None else None
    return result is not None and result.won == game.question.enemy


def way_out(game: Game[Any], strategy: Strategy[Any], lost: Sequence[Move] = ()) -> Move | None:
    """A move that keeps a chance, though it may take a few answers that the bot would not give."""
    assert game.question is not None
    firsts = [*lost, *(Move((option.id,), option.label) for option in game.options())]
    waiting = deque((move, move.options) for move in firsts)
    for _ in range(MOST_TRIES):
        if not waiting:
            break
        move, options = waiting.popleft()
        if (trial := _after(game, options)) is None:
            continue
        if not loses(game, strategy, options):
            return move
        if trial.question is not None and trial.question.enemy == game.question.enemy:
            waiting.extend((move, (*options, option)) for option in trial.question.options)
    return None


def _after(game: Game[Any], options: Sequence[str]) -> Trial[Any] | None:
    trial = Trial(game, asks_chance=True)
    try:
        trial.answer_all(options)
    except IllegalOption:  # only a game that deals its own cards offers it
        return None
    return trial
