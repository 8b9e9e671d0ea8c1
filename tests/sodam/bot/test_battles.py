"""The bot through whole battles, whatever the rules, the band and the enemy."""

from random import Random

import pytest

from lonehand.engine.random_bot import random_bot
from lonehand.engine.setup import Setup
from lonehand.games.sodam.bot.strategy import STRATEGY
from lonehand.games.sodam.definition import GAME
from support.dungeons import RATFOLK, awkward_tiles, pack
from support.soak import play_checked, position
from support.varied_battles import SCENARIOS, varied


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_finishes_under_random_house_rules(scenario, soak_games):
    for number in range(soak_games(6)):
        game = play_checked(GAME, varied(scenario, 2 * number + 1), bot=STRATEGY.player())
        assert game.result.cause != "the band withdrew"


@pytest.mark.parametrize(
    "content", [awkward_tiles(0), pack(RATFOLK.read_text(encoding="utf-8"))], ids=["tiles", "foes"]
)
def test_it_finishes_with_a_players_pack(content, soak_games):
    for seed in range(soak_games(3)):
        setup = Setup("sodam", seed=seed, options={"content": content})
        assert play_checked(GAME, setup, bot=STRATEGY.player()).result.cause != "the band withdrew"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_first_candidate_is_the_bots_own_move(scenario):
    inline, by_moves = (GAME.start(varied(scenario, 3)) for _ in range(2))
    inline.play(STRATEGY.player())
    while by_moves.question is not None:
        by_moves.answer_all(STRATEGY.candidates(by_moves)[0].options)
    assert position(by_moves) == position(inline)


@pytest.mark.parametrize("table", [False, True], ids=["screen", "table"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_takes_over_from_a_careless_player_at_any_question(scenario, table, soak_games):
    for number in range(soak_games(1)):
        setup = varied(scenario, 2 * number + 5, "turn-limit.per_tile=2")
        game = GAME.start(setup._replace(table=tuple(GAME.chance_kinds) * table))
        careless, random = random_bot(number), Random(number)
        while (question := game.question) is not None:
            if question.chance or random.random() < 0.4:
                game.answer(careless(game, question))
                continue
            before = position(game)
            moves = STRATEGY.candidates(game)
            assert 0 <= STRATEGY.evaluate(game) <= 1
            assert position(game) == before
            assert len({move.label for move in moves}) == len(moves)
            for move in moves:
                assert not move.options[0].startswith("word-")
                game.copy().answer_all(move.options)
            game.answer_all(random.choice(moves).options)


def test_handed_the_command_it_plays_the_goblins_as_it_does_in_the_lab():
    inline, handed = (GAME.start(Setup("sodam", "break-out", seed=5)) for _ in range(2))
    inline.play(STRATEGY.player())
    dwarves, answered = STRATEGY.player(), 0
    while (question := handed.question) is not None:
        routine = GAME.routine(handed, {"goblins": "bot"})
        assert (routine is not None) == question.enemy
        answered += question.enemy
        handed.answer(routine or dwarves(handed, question))
    assert answered
    assert position(handed) == position(inline)
