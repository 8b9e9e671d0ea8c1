"""The chance of winning from a position: one logistic curve over its measures, for every quest.

scripts/fit_evaluation.py fits it to the `rules` bot's games.
"""

import math
import tomllib
from functools import cache
from importlib.resources import files

from lonehand.games.lotr.bot.measures import measures
from lonehand.games.lotr.state import QUEST
from lonehand.games.lotr.steps import Game

WEIGHTS_FILE = "evaluation.toml"
CONSTANT = "constant"


@cache
def _fitted() -> dict[str, dict[str, float]]:
    return tomllib.loads(files(__package__).joinpath(WEIGHTS_FILE).read_text(encoding="utf-8"))


def evaluate(g: Game) -> float:
    if g.result is not None:
        return float(g.result.won)
    if not g.state.zones[QUEST]:  # the opening hand is not yet kept
        return 0.5
    weights, quests = _fitted()["measures"], _fitted()["quests"]
    odds = weights[CONSTANT] + quests.get(g.setup.scenario, 0.0)
    odds += sum([weights[name] * value for name, value in measures(g).items()])
    return (1 + math.tanh(odds / 2)) / 2
