"""Random battles of every scenario, with house rules, upgrades and special rules on and off."""

from contextlib import suppress
from random import Random

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.random_bot import random_bot
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.corrections import CHANGES
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.scenarios.dealing import Dealing
from lonehand.games.sodam.skirmish.actions import move_option
from lonehand.games.sodam.skirmish.grid import xy
from lonehand.games.sodam.skirmish.routes import approach, route
from support.soak import assert_reloading_changes_nothing, feed_to_table, play_checked, position
from support.varied_battles import SCENARIOS, varied

SHORT = "turn-limit.per_tile=1"


def bold_bot(seed):
    """Random, but it seldom idles, so that short battles see fighting."""
    choose = random_bot(seed)

    def bold(game, question):
        option = choose(game, question)
        return choose(game, question) if option in ("end", "end-turn", "hold") else option

    return bold


def headlong(game, question):
    """Makes for the goal by the shortest route and strikes whatever it meets."""
    state, options = game.state, question.options
    if question.kind != "action" or question.enemy:
        return next((o for o in ("by-card", "2") if o in options), next(iter(options)))
    for option in options:
        if option.startswith(("stand", "attack", "shoot")):
            return option
    board, dwarf = state.board, state.actor
    goal = (
        board.goal
        or [
            square for goblin in state.enemies(dwarf) for square in board.contacts(state.at[goblin])
        ]
        or [square for tile in state.facedown for square in board.floors[tile]]
    )
    leg = (route(game, dwarf, goal, 12) or [approach(game, dwarf, goal)])[0]
    option = leg and not state.standing_foes(dwarf) and move_option(leg.square)
    return option if option in options else "end"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_battles_end(scenario, soak_games):
    for seed in range(soak_games(24)):
        play_checked(GAME, varied(scenario, seed))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_scenario_can_be_won(scenario):
    setups = (Setup("sodam", scenario, ("turn-limit.per_tile=20",), seed) for seed in range(10))
    assert any(play_checked(GAME, setup, bot=headlong).result.won for setup in setups)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_steps_ask_before_they_change_anything(scenario, soak_games):
    for seed in range(soak_games(200) // 100):
        play_checked(GAME, varied(scenario, seed, SHORT), audit=True, bot=bold_bot(seed))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_reloading_at_every_question_changes_nothing(scenario):
    assert_reloading_changes_nothing(GAME, varied(scenario, 1, SHORT))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_table_given_the_same_dice_and_cards_reaches_the_same_position(scenario, soak_games):
    for seed in range(soak_games(200) // 100):
        rolled, table = feed_to_table(GAME, varied(scenario, seed, "turn-limit"))
        rolled.state.forget_hidden()
        assert position(table)["state"] == position(rolled)["state"]
        told = [event for event in table.events if not isinstance(event, Dealing)]
        assert (table.result, told) == (rolled.result, rolled.events)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_any_correction_or_word_at_any_question_leaves_a_sound_battle(scenario, soak_games):
    for seed in range(soak_games(200) // 50):
        game = GAME.start(
            varied(scenario, seed, "turn-limit")._replace(table=(*GAME.chance_kinds,))
        )
        choose, random = bold_bot(seed), Random(seed)
        while game.question is not None:
            state = game.state
            if state.figures and random.random() < 0.1:
                change = {
                    "type": random.choice(CHANGES),
                    "figure": random.choice([None, *[figure.id for figure in state.figures]]),
                    "profile": random.choice(list(built_in().profiles)),
                    "wounds": random.randrange(4),
                    "square": xy(random.choice(list(state.board.terrain))),
                }
                with suppress(BadInput):
                    GAME.correct(game, change)
            else:
                option = choose(game, game.question)
                assert GAME.describe(game, game.question, option).label
                game.answer(option)
            GAME.check(game)
        assert all(event.text() for event in game.events)


def test_a_bots_copy_and_the_view_hold_no_facedown_card():
    first, second = (GAME.start(Setup("sodam", seed=4)) for _ in range(2))
    second.state.deck.settle(second)
    assert first.view() == second.view()
    assert position(first.imagine(1)) == position(second.imagine(1))
