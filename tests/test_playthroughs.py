"""Recorded games show any change to the rules, even one that breaks nothing.

After a change made on purpose, record again and read the difference:
pytest tests/test_playthroughs.py --record -k NAME
"""

from pathlib import Path

import pytest

from lonehand.engine.setup import Setup
from lonehand.games import game_type
from support import playthrough
from support.random_decks import random_setup

FOLDER = Path(__file__).parent / "playthroughs"
MOST_ANSWERS = {"lotr": 250, "sodam": 200}
SEEDS_TRIED = 12


def setups(game, scenario):
    if game == "lotr":
        return [random_setup(scenario, seed) for seed in range(SEEDS_TRIED)]
    return [Setup(game, scenario, seed=1, options={"tiles": 3})]


@pytest.mark.parametrize(
    ("game", "scenario"),
    [(game, scenario.id) for game in MOST_ANSWERS for scenario in game_type(game).scenarios],
)
def test_a_recorded_game_replays_line_for_line(game, scenario, request):
    file = FOLDER / f"{game}-{scenario}.txt"
    if request.config.getoption("--record"):
        games = [playthrough.record(setup, MOST_ANSWERS[game]) for setup in setups(game, scenario)]
        file.write_text(max(games, key=len), encoding="utf-8")
    recorded = file.read_text(encoding="utf-8")
    assert playthrough.replay(recorded).splitlines() == recorded.splitlines()
