from dataclasses import replace

import pytest

from lonehand.engine import snapshot
from lonehand.engine.errors import BadSave
from lonehand.engine.setup import Setup
from support import pig
from support.soak import position
from support.toy import toy, toy_type


def asking(*questions):
    """A step that asks these (kind, options) in turn. Every version has the same name."""

    def ask(g):
        answers = [g.ask(kind, "Which?", {o: o for o in options}) for kind, options in questions]
        g.state.notes += answers

    return ask


QUESTIONS = ("one", "ab"), ("two", "cd"), ("three", "ef")


@pytest.fixture
def saved():
    game = toy(asking(*QUESTIONS))
    game.answer_all(["b", "c"])
    return position(game)


def test_a_game_reopens_in_the_middle_of_a_step(saved):
    game = snapshot.load(toy_type(asking(*QUESTIONS)), saved)
    game.answer("f")
    assert game.state.notes == ["b", "c", "f"]


@pytest.mark.parametrize(
    ("questions", "kept", "asked"),
    [
        ((("one", "ab"), ("two", "dx"), ("three", "ef")), [("one", "b")], "two"),
        ((("one", "ax"), ("two", "cd"), ("three", "ef")), [], "one"),
        ((("one", "ab"), ("new", "cd"), ("two", "cd")), [("one", "b")], "new"),
    ],
)
def test_answers_are_dropped_from_the_first_that_no_longer_fits(saved, questions, kept, asked):
    game = snapshot.load(toy_type(asking(*questions)), saved)
    assert (game.answers, game.question.kind) == (kept, asked)


def test_answers_left_over_by_a_shorter_step_reach_no_other(saved):
    saved["answers"][1] = ["rest", "yes"]
    game = snapshot.load(toy_type(asking(("one", "ab"))), saved)
    assert (game.state.notes, game.question.kind) == (["b"], "rest")


def test_the_arguments_of_a_step_come_back_as_tuples():
    def first(g):
        g.then(second, ("a", (1, 2)))

    def second(g, nested):
        g.ask("kind", "Which?", {"a": 1, "b": 2})

    game = snapshot.load(toy_type(first, second), position(toy(first, second)))
    assert game.stack[-1] == ("second", (("a", (1, 2)),))


def test_migrations_run_in_order(saved):
    def noting(text):
        return lambda d: {**d, "state": {**d["state"], "notes": [*d["state"]["notes"], text]}}

    newer = replace(toy_type(asking(*QUESTIONS)), migrations=[noting("sooner"), noting("later")])
    game = snapshot.load(newer, saved)
    assert (game.state.notes, position(game)["format"]) == (["sooner", "later"], 3)
    assert snapshot.load(newer, {**saved, "format": 2}).state.notes == ["later"]


def test_a_save_keeps_its_settings_and_its_result():
    game = pig.GAME.start(Setup("pig", rules=("handicap",)))
    game.play(lambda *_: "bank")
    saved = position(game)
    assert saved["setup"]["rules"] == ["handicap.points=5"]
    assert snapshot.load(pig.GAME, saved).result == game.result


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("format", 999, "newer release"),
        ("format", "one", "damaged"),
        ("format", 0, "damaged"),
        ("stack", [["gone", []]], "the step 'gone'"),
        ("stack", [], "damaged"),
        ("state", {}, "damaged"),
        ("setup", Setup("pig", rules=("mine.x=1",)).to_json(), "'mine', which is not loaded"),
        ("setup", Setup("pig", rules=("handicap.points=99",)).to_json(), "from 0 to 20"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(saved, key, value, message):
    with pytest.raises(BadSave, match=message):
        snapshot.load(toy_type(asking(*QUESTIONS)), {**saved, key: value})
