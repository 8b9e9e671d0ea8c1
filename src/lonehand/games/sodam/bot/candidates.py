"""The few whole moves that search compares and the adviser shows."""

from collections.abc import Hashable

from lonehand.engine.questions import Move
from lonehand.games.sodam.bot.choices import Choice, choices
from lonehand.games.sodam.bot.evaluation import evaluate
from lonehand.games.sodam.bot.labels import label
from lonehand.games.sodam.skirmish.figures import GOBLINS
from lonehand.games.sodam.state import Battle

MOST_MOVES = 4
SETTLED = 0.03  # a chance this near to none or to certainty
HOPELESS = 8.0  # points behind the best, beyond which a move is not worth a playout


def candidates(g: Battle) -> list[Move]:
    question = g.question
    assert question is not None
    ranked = choices(g, question)
    kept = [next(ranked)]
    if _matters(g):
        for choice in ranked:
            if choice.loss > HOPELESS or len(kept) == MOST_MOVES:
                break
            if all(choice.options != k.options and _idea(choice) != _idea(k) for k in kept):
                kept.append(choice)
    return [Move(choice.options, label(g, question, choice)) for choice in kept]


def _matters(g: Battle) -> bool:
    """A fight always does. A march does only while the clock leaves the result in doubt."""
    s = g.state
    return bool(s.sides[GOBLINS]) or (s.turn_limit > 0 and SETTLED < evaluate(g) < 1 - SETTLED)


def _idea(choice: Choice) -> Hashable:
    """Moves to different squares for the same blow are one idea."""
    plan = choice.plan
    return (plan.verb, plan.target) if plan and plan.verb else choice.options
