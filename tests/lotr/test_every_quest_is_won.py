"""Each quest can be won from its real set-up, with no card placed.

When a change to the rules turns a recorded game aside, find another: scripts/find_win.py QUEST
"""

import json
from pathlib import Path

import pytest

from lonehand.engine.setup import Setup
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.scenarios import SCENARIOS


@pytest.mark.parametrize("quest", SCENARIOS)
def test_the_recorded_answers_win(quest):
    win = json.loads((Path(__file__).parent / "wins" / f"{quest}.json").read_bytes())
    setup = Setup.from_json(win["setup"])
    assert (setup.scenario, setup.table) == (quest, ())
    game = GAME.start(setup)
    for answer in win["answers"].split():
        game.answer(answer)
    assert game.result.won
