"""How a question reads in the list of those that were skipped."""

from lonehand.engine.questions import Question
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

MOST_NAMED = 3


def recall(g: Game, answer: str | None) -> str:
    """The prompt with the cards concerned. `answer` is the one given for the player, if any."""
    question = g.question
    if question is None:
        return ""
    who = f"{g.state.seats[question.seat].name}: " if g.state.shared else ""
    return who + _with_cards(question, answer)


def _with_cards(question: Question, answer: str | None) -> str:
    occasion = "Response" if question.kind == Kind.RESPONSE else question.prompt.removesuffix("?")
    if isinstance(used := question.options.get(answer or ""), Use):
        return f"{occasion}: {used.card.name} was used"
    cards = [v.card if isinstance(v, Use) else v for v in question.options.values()]
    names = list(dict.fromkeys(card.name for card in cards if isinstance(card, Card)))
    if not names:
        return question.prompt
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return f"{occasion}: {', '.join(names[:MOST_NAMED])}{more}"
