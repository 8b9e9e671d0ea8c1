"""Ticks on what a real table has to copy."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.store.errors import Stale


@pytest.fixture
def saved(store):
    """A goblin turn has just been played."""
    game = store.games.create(Setup("sodam", "pursuit", seed=1, table=("initiative",)))
    for option in ("1-6", "ready"):
        game = store.games.answer(game.id, game.version, [option])
    return game


def listed(saved):
    return [event["text"] for event in saved.events if "listed" in event]


def ticked(saved):
    events = [event for event in saved.events if "listed" in event]
    return [place for place, event in enumerate(events) if event.get("done")]


def test_a_tick_is_kept_and_is_no_move(store, saved):
    after = store.games.tick_off(saved.id, saved.version, [0, 2])
    assert (ticked(store.games.get(saved.id)), after.point) == ([0, 2], saved.point)
    assert ticked(store.games.tick_off(saved.id, after.version, [0])) == [0]
    with pytest.raises(Stale):
        store.games.tick_off(saved.id, after.version, [1])


def test_setting_the_table_right_keeps_the_list_and_a_move_starts_another(store, saved):
    games, before = store.games, listed(saved)
    saved = games.tick_off(saved.id, saved.version, [1])
    saved = games.correct(saved.id, saved.version, {"type": "fell", "figure": "murin"})
    saved = games.set_supply(saved.id, saved.version, ["encounter"])
    assert (listed(saved)[:-2], ticked(saved)) == (before, [1])
    assert listed(saved)[-1] == "From here on you supply which encounter card is turned."
    saved = games.answer(saved.id, saved.version, [next(iter(saved.game.question.options))])
    assert ticked(saved) == []
    assert before[1] not in listed(saved)


def test_going_on_after_held_corrections_keeps_the_list(store, saved):
    games = store.games
    saved = games.undo(saved.id, saved.version)
    saved = games.set_supply(saved.id, saved.version, ["goblin-activation"])
    saved = games.answer(saved.id, saved.version, ["ready"])
    before, rolling = listed(saved), saved.game.state.figures[saved.game.question.about.figure]
    change = {"type": "remove", "figure": rolling.id}
    saved = games.correct(saved.id, saved.version, change, hold=True)
    saved = games.answer(saved.id, saved.version, ["resume"])
    assert listed(saved)[: len(before)] == before


def test_redo_keeps_the_ticks_and_a_move_made_afresh_has_none(store, saved):
    games = store.games
    saved = games.tick_off(saved.id, saved.version, [1])
    saved = games.redo(saved.id, games.undo(saved.id, saved.version).version)
    assert ticked(saved) == [1]
    saved = games.answer(saved.id, games.undo(saved.id, saved.version).version, ["ready"])
    assert ticked(saved) == []


@pytest.mark.parametrize("place", [-1, 10**6])
def test_only_a_listed_event_takes_a_tick(store, saved, place):
    with pytest.raises(BadInput, match=f"Event {place} cannot be ticked off"):
        store.games.tick_off(saved.id, saved.version, [place])
