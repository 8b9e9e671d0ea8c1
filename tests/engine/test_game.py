import pytest

from lonehand.engine import luck
from lonehand.engine.errors import BadInput, IllegalOption
from lonehand.engine.events import Note, event_json, sum_text
from lonehand.engine.questions import Result
from lonehand.engine.random_bot import random_bot
from lonehand.engine.setup import Setup
from lonehand.engine.steps import Steps
from support import pig, soak
from support.toy import toy, toy_type

ABC = {"a": "A", "b": "B", "c": "C"}


def note(g, text):
    g.state.notes.append(text)


def two_questions(g):
    first = g.ask("first", "First?", ABC)
    second = g.ask("second", "Second?", {k: v for k, v in ABC.items() if v != first})
    g.state.notes.append(first + second)
    g.emit(Note(first + second))


def choose_then_roll(g):
    letter = g.ask("letter", "Letter?", ABC)
    g.state.notes += [letter, *g.roll("die", "Roll.", 2, "test")]


def set_game(**limits):
    def pick_set(g):
        g.state.notes.append("".join(g.ask_set("set", "Which?", ABC, **limits)))

    return toy(pick_set)


def test_steps_run_in_the_order_scheduled_and_ahead_of_older_ones():
    def outer(g):
        g.then(inner)
        g.then(note, "third")

    def inner(g):
        g.then(note, "first")
        g.then(note, "second")

    assert toy(outer, inner, note).state.notes == ["first", "second", "third"]


def test_a_paused_step_runs_again_and_takes_effect_once():
    game = toy(two_questions)
    game.answer("b")
    assert (game.question.kind, list(game.question.options)) == ("second", ["a", "c"])
    assert game.state.notes == []
    game.answer("c")
    assert (game.state.notes, game.events, game.decisions) == (["BC"], [Note("BC")], 2)


def test_what_a_step_scheduled_before_pausing_is_scheduled_once():
    def eager(g):
        g.then(note, "once")
        g.ask("letter", "Letter?", ABC)

    game = toy(eager, note)
    game.answer("a")
    assert game.state.notes == ["once"]


def test_a_question_with_one_option_answers_itself_and_is_no_decision():
    def forced(g):
        g.state.notes.append(g.ask("letter", "Letter?", {"a": "A"}))

    game = toy(forced)
    assert (game.state.notes, game.decisions) == (["A"], 0)


def test_a_question_with_no_options_is_a_dead_end():
    def stuck(g):
        g.ask("letter", "Letter?", {})

    with pytest.raises(RuntimeError, match="Dead end"):
        toy(stuck)


def test_an_illegal_answer_names_the_options_and_changes_nothing():
    game = toy(two_questions)
    with pytest.raises(IllegalOption, match="Options: a, b, c"):
        game.answer("z")
    assert (game.question.kind, game.answers) == ("first", [])


def test_a_finished_game_has_no_question_and_takes_no_answer():
    game = toy(two_questions)
    game.answer_all(["a", "b", "yes"])
    assert (game.result, game.question, game.options()) == (Result(True, "finished"), None, [])
    with pytest.raises(IllegalOption, match="over"):
        game.answer("yes")


def test_a_set_takes_effect_at_done():
    game = set_game()
    game.answer("c")
    assert (game.question.picked, list(game.question.options)) == (("C",), ["a", "b", "done"])
    assert game.state.notes == []
    game.answer_all(["a", "done"])
    assert game.state.notes == ["CA"]


def test_done_is_not_offered_below_the_least():
    game = set_game(least=2)
    game.answer("a")
    assert list(game.question.options) == ["b", "c"]


@pytest.mark.parametrize("closing", [[], ["done"]])
@pytest.mark.parametrize(
    ("limits", "picks"),
    [({"most": 2}, "ab"), ({}, "abc"), ({"fits": lambda picked, _: not picked}, "b")],
)
def test_a_set_that_can_take_no_more_closes_with_or_without_done(limits, picks, closing):
    game = set_game(**limits)
    game.answer_all([*picks, *closing])
    assert (game.state.notes, game.question.kind) == ([picks.upper()], "rest")


def test_a_set_that_must_take_everything_is_not_asked():
    game = set_game(least=3)
    assert (game.question.kind, game.state.notes) == ("rest", ["ABC"])


@pytest.mark.parametrize("run", [["a"], ["a", "b"], ["a", "b", "done"]])
def test_a_run_may_name_a_member_that_went_unasked(run):
    game = set_game(least=2, fits=lambda picked, option: option != "C")
    game.answer_all(run)
    assert (game.question.kind, game.state.notes) == ("rest", ["AB"])


def test_a_spare_done_never_closes_the_next_set():
    def two_sets(g):
        first = g.ask_set("one", "First?", ABC, most=1)
        g.state.notes += [first, g.ask_set("two", "Second?", ABC)]

    game = toy(two_sets)
    game.answer_all(["a", "done"])
    assert game.question.kind == "two"
    game = toy(two_sets)
    game.answer_all(["a", "done", "b", "done"])
    assert game.state.notes == [["A"], ["B"]]


def test_a_run_of_answers_never_continues_past_chance():
    with pytest.raises(IllegalOption, match="after a roll"):
        toy(choose_then_roll).answer_all(["a", "yes"])
    with pytest.raises(IllegalOption, match="after a roll"):
        toy(choose_then_roll, table=("die",)).answer_all(["a", "1-2", "yes"])


def test_a_table_supplies_its_own_dice():
    game = toy(choose_then_roll, table=("die",))
    game.answer("a")
    assert (game.question.chance, len(game.question.options)) == (True, 36)
    game.answer("6-2")
    assert (game.state.notes, game.decisions, game.chances) == (["A", 6, 2], 1, 1)


def test_a_preview_stops_before_chance_and_leaves_the_game_alone():
    game = toy(choose_then_roll, seed=77)
    preview = game.preview(["b"])
    assert (preview.question.chance, preview.state.notes, preview.setup.seed) == (True, [], 0)
    assert game.question.kind == "letter"


def test_a_copy_goes_its_own_way_from_the_middle_of_a_step():
    game = toy(two_questions)
    game.answer("a")
    twin = game.copy()
    twin.answer("b")
    game.answer("c")
    assert (twin.state.notes, game.state.notes) == (["AB"], ["AC"])


def test_copying_inside_a_step_raises():
    with pytest.raises(RuntimeError, match="inside a step"):
        toy(two_questions).play(lambda game, question: game.copy())


def test_taking_a_choice_back_never_changes_the_roll():
    game = toy(choose_then_roll, seed=5)
    twin = game.copy()
    game.answer("a")
    twin.answer("b")
    assert game.state.notes[1:] == twin.state.notes[1:]


def test_an_imagined_game_has_its_own_luck_and_no_table():
    imagined = toy(choose_then_roll, seed=5, table=("die",)).imagine(9)
    real = toy(choose_then_roll, seed=9)
    for game in (imagined, real):
        game.answer("a")
    assert imagined.state.notes == real.state.notes


def test_a_bot_may_hand_the_game_back_in_the_middle_of_a_step():
    game = toy(two_questions)
    game.play(lambda _, question: "c" if question.kind == "first" else None)
    game.answer("a")
    assert (game.state.notes, game.decisions) == (["CA"], 2)


def test_a_bot_cannot_give_an_illegal_answer():
    with pytest.raises(RuntimeError, match="The bot answered"):
        toy(two_questions).play(lambda *_: "z")


def test_an_interruption_runs_first_and_the_question_is_asked_afresh():
    game = toy(two_questions, note)
    game.answer("a")
    game.interrupt(note, "corrected")
    assert (game.state.notes, game.question.kind) == (["corrected"], "first")


def test_an_unknown_kind_of_chance_is_refused():
    with pytest.raises(BadInput, match="Did you mean 'deck'"):
        toy(two_questions, table=("decks",))


def test_two_modules_cannot_share_a_step_name():
    def roll(g):
        pass

    steps = Steps()
    steps.register(pig.roll)
    with pytest.raises(ValueError, match="already taken"):
        steps.register(roll)


def test_dice_are_fair_and_independent():
    from scipy.stats import chisquare

    rolls = [luck.dice(seed, f"turn {turn}", 2) for seed in range(60) for turn in range(60)]
    assert chisquare([rolls.count(faces) for faces in luck.handfuls(2).values()]).pvalue > 0.001


def test_luck_is_the_published_hash_of_seed_and_key():
    # `printf '7|key' | b2sum` begins with these four bytes.
    assert luck.numbers(7, "key")[0].to_bytes(4, "little").hex() == "c266c264"


def test_events_explain_themselves():
    assert sum_text([("Hill Troll", 6), ("Gimli", -2)]) == "Hill Troll 6 − Gimli 2"
    assert event_json(Note("Hm.")) == {"type": "note", "message": "Hm.", "text": "Hm."}


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_keeps_the_contract_inline_paused_and_at_a_table(seed):
    setup = Setup("pig", seed=seed)
    soak.play_checked(pig.GAME, setup, audit=True)
    soak.assert_reloading_changes_nothing(pig.GAME, setup)
    rolled, table = soak.feed_to_table(pig.GAME, setup)
    assert (table.state, table.result) == (rolled.state, rolled.result)


def test_the_audit_catches_a_step_that_changes_the_state_before_it_asks():
    def hasty(g):
        g.state.notes.append("too soon")
        g.ask("letter", "Letter?", ABC)

    game_type = toy_type(hasty)
    game = game_type.deal(*game_type.resolve(Setup("pig")))
    soak.Auditor(game)
    with pytest.raises(AssertionError, match="changes the state"):
        game.play(random_bot(0))
