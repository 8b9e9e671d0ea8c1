"""The bot at the seats that a game leaves to it."""

import logging
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from lonehand.engine.errors import BadInput
from lonehand.engine.events import BotMoved
from lonehand.engine.game import Chooser, Game
from lonehand.engine.questions import WAITING, Json, Question
from lonehand.games import strategy

# Marks a point at which the bot was asked. Undo and Step back never stop there.
PROMPT = "The bot's choice"
MOVED = "bot-moved"  # the type of the event in which it says what it does


def bots_question(game: Game[Any]) -> Question | None:
    """The open question as the bot may answer it, or None if it is for a person."""
    question, seats = game.question, game.type.bot_partner
    if question is None or seats is None or question.seat not in game.setup.bot_seats:
        return None
    return None if question.chance or question.kind == WAITING else seats.share(game, question)


class Partner:
    """Chooses with the `rules` bot, which is loaded only for a game that needs it."""

    def __init__(self) -> None:
        self._bot: Chooser | None = None

    def choose(self, game: Game[Any], question: Question) -> str:
        self._bot = self._bot or strategy(game.type.name).player()
        option = self._bot(game, question)
        if option is None or option not in question.options:  # its plan needs what is withheld
            return list(question.options)[-1]
        return option

    def choice(self, game: Game[Any]) -> str | None:
        """Its answer, or None if a person must give one. A bot that fails must not end the game."""
        if (question := bots_question(game)) is None:
            return None
        try:
            return self.choose(game, question)
        except Exception as error:
            logging.getLogger("lonehand").exception("The bot failed at %r.", question)
            words = f"The bot failed here ({type(error).__name__}), so please choose for it."
            game.emit(BotMoved(question.seat, words))
            return None


def answer(game: Game[Any], option: str) -> None:
    """Give the bot's answer, and say what it is."""
    question, seats = game.question, game.type.bot_partner
    assert question is not None
    assert seats is not None
    if words := seats.words(game, question, option):
        game.emit(BotMoved(question.seat, words))
    game.answer(option)


def check_own_answers(game: Game[Any], options: Sequence[str]) -> None:
    """Refuse a person's run of answers that goes on into the bot's question."""
    if not game.setup.bot_seats or len(options) == 1:
        return
    before = game.preview(options[:1])
    for count in range(2, len(options) + 1):
        after = game.preview(options[:count])
        if after.decisions > before.decisions and (asked := bots_question(before)):
            raise BadInput(
                f"{options[count - 1][:80]!r} would answer {asked.prompt!r}, "
                "which is the bot's to answer."
            )
        before = after


def without_echoes(events: Sequence[Json]) -> list[Json]:
    """The log as it is read: the bot's word is left out where the next line says it again."""
    return [
        event
        for event, following in zip_longest(events, events[1:], fillvalue={"text": ""})
        if event["type"] != MOVED or not following["text"].startswith(_gist(event["text"]))
    ]


def _gist(sentence: str) -> str:
    """Without the host, the occasion or the way in which a card is used."""
    return re.split(r" on | \(|: |\.$", sentence)[0]
