"""What the last move leaves to be done at a real table."""

from collections.abc import Sequence
from typing import Any

from lonehand.engine.game import Game
from lonehand.games import load_game
from lonehand.store.reach import undo_targets
from lonehand.store.timeline import Mark, Timeline

MOST_CORRECTIONS_PASSED = 20


def chores(timeline: Timeline, marks: Sequence[Mark], game: Game[Any], point: int) -> list[str]:
    """`game` stands at `point`.

    A correction asks nothing of the table, which it copies. The chores of the move before it stay,
    less any that it has made untrue.
    """
    between = game.type.chores
    if between is None or not game.setup.table:
        return []
    decision = undo_targets(marks, point)["decision"]
    if decision is None:
        return between(game.type.deal(game.setup, game.rules), game, timeline.events(0, point))
    events = timeline.events(decision + 1, point)
    if not any(event["type"] == "corrected" for event in events):
        return between(load_game(timeline.snapshot(decision)), game, events)
    for moved in range(decision, max(0, decision - MOST_CORRECTIONS_PASSED), -1):
        if not any(event["type"] == "corrected" for event in timeline.events(moved, moved)):
            chosen = undo_targets(marks, moved)["decision"]
            if chosen is None:
                break
            before, after = (load_game(timeline.snapshot(number)) for number in (chosen, moved))
            events = timeline.events(chosen + 1, moved)
            still_true = between(before, game, events)
            return [chore for chore in between(before, after, events) if chore in still_true]
    return []
