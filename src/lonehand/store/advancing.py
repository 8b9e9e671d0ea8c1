"""Moves a game on from one stop to the next, noting a point at every question on the way."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lonehand.engine import snapshot
from lonehand.engine.errors import IllegalOption
from lonehand.engine.events import Event, event_json
from lonehand.engine.game import Game
from lonehand.engine.questions import WAITING, Json
from lonehand.store.database import compact
from lonehand.store.timeline import Mark, Point

MOST_SKIPS = 1000  # in a row; more can only be a rule that loops


def routine_answer(game: Game[Any], preferences: Mapping[str, Any]) -> str | None:
    question = game.question
    if question is None or question.chance or question.kind == WAITING:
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
    """`answer` is the one that is about to be given for the player."""
    prompt = game.question.prompt if game.question else ""
    if game.type.recall is not None:
        prompt = game.type.recall(game, answer)
    moment = game.state.moment()
    mark = Mark(moment.round, moment.phase, prompt, game.chances, skipped, edited)
    saved, log = json.loads(compact([snapshot.save(game), [event_json(e) for e in events]]))
    return Point(mark, saved, log)


def run_to_stop(game: Game[Any], preferences: Json, edited: bool = False) -> list[Point]:
    """Answer routine questions until one needs the player. The last point is that one."""
    points = []
    for _ in range(MOST_SKIPS):
        option = routine_answer(game, preferences)
        points.append(point_at(game, game.events, option is not None, edited, option))
        game.events.clear()
        if option is None:
            return points
        game.answer(option)
    raise RuntimeError(f"The game never stops for the player, at {game.question!r}.")
