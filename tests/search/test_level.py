"""A hint's figures hold even where the game's evaluation is far out."""

from dataclasses import replace
from statistics import fmean

import pytest

from lonehand.engine.questions import Move
from lonehand.search.adviser import advise
from lonehand.search.level import GUESS_COUNTS_AS, levelled
from support import pig


def errors(strategy, **options):
    found = []
    for chances in range(20):
        game = pig.position(turn=1, pot=4, **options)
        game.chances = chances
        best = advise(game, strategy, 160, 60)[0]
        chance = pig.chance_now(game, *best.options)
        found.append(best.win_rate - (1 - chance if options else chance))
    return found


@pytest.mark.parametrize("options", [{}, {"options": {"rival": True}}])
def test_games_played_to_the_end_correct_a_rosy_evaluation(options):
    rosy = replace(pig.STRATEGY, evaluate=lambda game: 0.5 + pig.STRATEGY.evaluate(game) / 2)
    assert abs(fmean(errors(rosy, **options))) > 0.2
    assert abs(fmean(errors(replace(rosy, finishes=40), **options))) < 0.08


def test_a_certain_loss_stays_at_nothing():
    game = pig.position(turn=3, banked=8, pot=9)
    roll, bank = advise(game, replace(pig.STRATEGY, finishes=40), 160, 60)
    assert (bank.label, bank.win_rate) == ("Bank", 0)
    assert roll.ci95[0] < pig.chance_now(game, "roll") < roll.ci95[1]


def test_a_game_that_is_being_played_out_stops_when_time_is_up():
    clock = iter([False, True, True])  # one game is begun, and cut off at its first question
    strategy = replace(pig.STRATEGY, evaluate=lambda game: 1.0)
    level = levelled(pig.position(turn=1, pot=4), strategy, Move((), ""), 0.0, 40, clock.__next__)
    assert level == (1 / level.games, GUESS_COUNTS_AS + 1)
