"""With -s, this prints the sizes that the manual quotes."""

from random import Random

import pytest

from lonehand.engine import snapshot
from lonehand.engine.setup import Setup
from lonehand.games import game_type
from lonehand.store.exporting import Export
from support.road import A_ROUND, road_game

ROUNDS = 30


def card_game_move(game, random):
    """Any option, at a table kept from defeat and from victory."""
    state = game.state
    state.threat = 20
    for card in state.zones["party"] + state.zones["quest"]:
        card.damage, card.progress = -50 * (card.printed.type == "hero"), 0
    game.ask_again()
    return random.choice(list(game.question.options))


def dungeon_move(game, random):
    """Every dwarf acts in every turn, and uses all his actions."""
    idle = ("end", "end-turn", "redeploy", "withdraw")
    options = list(game.question.options)
    return random.choice([option for option in options if option not in idle] or options)


def thirty_rounds(setup, move):
    """Every position of a long game. A round that would end the game is played again."""
    random = Random(1)
    game = game_type(setup.game).start(setup)
    positions = [(snapshot.save(game), game.events)]
    for _ in range(10 * ROUNDS):
        round = game.state.moment().round
        if round > ROUNDS:
            break
        trial, played = game.copy(), []
        while trial.question and trial.state.moment().round == round:
            trial.answer(move(trial, random))
            played.append((snapshot.save(trial), list(trial.events)))
            trial.events.clear()
        if trial.question:
            game = trial
            positions += played
    return positions


@pytest.mark.parametrize(
    ("setup", "move"),
    [(Setup("lotr"), card_game_move), (Setup("sodam", options={"tiles": 10}), dungeon_move)],
    ids=["lotr", "sodam"],
)
def test_a_thirty_round_game_with_its_undo_history_is_under_two_megabytes(store, setup, move):
    positions = thirty_rounds(setup, move)
    saved = store.games.create_replay(positions)
    assert store.games.redo(saved.id, saved.version, "end").summary.round > ROUNDS
    stored = store.database.path.stat().st_size
    exported = sum(map(len, Export(store).files()))
    print(f"{setup.game}: {len(positions)} points, {stored:,} bytes stored, {exported:,} exported")
    assert max(stored, exported) < 2_000_000


@pytest.mark.parametrize("path", ["/", "/history"])
def test_the_lists_of_games_open_no_game(client, store, road, path):
    """This is what keeps them quick, however many games there are."""
    road_game(store, *A_ROUND, options={"deck": "The lone walker"})
    store.database.rows("DROP TABLE points")
    assert "The lone walker" in client.get(path).text
