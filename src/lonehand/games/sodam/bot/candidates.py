"""The few whole moves that search compares and the adviser shows, in a player's words."""

from lonehand.engine.questions import DONE, Move, Question
from lonehand.games.sodam.bot.choices import Choice, choices
from lonehand.games.sodam.bot.plans import Plan
from lonehand.games.sodam.describe import describe
from lonehand.games.sodam.skirmish.actions import AIM, ATTACK, POWER, SHOOT
from lonehand.games.sodam.skirmish.grid import square_id
from lonehand.games.sodam.state import Battle

MOST_MOVES = 4
HOPELESS = 6.0  # points behind the best, beyond which a move is not worth a playout
_STRIKES = {
    ATTACK: "attack",
    POWER: "strike a powerful blow at",
    SHOOT: "shoot",
    AIM: "take an aimed shot at",
}


def candidates(g: Battle) -> list[Move]:
    question = g.question
    assert question is not None
    ranked = choices(g, question)
    kept = [next(ranked)]
    if g.state.sides[1] or g.state.turn_limit:
        for choice in ranked:
            if choice.loss > HOPELESS or len(kept) == MOST_MOVES:
                break
            if all(choice.options != other.options for other in kept):
                kept.append(choice)
    return [Move(choice.options, _label(g, question, choice)) for choice in kept]


def _label(g: Battle, question: Question, choice: Choice) -> str:
    first, *rest = choice.options
    label = describe(g, question, first).label
    if choice.plan is not None:
        return _plan_label(g, choice.plan) or label
    if first.startswith("activate:"):
        return f"Activate {label} with {rest[0]} {'die' if rest[0] == '1' else 'dice'}"
    if rest:
        s = g.state
        names = [s.figures[s.find(o.partition(":")[2])].name for o in rest if o != DONE]
        return f"{label}: {', '.join(names)}"
    return label


def _plan_label(g: Battle, plan: Plan) -> str:
    s = g.state
    if plan.square == s.at[s.actor]:
        return ""
    move = f"Move to {square_id(plan.square)}"
    return f"{move} to {_STRIKES[plan.verb]} {s.figures[plan.target].name}" if plan.verb else move
