"""Whatever an author writes, a game stays sound and ends: for bots, saves and a real table."""

import json
import random

import pytest

from lonehand import games
from lonehand.engine import snapshot
from lonehand.engine.setup import Setup
from lonehand.games.workshop import phrasebook
from support.soak import assert_reloading_changes_nothing, feed_to_table, play_checked
from support.workshop import clause, random_clause, written

PARTNERS = ["defenders-of-gondor", "dwarves-of-durin", "elves-of-lorien"]


def random_setup(game, seed):
    """Consecutive seeds go through every effect, and one to four seats."""
    rng, book = random.Random(seed), phrasebook(game)
    kinds = [kind for kind in book.effects if kind != "four-heroes"]
    chosen = [kinds[(5 * seed + place) % len(kinds)] for place in range(5)]
    rules = written(*[random_clause(rng, book, kind) for kind in chosen], game=game)
    scenario = rng.choice(games.game_type(game).scenarios[:5]).id
    options = {"tiles": 3} if game == "sodam" else {"partners": PARTNERS[: seed % 4]}
    return Setup(game, scenario, rules, seed, options=options)


@pytest.mark.parametrize("game", games.NAMES)
def test_random_rules_under_random_play(game, soak_games):
    for seed in range(soak_games(4)):
        play_checked(games.game_type(game), random_setup(game, seed), audit=seed < 2)


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("seed", [0, 3])
def test_the_rules_bot_plays_under_random_rules(game, seed):
    bot = games.strategy(game).player()
    assert play_checked(games.game_type(game), random_setup(game, seed), bot=bot).result


@pytest.mark.parametrize("game", games.NAMES)
def test_a_save_carries_the_rule_and_a_real_table_plays_the_same_game(game):
    game_type, setup = games.game_type(game), random_setup(game, 0)
    assert_reloading_changes_nothing(game_type, setup)
    rolled, table = feed_to_table(game_type, random_setup(game, 1))
    assert (table.result, table.rule_uses) == (rolled.result, rolled.rule_uses)


def test_a_rule_that_takes_every_danger_away_cannot_keep_a_game_going():
    rules = written(
        clause("reveal", "staging", cards=-3),
        clause("threat", "refresh", amount=-10),
        clause("enemy-stat", "always", stat="attack", amount=-5),
    )

    def idle(game, question):
        return next(o for o in ("pass", "done", *question.options) if o in question.options)

    game = play_checked(
        games.game_type("lotr"), Setup("lotr", rules=(*rules, "no-shadows")), bot=idle
    )
    assert not game.result.won
    assert 100 < game.state.round <= 150


def test_a_damaged_definition_is_refused_by_name():
    game = games.game_type("lotr").start(
        Setup("lotr", rules=written(clause("draw", "quest", cards=1)))
    )
    saved = json.loads(json.dumps(snapshot.save(game)).replace('cards\\":1', 'cards\\":999999'))
    with pytest.raises(ValueError, match=r"'trial'.*from 0 to 6"):
        games.load_game(saved)
