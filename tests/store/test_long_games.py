"""What an answer costs does not grow with the game's history."""

from random import Random

import pytest

from lonehand.store import reach
from lonehand.store.timeline import WHOLE_EVERY, Entry, Mark, Timeline
from support.road import road_game


def game_with_history(store, points, a_round):
    """A game at its first question, which stands at the end of so many points."""
    saved = road_game(store)
    with store.database.transaction() as db:
        timeline = Timeline(db, saved.id)
        mark, whole = saved.marks[saved.point], [([], timeline.snapshot(saved.point))]
        timeline.write_entries(
            0,
            (
                Entry(
                    mark._replace(round=(n - points) // a_round + 2),
                    [] if n % WHOLE_EVERY else whole,
                    [],
                )
                for n in range(points)
            ),
        )
        db.execute("UPDATE games SET point = ? WHERE id = ?", (points - 1, saved.id))
    return saved


def sqlite_steps(store, saved):
    """Instructions of SQLite's machine for an answer, an undo to the round's start and a redo."""
    steps = []
    store.database.connection.set_progress_handler(lambda: steps.append(1), 1)
    saved = store.games.answer(saved.id, saved.version, ["done"])
    saved = store.games.undo(saved.id, saved.version, "round")
    store.games.redo(saved.id, saved.version, "end").to_json()
    store.database.connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.parametrize("a_round", [20, 10**6], ids=["many rounds", "one round"])
def test_a_hundred_times_the_history_is_not_twice_the_work(store, road, a_round):
    short, long = (game_with_history(store, n * WHOLE_EVERY, a_round) for n in (3, 300))
    assert sqlite_steps(store, long) < 2 * sqlite_steps(store, short)


@pytest.mark.parametrize("seed", range(20))
def test_undo_and_redo_reach_what_reading_every_mark_would(seed):
    random = Random(seed)
    marks = [
        Mark(round, phase, "", 0, random.random() < 0.5, False)
        for round in range(3)
        for phase in "cab"
        for _ in range(random.choice([0, 1, 2, 9]))
    ]
    stops = [n for n, mark in enumerate(marks) if not mark.skipped]
    for point, here in enumerate(marks):
        earlier, later = [n for n in stops if n < point], [n for n in stops if n > point]
        undo, redo = reach.undo_targets(marks, point), reach.redo_targets(marks, point)
        for name, fields in {"round": slice(1), "phase": slice(2)}.items():
            alike = [n for n in earlier if marks[n][fields] == marks[earlier[-1]][fields]]
            beyond = [n for n in later if marks[n][fields] != here[fields]] or later[-1:]
            assert [undo[name], redo[name]] == [min(each, default=None) for each in (alike, beyond)]
        assert [undo["start"], undo["decision"]] == (earlier[:1] + earlier[-1:] or [None, None])
        assert [redo["decision"], redo["end"]] == (later[:1] + later[-1:] or [None, None])


def test_a_reply_is_not_spoilt_by_another_screen_that_cuts_the_history_short(store, road):
    saved = store.games.get(game_with_history(store, 200, 20).id)
    other = store.games.undo(saved.id, saved.version, "start")
    store.games.answer(other.id, other.version, ["done"])
    assert saved.to_json()["undo"] == {
        "decision": 198,
        "phase": 180,
        "round": 180,
        "start": 0,
        "skipped": [],
    }
