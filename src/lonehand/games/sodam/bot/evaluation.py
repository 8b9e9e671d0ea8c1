"""The dwarves' chance of winning from a position, without playing it out."""

from math import exp, sqrt

from lonehand.games.sodam.bot.aims import ACTIONS_A_TURN, Aim, actions_to_go
from lonehand.games.sodam.bot.blows import worth
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.state import Battle


def evaluate(g: Battle) -> float:
    s = g.state
    if g.result is not None:
        return float(g.result.won)
    ours, theirs = (
        sum([worth(s.figures[f].profile) * (0.6 if f in s.fallen else 1) for f in side])
        for side in s.sides
    )
    chance = _logistic((ours - theirs - 20 * len(s.facedown)) / 60)
    if s.turn_limit and s.sides[DWARVES]:
        turns = s.turn_limit - s.turn + 1
        needed = actions_to_go(s, Aim(s, DWARVES).left) / ACTIONS_A_TURN + theirs / 60
        chance *= _logistic(2 * (turns - needed) / sqrt(turns))
    return chance


def _logistic(x: float) -> float:
    return 1 / (1 + exp(min(-x, 50)))
