"""The chance of winning from a position: a logistic curve over its measures.

Each quest has its own weights, fitted to the `rules` bot's games by scripts/fit_evaluation.py.
"""

import math
import tomllib
from functools import cache
from importlib.resources import files
from statistics import fmean

from lonehand.games.lotr.bot.measures import measures
from lonehand.games.lotr.state import QUEST
from lonehand.games.lotr.steps import Game

WEIGHTS_FILE = "evaluation.toml"


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(files(__package__).joinpath(WEIGHTS_FILE).read_text(encoding="utf-8"))


@cache
def _weights_for(scenario: str) -> dict[str, float]:
    """A quest that has not been fitted takes the mean of the weights that all the others have."""
    fitted = _weights()
    if scenario in fitted:
        return fitted[scenario]
    names = set.intersection(*[set(weights) for weights in fitted.values()])
    return {name: fmean([weights[name] for weights in fitted.values()]) for name in names}


def evaluate(g: Game) -> float:
    if g.result is not None:
        return float(g.result.won)
    if not g.state.zones[QUEST]:  # the opening hand is not yet kept
        return 0.5
    weights = _weights_for(g.setup.scenario)
    odds = sum([weights.get(name, 0.0) * value for name, value in measures(g).items()])
    return (1 + math.tanh(odds / 2)) / 2
