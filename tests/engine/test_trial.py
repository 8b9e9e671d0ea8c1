"""Trials, on the dice game."""

import pytest

from lonehand.engine import snapshot
from lonehand.engine.setup import Setup
from lonehand.engine.steps import planned
from lonehand.engine.trial import Trial, times_due
from support import pig


def at_a_choice(seed=1):
    game = pig.GAME.start(Setup("pig", "long", seed=seed))
    assert game.question.kind == "push"
    return game


def always_roll(game, question):
    return None if question.chance else "roll"


def test_a_trial_leaves_its_game_alone():
    game = at_a_choice()
    before = snapshot.save(game)
    assert Trial(game).run(always_roll).result is not None
    assert snapshot.save(game) == before


def test_a_trial_learns_nothing_of_the_real_luck():
    game = at_a_choice()
    ends = set()
    for seed in range(10):
        game.setup = game.setup._replace(seed=seed)
        ends.add(repr(Trial(game).run(always_roll).state))
    assert len(ends) == 1


def test_a_trial_can_stop_at_chance():
    game = at_a_choice()
    trial = Trial(game, asks_chance=True).run(always_roll)
    assert trial.question.chance
    assert trial.state == game.state


def test_given_steps_run_alone():
    game = at_a_choice()
    trial = Trial(game, [planned(pig.end_turn)], {"roll": lambda g: None}).run(always_roll)
    assert (trial.state.banked, trial.state.turn) == (game.state.pot, game.state.turn + 1)
    assert trial.result is None


def test_a_trial_goes_on_from_a_halt_without_the_stand_ins_of_the_first():
    halted = Trial(at_a_choice(), stand_ins={"roll": Trial.halt}).run(always_roll)
    assert (times_due(halted, "roll"), times_due(halted, "decide")) == (1, 0)
    assert Trial(halted).run(always_roll).result is not None


def test_a_fault_in_a_step_is_not_taken_for_a_halt():
    with pytest.raises(ZeroDivisionError):
        Trial(at_a_choice(), stand_ins={"roll": lambda g: 1 / 0}).run(always_roll)
