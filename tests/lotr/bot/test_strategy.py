"""What the search bot and the adviser rely on, over random decks and rules on every quest."""

import ast
from pathlib import Path
from pkgutil import resolve_name
from random import Random

import pytest

from lonehand.games.lotr import bot
from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.scenarios import SCENARIOS
from support.card_table import Table
from support.pool_decks import pool_setup
from support.random_decks import random_setup

MOST_DECISIONS = 5000

every_quest = pytest.mark.parametrize("scenario", SCENARIOS)


@every_quest
def test_it_finishes_any_deck(scenario, soak_games):
    player = STRATEGY.player()
    for seed in range(soak_games(4)):
        game = GAME.start(random_setup(scenario, seed))
        game.play(lambda g, q: player(g, q) if g.decisions < MOST_DECISIONS else None)
        assert game.result is not None, f"seed {seed} is stuck at {game.question}"


@pytest.mark.parametrize(("number", "scenario"), list(enumerate(SCENARIOS)))
def test_it_finishes_any_decks_at_a_shared_table(number, scenario, soak_games):
    player = STRATEGY.player()
    for seed in range(soak_games(1)):
        seats = 2 + (number + seed) % 3
        game = GAME.start(random_setup(scenario, seed, seats))
        game.play(lambda g, q: player(g, q) if g.decisions < 4 * MOST_DECISIONS else None)
        assert game.result is not None, f"seed {seed} is stuck at {game.question}"


def test_it_finishes_decks_from_the_whole_pool(soak_games):
    player = STRATEGY.player()
    for seed in range(soak_games(10)):
        game = GAME.start(pool_setup(seed, 1 + seed % 2))
        game.play(lambda g, q: player(g, q) if g.decisions < 2 * MOST_DECISIONS else None)
        assert game.result is not None, f"seed {seed} is stuck at {game.question}"


@every_quest
def test_candidates_are_whole_legal_moves_and_the_first_is_the_bots(scenario, soak_games):
    """Random answers now and then make the bot take over anywhere, in the middle of a set too."""
    for seed in range(100, 100 + soak_games(3)):
        seats = 2 if seed % 3 == 0 else 1
        game, random = GAME.start(random_setup(scenario, seed, seats)), Random(seed)
        while (question := game.question) is not None:
            moves = STRATEGY.candidates(game)
            assert len({move.options for move in moves}) == len(moves) > 0
            assert 0 <= STRATEGY.evaluate(game) <= 1
            for move in moves:
                game.copy().answer_all(move.options)
            if random.random() < 0.15:
                game.answer(random.choice(list(question.options)))
                continue
            by_move, before = game.copy(), game.decisions
            by_move.answer_all(moves[0].options)
            while game.decisions < before + by_move.decisions:
                game.answer(STRATEGY.player()(game, game.question))
            assert game.state.to_json() == by_move.state.to_json(), f"seed {seed}: {moves[0]}"


@every_quest
def test_playing_straight_through_or_afresh_at_each_question_is_the_same_game(scenario):
    through, afresh = (GAME.start(random_setup(scenario, 7)) for _ in range(2))
    through.play(STRATEGY.player())
    while afresh.question is not None:
        afresh.answer(STRATEGY.player()(afresh, afresh.question))
    assert through.state.to_json() == afresh.state.to_json()


def test_a_set_that_is_half_built_is_finished_and_named_whole():
    t = Table(["Éowyn", "Legolas"], staging=["The North Stair"]).begin("quest")
    move = STRATEGY.candidates(t.until("commit").choose("Legolas").game)[0]
    assert move == (("eowyn", "done"), "Quest with Legolas and Éowyn")


def test_a_window_with_nothing_worth_doing_is_not_searched():
    t = Table(["Éowyn"], hand=["Guard of the Citadel"]).begin("travel")
    assert [move.label for move in STRATEGY.candidates(t.game)] == ["Continue"]


def chance(stage, **position):
    party = position.pop("heroes", ["Éowyn", "Aragorn", "Legolas"])
    return STRATEGY.evaluate(Table(party, stage=stage, **position).game)


@pytest.mark.parametrize("stage", [scenario.stages[0][0] for scenario in SCENARIOS.values()])
def test_the_evaluation_knows_better_from_worse(stage):
    plain = chance(stage)
    assert chance(stage, allies=["Faramir"]) > plain
    if PRINTED[stage].quest_points:
        assert chance(stage, progress=1) > plain
    assert chance(stage, threat=45) < plain
    assert chance(stage, engaged=["Wargs"]) < plain
    assert chance(stage, heroes=["Éowyn", "Aragorn"]) < plain


@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("reading", "errand_of", "reading.exhausting_action"),
        ("worth", "GAME", "worth.WHOLE_GAME"),
        ("choices", "TOIL", "choices.PER_HIT_POINT"),
        ("prices", "EVENT", "prices.EVENT_KEPT"),
        ("moves", "listed", "wording.listed"),
        ("purposes", "WINDOWS", "purposes.SUITED_WINDOWS"),
        ("purposes.quest", "KNACK", "purposes.quest.SUITABILITY"),
        ("purposes.register", "BEFORE_BLOW", "windows.Window.BEFORE_ENEMY_DAMAGE"),
    ],
)
def test_a_plug_in_still_finds_a_name_that_has_changed(module, old, new):
    package = "lonehand.games.lotr.bot"
    assert resolve_name(f"{package}.{module}:{old}") is resolve_name(f"{package}.{new}")


def test_nothing_in_the_bot_names_a_card_or_imports_a_pack():
    for path in Path(bot.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        words = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
        assert not words & {*PRINTED, *[card.name for card in PRINTED.values()]}, path
        imported = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        assert not [module for module in imported if ".packs" in module], path
