"""What a hint rates, and what "play for me" will not do."""

import pytest

from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.lab.advice import _choose
from lonehand.search.adviser import advise
from lonehand.search.hope import moves_to_rate
from support.card_table import Table
from support.random_decks import hopeful_bot, random_setup


def rhosgobel(heroes, progress, wounds, **position):
    table = Table(heroes, allies=["Wilyador"], stage="02061", progress=progress, **position)
    return table.set("Wilyador", damage=wounds)


def legolas_may_attack():
    table = rhosgobel(
        ["Legolas", "Éowyn"], 10, 2, staging=["Athelas"], engaged=["Black Forest Bats"]
    )
    table.set("Wilyador", exhausted=True)
    return table.begin("combat").until("damage").choose("Éowyn").until("attack")


def firsts(game):
    return [move.options[0] for move in moves_to_rate(game, STRATEGY)]


def test_passing_is_rated_beside_legolass_attack_and_the_best_move_has_a_chance():
    advice = advise(legolas_may_attack().game, STRATEGY, playouts=16, seconds=60)
    assert {row.options[0] for row in advice} == {"black-forest-bats", "pass"}
    assert advice[0].win_rate > 0


@pytest.mark.parametrize("bot", ["rules", "search"])
def test_play_for_me_declines_the_progress_that_would_lose(bot):
    table = legolas_may_attack().attack("Black Forest Bats", "Legolas").until("response")
    assert _choose(table.game.copy(), "decision", bot) == [("pass",)]


def test_a_whole_round_does_not_lose_with_legolas():
    game = legolas_may_attack().game
    _choose(game, "turn", "rules")
    assert game.result is None or game.result.won


@pytest.mark.parametrize(("wounds", "herbs"), [(4, 1), (9, 2)])
def test_a_whole_round_finds_the_claims_that_turn_a_defeat_into_a_win(wounds, herbs):
    table = rhosgobel(["Éowyn", "Gimli", "Legolas"], 11, wounds, staging=["Athelas"] * herbs)
    game = table.begin("quest").commit("Éowyn").until("3.3").game
    assert firsts(game)[0] == "use:athelas"
    _choose(game, "turn", "rules")
    assert game.result.won


def test_every_sentinel_is_rated_even_when_the_blow_is_slight():
    table = Table(
        ["Aragorn"],
        allies=["Snowbourn Scout", "Gondorian Spearman"],
        engaged=["Wargs"],
        encounter=["Pursued by Shadow"],
        rules=["sentinel"],
    )
    table.begin("combat").choose("Snowbourn Scout")
    if table.kind == "return-ally":
        table.choose("Snowbourn Scout")
    assert {"rescue:aragorn", "rescue:gondorian-spearman", "pass"} <= set(firsts(table.game))


def test_a_volley_is_rated_even_when_it_is_useless():
    table = Table(["Legolas"], engaged=["Hill Troll", "Marsh Adder"], rules=["ranged"])
    table.state.phase_uses["enemies have attacked"] = 1
    table.attach("Forest Snare", "Hill Troll").attach("Forest Snare", "Marsh Adder")
    assert {"volley:legolas", "pass"} <= set(firsts(table.begin("combat").until("attack").game))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_question_has_two_legal_moves_with_passing_and_the_house_rules(scenario, soak_games):
    for seed in range(soak_games(1)):
        game, bot = GAME.start(random_setup(scenario, seed)), hopeful_bot(seed)
        while (question := game.question) is not None:
            moves = moves_to_rate(game, STRATEGY)
            assert len({move.options for move in moves}) == len(moves) >= 2, question
            due = {o for o, v in question.options.items() if o == "pass" or isinstance(v, Task)}
            assert due <= {move.options[0] for move in moves}
            for move in moves:
                game.copy().answer_all(move.options)
            game.answer(bot(game, question))


def test_advice_tells_two_copies_of_an_enemy_apart():
    table = Table(["Aragorn", "Legolas"], staging=["Hill Troll", "Hill Troll"], threat=20)
    table.game.state.staging[1].damage = 4
    game = table.begin("encounter").until("engage").game
    assert {STRATEGY.begun_by(game, [option]).label for option in game.question.options} == {
        "Engage Hill Troll (untouched)",
        "Engage Hill Troll (with 4 damage)",
        "Engage none",
    }
