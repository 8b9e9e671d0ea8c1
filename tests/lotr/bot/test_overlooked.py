"""Search tries what the `rules` bot ignores, unless a trial shows that it does no good."""

from dataclasses import replace

import pytest

from lonehand.games.lotr.abilities import ITSELF
from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.terms import Window
from lonehand.games.lotr.triggers import COMMITS
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND
from lonehand.search.bot import search_move
from lonehand.search.hope import moves_to_rate
from support.card_table import Table
from support.made_up import AN_ENEMY, made_up_ally

PARTY = ["Éowyn", "Aragorn", "Legolas"]


@pytest.fixture
def stranger(monkeypatch):
    yield from made_up_ally(monkeypatch)


def labels(moves):
    return [move.label for move in moves]


def only_after_questing(g, use):
    """A window in which the bot tries nothing."""
    return use.event.trigger == Window.AFTER_QUESTING


def after_questing(stranger, **position):
    t = Table(PARTY, allies=[stranger.code], **position)
    return t.begin("quest").commit("Éowyn").until(Window.AFTER_QUESTING).game


def test_search_finds_the_action_that_saves_the_game(stranger):
    relief = stranger.action("", cost=EXHAUST_IT, when=only_after_questing)
    relief(lambda g, use: change_threat(g, -25, use.card))
    game = after_questing(stranger, threat=49)
    assert labels(STRATEGY.candidates(game)) == ["Continue"]
    assert search_move(game, STRATEGY, 24).label == "Use Stranger"
    assert search_move(game, replace(STRATEGY, overlooked=lambda _: []), 24).label == "Continue"


def test_an_action_that_only_harms_is_pruned(stranger):
    stranger.action("", when=only_after_questing)(lambda g, use: change_threat(g, 1, use.card))
    assert STRATEGY.overlooked(after_questing(stranger)) == []


def test_the_target_is_one_on_which_the_trial_showed_a_gain(stranger):
    @stranger.action("", cost=EXHAUST_IT, target=AN_ENEMY, when=only_after_questing)
    def shoot(g, use):
        deal_damage(g, [use.target], 2 * (use.target.name == "Wolf Rider"), use.card)

    game = after_questing(stranger, engaged=["Hill Troll", "Wolf Rider"])
    assert labels(STRATEGY.overlooked(game)) == ["Use Stranger on Wolf Rider"]
    assert "Use Stranger on Wolf Rider" in labels(moves_to_rate(game, STRATEGY))


@pytest.mark.parametrize(("damage", "tried"), [(1, ["Use Stranger"]), (0, [])])
def test_a_dear_response_is_tried_if_it_does_anything(stranger, damage, tried):
    @stranger.response(COMMITS, ITSELF, cost=Threat(15), limit=ONCE_A_ROUND)
    def jab(g, use):
        deal_damage(g, g.state.all_engaged, damage, use.card)

    t = Table(["Éowyn"], allies=[stranger.code], engaged=["Hill Troll"])
    game = t.begin("quest").commit("Stranger").until("response").game
    assert labels(STRATEGY.candidates(game)) == ["Pass"]
    assert labels(STRATEGY.overlooked(game)) == tried
