"""The review, on a game whose exact chances are known."""

import pytest

from lonehand.engine.setup import Setup
from lonehand.lab.review import review_json, reviewed
from lonehand.store.reviewing import record_of
from support import pig

pytestmark = pytest.mark.usefixtures("dice_game")
MOVES = ("roll", "bank")


def played(store, seed, choose):
    """A finished game, and what each decision really cost."""
    saved, costs = store.games.create(Setup("pig", seed=seed)), {}
    while saved.game.result is None:
        chances = {move: pig.chance_now(saved.game, move) for move in MOVES}
        move = choose(chances, key=chances.get)
        costs[saved.point] = max(chances.values()) - chances[move]
        saved = store.games.answer(saved.id, saved.version, [move])
    return saved, costs


def review_of(store, saved, progress=int):
    record = record_of(store, saved)
    return review_json(record, reviewed(record, progress))


def test_faultless_games_have_nothing_marked(store):
    reviews = [review_of(store, played(store, seed, max)[0]) for seed in range(8)]
    assert sum(review["decisions"] for review in reviews) > 25
    assert [review["mistakes"] for review in reviews] == [[]] * 8


def test_blunders_are_marked_dearest_first_at_what_they_really_cost(store):
    held = []
    for seed in range(8):
        saved, costs = played(store, seed, min)
        marked = review_of(store, saved)["mistakes"]
        shown = [mistake["cost"] for mistake in marked]
        assert shown == sorted(shown, reverse=True)
        assert len(marked) <= 3
        assert marked or max(costs.values(), default=0) < 0.15
        held += [m["ci95"][0] <= costs[m["point"]] <= m["ci95"][1] for m in marked]
    assert sum(held) >= 0.85 * len(held) > 6


def test_progress_only_rises_and_each_round_is_rated(store):
    saved, shares = played(store, 1, min)[0], []
    review = review_of(store, saved, shares.append)
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1
    asked_in = {mark.round for mark in saved.marks[: saved.point]}
    assert [row["round"] for row in review["rounds"]] == sorted(asked_in)
