"""What a player answered. A save keeps positions and the log, so the answers are found by trial."""

import json
from collections.abc import Sequence
from typing import Any

from lonehand.engine.events import event_json
from lonehand.engine.game import Game
from lonehand.engine.questions import DONE, Json

MOST_TRIES = 600

Answers = tuple[str, ...]


def retrace(game: Game[Any], reached: Game[Any], log: Sequence[Json]) -> Answers | None:
    """Answers that lead from `game` to `reached`, writing `log` on the way. Both have the seed.

    A line of answers is given up as soon as its log differs. A person's never goes on past a roll
    or a reveal, so a round that was left to the bot mostly gives None.
    """
    goal, written = _position(reached), json.dumps(log)

    def first_mention(option: str) -> float:
        """Nothing is logged until a set is closed, and then its members are, in their order."""
        at = written.find(json.dumps(option.rpartition(":")[2]))
        return -1 if option == DONE else at if at >= 0 else len(written)

    lines: list[tuple[Answers, Game[Any], int]] = [((), game, 0)]
    tries, seen = 0, set[str]()
    while lines and tries < MOST_TRIES:
        answers, table, logged = lines.pop()
        if table.question is None or table.question.chance:
            continue
        if (position := _position(table)) in seen:  # as after backing out of a choice
            continue
        seen.add(position)
        longer, arrivals = [], []
        for option in sorted(table.question.options, key=first_mention):
            tries += 1
            twin = table.copy()
            twin.answer(option)
            if twin.chances > reached.chances:
                continue
            fits = _fits(twin, log[logged:])
            if twin.chances == reached.chances and _is_at(twin, reached, goal):
                if fits:
                    return (*answers, option)
                arrivals.append((*answers, option))
            elif fits and twin.chances == game.chances:
                longer.append(((*answers, option), twin, logged + len(twin.events)))
        if len(arrivals) == 1:  # the log is an earlier release's, but there is no other way there
            return arrivals[0]
        longer.sort(key=lambda line: -line[2])  # first those that have written most of the log
        lines += reversed(longer)
    return None


def _is_at(twin: Game[Any], reached: Game[Any], goal: str) -> bool:
    return len(twin.stack) == len(reached.stack) and _position(twin) == goal


def _position(game: Game[Any]) -> str:
    return json.dumps([game.state.to_json(), game.stack, game.answers], sort_keys=True)


def _fits(twin: Game[Any], log: Sequence[Json]) -> bool:
    """Wording and fields that an earlier release logged otherwise are let pass."""
    made = json.loads(json.dumps([event_json(event) for event in twin.events]))
    return len(made) <= len(log) and all(
        kept.get(field, value) == value
        for event, kept in zip(made, log, strict=False)
        for field, value in event.items()
        if field != "text"
    )
