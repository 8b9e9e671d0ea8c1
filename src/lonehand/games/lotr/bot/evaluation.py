"""The chance of winning from a position: a logistic curve over its measures.

Each quest has its own weights, fitted to the `rules` bot's games by scripts/fit_evaluation.py.
"""

import math
import tomllib
from functools import cache
from importlib.resources import files
from statistics import fmean

from lonehand.games.lotr.bot.measures import measures
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import QUEST
from lonehand.games.lotr.steps import Game

WEIGHTS_FILE = "evaluation.toml"
WHOLE_QUEST = 4.0  # log odds between the start and the end of a quest that has not been fitted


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
    means = {name: fmean([weights[name] for weights in fitted.values()]) for name in names}
    start = fmean([fitted[id][f"stage {SCENARIOS[id].stages[0][0]}"] for id in fitted])
    stages = SCENARIOS[scenario].stages
    for place, codes in enumerate(stages):
        for code in codes:
            means[f"stage {code}"] = start + WHOLE_QUEST * place / len(stages)
            points = max(1, PRINTED[code].quest_points)
            means[f"progress {code}"] = WHOLE_QUEST / len(stages) / points
    return means


def evaluate(g: Game) -> float:
    if g.result is not None:
        return float(g.result.won)
    if not g.state.zones[QUEST]:  # the opening hand is not yet kept
        return 0.5
    weights = _weights_for(g.setup.scenario)
    odds = sum([weights.get(name, 0.0) * value for name, value in measures(g).items()])
    return (1 + math.tanh(odds / 2)) / 2
