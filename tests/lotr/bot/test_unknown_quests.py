"""A made-up quest, of which the bot has been told nothing and for which nothing was fitted."""

from dataclasses import replace
from itertools import count

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ABILITIES, ANY, TEXTS
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.table import enemies
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.triggers import QUEST_FAILS
from lonehand.games.lotr.vocabulary.costs import Threat
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.goals import AIMS, aim
from lonehand.search.adviser import advise
from lonehand.search.bot import search_move
from support.card_bot import advice, play_phase
from support.card_table import Table, code

NUMBERS = count()
HEROES = ["Éowyn", "Gimli", "Denethor"]


@pytest.fixture
def stage(monkeypatch):
    """Makes a quest of one stage of 8 points. The bot caches, so its code is always new."""
    new = f"made-up-stage-{next(NUMBERS)}"

    def make(*keywords):
        plain = PRINTED[code("Flies and Spiders")]
        printed = replace(plain, code=new, name="Errand", slug="errand", keywords=keywords)
        monkeypatch.setitem(PRINTED, new, printed)
        quest = SCENARIOS["passage-through-mirkwood"]._replace(id=new, stages=((new,),))
        monkeypatch.setitem(SCENARIOS, new, quest)
        return card(new)

    yield make
    del TEXTS[new]
    AIMS.pop(new, None)
    for key in [key for key, ability in ABILITIES.items() if ability.code == new]:
        del ABILITIES[key]


@pytest.mark.parametrize(
    ("keyword", "quester"), [("Battle", "Veteran Axehand"), ("Siege", "Winged Guardian")]
)
def test_it_quests_with_whatever_the_stage_counts(stage, keyword, quester):
    t = Table(["Éowyn"], allies=[quester], stage=stage(keyword).code, progress=7)
    assert quester in advice(t.begin("quest").until("commit"))  # who has no willpower


@pytest.mark.parametrize("keywords", [(), ("Battle",), ("Siege",)])
def test_it_wins(stage, keywords):
    t = Table(HEROES, allies=["Beorn"], stage=stage(*keywords).code)
    game = t.begin("planning").game
    game.play(STRATEGY.player())
    assert game.result.won


def test_it_finds_out_which_enemy_bars_the_way(stage):
    errand = stage()
    errand.constant(aspects.CANNOT_ADVANCE, ANY)(
        lambda g, this, _: any(enemy.name == "Wolf Rider" for enemy in enemies(g))
    )
    t = Table(HEROES, stage=errand.code, progress=8, staging=["Wolf Rider", "Wargs"], threat=9)
    assert [goal_of(t.game).prey(enemy) for enemy in t.state.staging] == [True, False]
    assert advice(t.begin("encounter").until("engage")) == "Engage Wolf Rider"


def test_it_finds_out_that_a_failed_quest_loses(stage):
    errand = stage()
    errand.forced(QUEST_FAILS, ANY)(lambda g, use: lose(g, "the errand failed"))
    t = Table(HEROES, stage=errand.code, staging=["The Brown Lands"], engaged=["Wargs"])
    assert play_phase(t.begin("quest")).result is None


@pytest.mark.parametrize("told", [False, True])
def test_it_pays_for_a_token_only_if_the_quest_says_what_that_is_worth(stage, told):
    errand = stage()
    errand.action(cost=Threat(1), limit=ONCE_A_ROUND)(
        lambda g, use: add_resources(g, use.card, 1, "a rescue")
    )
    if told:
        aim(errand.code, merit=lambda g: 3 * g.state.quest.resources)
    assert play_phase(Table(HEROES, stage=errand.code).begin("planning")).quest.resources == told


def test_search_and_the_hint_tell_moves_apart(stage):
    t = Table(HEROES, stage=stage("Battle").code, staging=["Gladden Fields"], progress=7)
    t.state.threat = 43
    game = t.begin("quest").until("commit").game
    assert 0.01 < STRATEGY.evaluate(game) < 0.99
    assert "gimli" in search_move(game, STRATEGY, playouts=16).options
    best, *_, worst = advise(game, STRATEGY, playouts=16, seconds=60)
    assert best.win_rate > worst.win_rate
