"""The goblins in command, when the player does not run them: by their cards, or by the bot."""

from collections.abc import Mapping
from typing import Any

from lonehand.engine.questions import Question
from lonehand.games.sodam import describe
from lonehand.games.sodam.bot.choices import choices
from lonehand.games.sodam.goblins.reactions import reaction_of
from lonehand.games.sodam.goblins.turn import BY_CARD
from lonehand.games.sodam.state import Battle


def by_card(g: Battle, question: Question) -> str:
    """What a goblin that nobody commands would do."""
    if question.kind == "command":
        return BY_CARD
    if question.kind == "follow-up":
        return "stay" if reaction_of(g, question.about).shoots else "follow"
    return next(choices(g, question)).options[0]


def routine(g: Battle, preferences: Mapping[str, Any]) -> str | None:
    """With {"goblins": "bot"}, the bot answers every question that is the enemy's."""
    question = g.question
    if question is None or not question.enemy or preferences.get("goblins") != "bot":
        return describe.routine(g, preferences)
    # Nothing is remembered between questions, so a move that is half made is thought out again.
    given = tuple([option for _, option in g.answers])
    if given:
        start = g.copy()
        start.ask_again()
        assert start.question is not None
        move = next(choices(start, start.question)).options
        rest = move[len(given) :]
        if move[: len(given)] == given and rest and rest[0] in question.options:
            return rest[0]
    return next(choices(g, question)).options[0]
