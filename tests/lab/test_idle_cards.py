"""The lab counts what each card did, and names those that did nothing."""

import json
from collections import Counter

from lonehand.engine.setup import Setup
from lonehand.games.lotr.definition import GAME
from support.card_table import Table, code


def test_a_mulliganed_hand_was_not_drawn():
    game = GAME.deal(*GAME.resolve(Setup("lotr", "")))
    game.tallies = {}
    game.answer("mulligan")
    assert +Counter(game.tallies["drawn"]) == Counter(game.state.hand)


def test_playing_putting_into_play_and_using_are_counted():
    t = Table(["Théodred", "Beravor"], hand=["Sneak Attack", "Faramir"], resources=1)
    t.game.tallies = {}
    t.begin("planning").choose("Play Sneak Attack", "Use Beravor")
    assert t.game.tallies == {
        "played": {code("Sneak Attack"): 1, code("Faramir"): 1},
        "used": {"01012:beravor": 1},
        "drawn": {code("Guard of the Citadel"): 2},
    }


def test_a_batch_names_the_cards_that_did_nothing(tmp_path, run_cli):
    deck, report = tmp_path / "deck.json", tmp_path / "report.html"
    heroes = {code(name): 1 for name in ("Théodred", "Éowyn", "Brand son of Bain")}
    cards = [
        *("Guard of the Citadel", "Snowbourn Scout", "Faramir", "Silverlode Archer", "Gandalf"),
        *("Veteran Axehand", "Lórien Guide", "Northern Tracker", "Gondorian Spearman", "Gléowine"),
    ]
    slots = heroes | {code(name): 3 for name in cards}
    deck.write_text(json.dumps({"name": "No Lore", "heroes": heroes, "slots": slots}))
    command = ["sim", "lotr", "--deck", str(deck), "--games", "6", "--jobs", "1"]
    printed = run_cli(*command, "--report", report).out
    for text in (printed, report.read_text()):
        assert "Drawn but never played: Gléowine" in text  # who needs a Lore hero
        assert "In play but never used: Brand son of Bain" in text  # who needs another player
