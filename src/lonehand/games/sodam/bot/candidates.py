"""The few whole moves that search compares and the adviser shows."""

from collections.abc import Hashable, Sequence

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


def begun_by(g: Battle, answers: Sequence[str]) -> Move:
    """A figure goes with his dice, and an order with its members."""
    assert g.question is not None
    options, wanted = [answers[0]], list(answers[1:])
    twin = g.preview(options)
    while (asked := twin.question) is not None and asked.kind in ("dice", "members"):
        if asked.kind == "dice" and not answers[0].startswith("activate:"):
            break
        fits = wanted and wanted[0] in asked.options
        options.append(wanted.pop(0) if fits else next(choices(twin, asked)).options[0])
        twin.answer(options[-1])
    return Move(tuple(options), label(g, g.question, Choice(tuple(options))))


def _matters(g: Battle) -> bool:
    """A fight always does. A march does only while the clock leaves the result in doubt."""
    s = g.state
    return bool(s.sides[GOBLINS]) or (s.turn_limit > 0 and SETTLED < evaluate(g) < 1 - SETTLED)


def _idea(choice: Choice) -> Hashable:
    """Moves to different squares for the same blow are one idea."""
    plan = choice.plan
    return (plan.verb, plan.target) if plan and plan.verb else choice.options
