"""Random play seldom reaches the flood of Foundations of Stone, so these games are hurried."""

from random import Random

import pytest

from lonehand.engine import snapshot
from lonehand.games import strategy
from lonehand.games.lotr.definition import GAME
from support import soak
from support.pool_decks import pool_setup
from support.random_decks import hopeful_bot


def hurry(game, random):
    """Give the stage its progress, and keep the players alive, by corrections."""
    state = game.state
    if state.quest.printed.quest_points and random.random() < (0.02 if state.apart else 0.1):
        points = state.quest.printed.quest_points - bool(state.apart)
        GAME.correct(game, {"what": "progress", "card": state.quest.id, "value": points})
    elif state.threat > 40 and random.random() < 0.1:
        GAME.correct(game, {"what": "threat", "value": 15})


def play_hurried(seed, seats):
    setup = pool_setup(seed, seats)._replace(scenario="foundations-of-stone")
    game, random, parted = GAME.start(setup), Random(seed), False
    choose = strategy("lotr").player() if seed % 3 == 2 else hopeful_bot(seed)
    for _ in range(soak.MOST_DECISIONS):
        if game.question is None:
            return parted
        GAME.check(game)
        parted |= game.state.apart is not None
        if game.state.apart and random.random() < 0.1:
            saved = soak.position(game)
            game.view()
            game = snapshot.load(GAME, saved)
            assert soak.position(game) == saved
        if game.state.round and game.question.kind in ("action", "commit", "attack", "defend"):
            hurry(game, random)
        if game.question is not None:
            game.answer(choose(game, game.question))
    raise AssertionError(f"stalemate at {game.question!r}")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_parted_players_play_on_to_the_end(seats, soak_games):
    assert sum(play_hurried(seed, seats) for seed in range(soak_games(2)))
