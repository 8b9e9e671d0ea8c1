"""A player's answers are found again from the positions and the log that a save keeps."""

import json

import pytest

import lonehand
from lonehand import games
from lonehand.engine.events import event_json
from lonehand.search.retrace import retrace
from support.card_table import Table
from support.game_page import whole_move


def after(game, options):
    twin = game.copy()
    twin.answer_all(options)
    return twin, json.loads(json.dumps([event_json(event) for event in twin.events]))


def test_a_large_set_is_found_in_its_order_though_a_card_was_revealed_after_it():
    allies = ["Guard of the Citadel"] * 3 + ["Faramir", "Snowbourn Scout", "Gléowine", "Beorn"]
    game = Table(["Éowyn", "Aragorn", "Gimli"], allies=allies).begin("quest").until("commit").game
    sent = ("beorn", "guard-of-the-citadel-3", "gimli", "gleowine", "eowyn", "faramir", "done")
    assert retrace(game, *after(game, sent)) == sent


def test_a_position_that_no_answers_lead_to_is_admitted():
    game = Table(["Éowyn", "Gimli"]).begin("quest").until("commit").game
    reached, log = after(game, ["eowyn", "done"])
    reached.state.seats[0].threat += 7
    assert retrace(game, reached, log) is None


@pytest.mark.parametrize(
    ("name", "setup"),
    [("lotr", {"deck": "core-lore", "partners": ["core-tactics"]}), ("sodam", {"tiles": 2})],
)
def test_every_move_of_a_game_is_found_and_worded_whole(name, setup):
    game, strategy = lonehand.start(name, seed=3, **setup), games.strategy(name)
    for _ in range(60):
        made = whole_move(game, strategy.player())
        reached, log = after(game, made)
        found = retrace(game, reached, log)
        assert tuple(made) in (found, (*found, "done"))  # a full set closes by itself
        move = strategy.begun_by(game.imagine(0), found)
        assert move.options[: len(found)] == found
        assert move.label
        game = reached
