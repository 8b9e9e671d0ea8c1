from dataclasses import replace
from itertools import product

import pytest
from scipy.stats import binom, norm

from lonehand.engine.questions import Move
from lonehand.search.adviser import advise, mean_interval
from lonehand.search.bot import search_move
from lonehand.search.race import race
from support import pig

ROLL, BANK = Move(("roll",), "Roll"), Move(("bank",), "Bank")
# On the last turn banking loses for certain, and the timid `rules` bot banks.
LAST_CHANCE = {"turn": 3, "banked": 8, "pot": 9}


def offering(*moves):
    return replace(pig.STRATEGY, candidates=lambda game: list(moves))


def test_search_overrules_a_bad_move():
    game = pig.position(**LAST_CHANCE)
    assert pig.STRATEGY.candidates(game)[0] == BANK
    assert search_move(game, pig.STRATEGY) == ROLL
    assert (game.state.pot, game.question.kind) == (9, "push")


def test_search_plays_for_the_enemy_on_the_enemys_questions():
    game = pig.position(options={"rival": True}, **LAST_CHANCE)
    assert search_move(game, offering(ROLL, BANK)) == BANK


def test_search_seldom_overrules_a_good_move_and_mostly_mends_a_bad_one():
    spoilt, mended = [], []
    for turn, banked, pot in product((1, 2, 3), (0, 4, 8), range(2, 12)):
        game = pig.position(turn=turn, banked=banked, pot=pot)
        game.chances = 100 * turn + 12 * banked + pot  # other playouts in each position
        own, other = pig.STRATEGY.candidates(game)
        gain = pig.chance_now(game, *other.options) - pig.chance_now(game, *own.options)
        overruled = search_move(game, pig.STRATEGY, 120) == other
        if gain <= 0:
            spoilt.append(overruled)
        elif gain > 0.15:
            mended.append(overruled)
    assert sum(spoilt) <= binom.ppf(0.95, len(spoilt), 0.05)
    assert sum(mended) >= 0.8 * len(mended) > 0


def test_one_playout_each_is_never_beyond_noise():
    assert search_move(pig.position(**LAST_CHANCE), pig.STRATEGY, playouts=2) == BANK


def test_moves_share_their_luck_and_the_budget_is_kept():
    twins = [ROLL, ROLL._replace(label="Roll again")]
    first, second = race(pig.position(pot=2), pig.STRATEGY, twins, 41, lambda _: False)
    assert first.values == second.values
    assert len(first.values) == 20
    assert len(set(first.values)) > 1


def test_playouts_go_to_the_moves_still_in_contention():
    game = pig.position(turn=3, banked=9, pot=9)
    bank, roll = race(game, pig.STRATEGY, [BANK, ROLL], 100, lambda _: False)
    assert len(bank.values) <= 12
    assert len(bank.values) + len(roll.values) == 100


def test_playouts_stop_at_the_horizon():
    turns = []
    strategy = replace(pig.STRATEGY, evaluate=lambda game: turns.append(game.state.turn) or 0.5)
    race(pig.position(pot=2), strategy, [BANK], 50, lambda _: False)
    assert min(turns) == 2
    assert turns.count(2) > 35  # all but those that open the second turn with a one


def test_a_move_that_only_a_real_table_offers_is_left_out():
    strategy = offering(BANK, Move(("not-there",), "Not there"), ROLL)
    game = pig.position(table=("die",), **LAST_CHANCE)
    assert [advice.label for advice in advise(game, strategy, 60, 60)] == ["Roll", "Bank"]


def test_the_seed_of_the_game_changes_no_advice():
    advice = [advise(pig.position(seed, pot=6), pig.STRATEGY, 60, 60) for seed in range(4)]
    assert all(other == advice[0] for other in advice)


def test_the_advisers_intervals_hold_the_true_chance():
    held = []
    for turn, pot, chances in product((1, 2, 3), (3, 7, 11), range(12)):
        game = pig.position(turn=turn, banked=4 * turn - 4, pot=pot)
        game.chances = 1000 * turn + 20 * pot + chances
        ranking = advise(game, pig.STRATEGY, 120, 60)
        assert ranking[0].win_rate >= ranking[1].win_rate
        for advice in ranking:
            low, high = advice.ci95
            assert 0 <= low <= advice.win_rate <= high <= 1
            held.append(low <= pig.chance_now(game, *advice.options) <= high)
    assert sum(held) >= 0.93 * len(held)


def test_the_adviser_says_which_moves_are_too_close_to_call():
    strategy = offering(BANK, ROLL, ROLL._replace(label="Roll again"))
    ranking = advise(pig.position(**LAST_CHANCE), strategy, 200, 60)
    assert [(a.label, a.close) for a in ranking] == [
        ("Roll", False),
        ("Roll again", True),
        ("Bank", False),
    ]


def test_the_adviser_out_of_time_still_ranks_every_move_and_admits_its_doubt():
    ranking = advise(pig.position(pot=4), pig.STRATEGY, seconds=-1)
    assert [advice.playouts for advice in ranking] == [1, 1]
    assert ranking[1].close
    assert all(high - low > 0.7 for low, high in (advice.ci95 for advice in ranking))


def test_there_is_no_advice_on_chance_or_after_the_end():
    game = pig.position(table=("die",), **LAST_CHANCE)
    game.answer("roll")
    assert advise(game, pig.STRATEGY) == []
    game.answer("1")
    assert advise(game, pig.STRATEGY) == []


def test_on_wins_and_losses_the_interval_is_that_of_agresti_and_coull():
    z2 = norm.ppf(0.975) ** 2
    rate = (7 + z2 / 2) / (20 + z2)
    expected = norm.interval(0.95, rate, (rate * (1 - rate) / (20 + z2)) ** 0.5)
    assert mean_interval([1.0] * 7 + [0.0] * 13) == pytest.approx(expected)


def test_few_playouts_go_on_a_question_at_which_little_is_at_stake():
    judged = []

    def hair_ahead_after_rolling(game):
        judged.append(game)
        return 0.5 + 0.001 * (game.state.banked != 2)

    strategy = replace(offering(BANK, ROLL), evaluate=hair_ahead_after_rolling, slight=0.01)
    assert search_move(pig.position(pot=2), strategy, 200) == BANK
    assert 0 < len(judged) <= 8
    assert search_move(pig.position(pot=2), replace(strategy, slight=0.0), 200) == ROLL
