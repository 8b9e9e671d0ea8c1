"""The players still to act in an open action window, so that nobody passes twice for it."""

from lonehand.engine.questions import Json, Question
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind


def same_window(g: Game, question: Question) -> list[Json]:
    """Each seat that is asked next if all before it pass, with what it could do.

    The list ends before the bot, a house rule's own question, or anything that is done unasked.
    """
    if not g.state.shared or not _is_plain_window(g, question):
        return []
    turns: list[Json] = []
    twin, asked = g.preview([PASS]), [question.seat]
    while (following := twin.question) is not None and _is_plain_window(twin, following):
        moved_on = following.about != question.about or twin.state.turn != g.state.turn
        if moved_on or twin.events or following.seat in asked:
            break
        if routine(twin, {}) not in (None, PASS):
            break
        options = [option._asdict() for option in twin.options() if option.id != PASS]
        turns.append({"seat": following.seat, "options": options})
        asked.append(following.seat)
        twin.answer(PASS)
    return turns


def _is_plain_window(g: Game, question: Question) -> bool:
    return (
        question.kind == Kind.ACTION
        and question.seat not in g.setup.bot_seats
        and not any(isinstance(option, Task) for option in question.options.values())
    )
