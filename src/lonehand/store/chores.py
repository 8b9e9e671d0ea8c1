"""What the last move leaves to be done at a real table."""

from collections.abc import Sequence
from typing import Any

from lonehand.engine.game import Game
from lonehand.engine.questions import Json
from lonehand.games import load_game
from lonehand.store.timeline import Timeline


def chores(
    timeline: Timeline, game: Game[Any], moved_at: int | None, events: Sequence[Json]
) -> list[str]:
    """`moved_at` is the point of the player's last move, and `events` the end of the log.

    A correction asks nothing of the table, which it copies. The chores from before it stay,
    less any that it has made untrue.
    """
    between = game.type.chores
    if between is None or not game.setup.table:
        return []

    def position(point: int | None) -> Game[Any]:
        if point is None:
            return game.type.deal(game.setup, game.rules)
        return load_game(timeline.snapshot(point))

    before = position(moved_at)
    since = [event for event in events if moved_at is None or event["point"] > moved_at]
    corrected = [event["point"] for event in since if event["type"] == "corrected"]
    if not corrected:
        return between(before, game, since)
    earlier = [event for event in since if event["point"] < corrected[0]]
    put_right = position(corrected[-1])
    still_true = between(before, put_right, earlier)
    unread = between(before, position(corrected[0] - 1), earlier)
    kept = [chore for chore in unread if chore in still_true]
    return kept + between(put_right, game, since[len(earlier) :])
