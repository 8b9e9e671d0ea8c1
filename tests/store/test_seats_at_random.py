"""Random people beside the bot: every position is drawn, and every run on offer is legal."""

import random

import pytest

from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.store import partner
from lonehand.store.saved_game import position_json
from support.random_decks import random_setup

ROUNDS = 3
FIGHTS = ("attack", "attackers", "join", "defend", "defenders")


def runs_on_offer(question, asked):
    """Each ready-made attack, and one run that answers for every seat listed as `across`."""
    yield from (attack["options"] for attack in asked["attacks"])
    if not asked["across"]:
        return
    *between, last = asked["across"]
    decline = "done" if last["kind"] == "join" else "pass"
    own = ["pass"] if question.picked is None else ["done"]
    if question.kind == "attackers":
        own = [next(iter(question.options)), "done"]
    if question.kind != "defenders" or not question.picked:
        yield [*own, *[decline] * len(between), next(iter(last["able"]))]


def play(scenario, seed, rounds=ROUNDS):
    seats = 2 + seed % 3
    setup = random_setup(scenario, seed, seats)
    game = GAME.start(setup._replace(options={**setup.options, "bot_seats": [seed % seats]}))
    person, bot = random.Random(seed), partner.Partner()
    while (question := game.question) and game.state.round <= rounds:
        if share := partner.bots_question(game):
            partner.answer(game, bot.choose(game, share))
            continue
        view = position_json(game)["view"]
        assert view["seats"][question.seat]["eliminated"] is False
        for run in runs_on_offer(question, view["asked"]) if question.kind in FIGHTS else ():
            partner.check_own_answers(game, run)
            game.preview(run)
        game.answer(person.choice(list(question.options)))


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(SCENARIOS)))
def test_a_game_beside_the_bot(seed, scenario):
    play(scenario, seed)
