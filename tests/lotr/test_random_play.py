"""Random decks, random switches and random choices, on every quest."""

from random import Random

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.random_bot import random_bot
from lonehand.games.lotr import corrections
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.scenarios import SCENARIOS
from support import soak
from support.random_decks import hopeful_bot, random_setup


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_games_end_without_a_fault(scenario, soak_games):
    for seed in range(soak_games(20)):
        bot = hopeful_bot(seed) if seed % 2 else None
        soak.play_checked(GAME, random_setup(scenario, seed), audit=seed % 10 < 2, bot=bot)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_games_of_several_players_end_without_a_fault(scenario, seats, soak_games):
    for seed in range(soak_games(4)):
        bot = hopeful_bot(seed) if seed % 2 else None
        setup = random_setup(scenario, seed, seats)
        soak.play_checked(GAME, setup, audit=seed % 25 == seats, bot=bot)


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(SCENARIOS)))
def test_a_shared_game_survives_reloading_and_plays_the_same_at_a_real_table(seed, scenario):
    setup = random_setup(scenario, seed, 2 + seed % 2)
    soak.assert_reloading_changes_nothing(GAME, setup)
    rolled, table = map(_visible_position, soak.feed_to_table(GAME, setup, hopeful_bot(seed)))
    assert rolled == table


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_game_reloaded_at_every_question_ends_like_the_unbroken_one(scenario, soak_games):
    for seed in range(soak_games(20) // 20):
        soak.assert_reloading_changes_nothing(GAME, random_setup(scenario, seed))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_real_table_given_the_same_cards_reaches_the_same_position(scenario, soak_games):
    for seed in range(soak_games(20) // 10):
        games = soak.feed_to_table(GAME, random_setup(scenario, seed), hopeful_bot(seed))
        rolled, table = (_visible_position(game) for game in games)
        assert rolled == table


def _visible_position(game):
    game.state.forget_hidden()
    # It only keys luck, and skips a facedown card that a shuffle has given its identity.
    for deck in (game.state.encounter_deck, *game.state.decks.values()):
        deck.tally.clear()
    return game.result, game.state.to_json()


def _random_correction(game, random):
    state = game.state
    card, host = random.choices(list(state.cards), k=2)
    place = random.choice(sorted({*sum(corrections.DESTINATIONS.values(), ())}))
    code = random.choice(state.deck.slots + state.encounter_deck.slots)[0]
    source = random.choice(corrections.SOURCES)
    what = random.choice(corrections.TOKEN_KINDS + corrections.FLAGS)
    return random.choice(
        [
            {"what": "threat", "value": random.randint(0, 35)},
            {"what": what, "card": card, "value": random.choice((0, 1, 1, 4, 12))},
            {"what": "progress", "card": state.quest.id, "value": 16},
            {"what": "move", "card": card, "to": place, "host": host},
            {"what": "move", "code": code, "from": source, "to": place, "host": host},
            {"what": "move", "code": code, "from": "deck", "to": "party"},
        ]
    )


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_correction_at_any_question_leaves_a_game_that_plays_on(scenario, soak_games):
    applied = 0
    for seed in range(soak_games(20) // 5):
        random, choose = Random(seed), random_bot(seed)
        table = tuple(GAME.chance_kinds) if seed % 2 else ()
        game = GAME.start(random_setup(scenario, seed)._replace(table=table))
        while game.result is None:
            GAME.check(game)
            if game.state.round and random.random() < 0.4:
                before = game.state.copy()
                try:
                    GAME.correct(game, _random_correction(game, random))
                    applied += 1
                except BadInput:
                    assert game.state.to_json() == before.to_json()
            else:
                game.answer(choose(game, game.question))
    assert applied
