"""Moves a game on from one stop to the next, noting a point at every question on the way."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lonehand.engine import snapshot
from lonehand.engine.errors import IllegalOption
from lonehand.engine.events import Event, event_json
from lonehand.engine.game import Game
from lonehand.engine.questions import WAITING, Json
from lonehand.store import partner
from lonehand.store.database import compact
from lonehand.store.timeline import Mark, Point

MOST_SKIPS = 1000  # in one round; more can only be a rule that loops


def routine_answer(game: Game[Any], preferences: Mapping[str, Any]) -> str | None:
    question = game.question
    if (
        question is None
        or question.chance
        or question.kind == WAITING
        or partner.bots_question(game)
    ):
        return None
    return game.type.routine(game, preferences)


def with_skipped(game: Game[Any], options: Sequence[str], preferences: Json) -> list[str]:
    """`options`, with the answers to the routine questions that come between them.

    A client is never shown those questions, so its list may leave them out.
    """
    given = list(options[:1])
    waiting = list(options[1:])
    for _ in range(len(waiting) + MOST_SKIPS):
        if not waiting:
            break
        try:
            game.preview([*given, waiting[0]])
        except IllegalOption:
            routine = routine_answer(game.preview(given), preferences)
            if routine is None:
                break
            given.append(routine)
        else:
            given.append(waiting.pop(0))
    return given + waiting


def point_at(
    game: Game[Any],
    events: Iterable[Event],
    skipped: bool = False,
    edited: bool = False,
    answer: str | None = None,
) -> Point:
    """`answer` is about to be given for the player. A point skipped without one is the bot's."""
    prompt = game.question.prompt if game.question else ""
    if skipped and answer is None:
        prompt = partner.PROMPT
    elif game.type.recall is not None:
        prompt = game.type.recall(game, answer)
    moment = game.state.moment()
    mark = Mark(moment.round, moment.phase, prompt, game.chances, skipped, edited)
    saved, log = json.loads(compact([snapshot.save(game), [event_json(e) for e in events]]))
    return Point(mark, saved, log)


def run_to_stop(
    game: Game[Any], preferences: Json, edited: bool = False, skipping: bool = True
) -> list[Point]:
    """Answer the bot's questions and routine ones until one needs a person, at the last point."""
    points: list[Point] = []
    bot = partner.Partner()
    while len(points) < MOST_SKIPS or points[-MOST_SKIPS].mark.round != points[-1].mark.round:
        bots = bot.choice(game)
        option = routine_answer(game, preferences) if skipping and not bots else None
        points.append(point_at(game, game.events, bool(bots or option), edited, option))
        game.events.clear()
        if bots:
            partner.answer(game, bots)
        elif option is not None:
            game.answer(option)
        else:
            return points
    raise RuntimeError(f"The game never stops for the player, at {game.question!r}.")
