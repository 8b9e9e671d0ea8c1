"""The dwarves' chance of winning from a position: that they last, times that they are in time.

Each is a logistic curve over a few measures, signed so that more is better.
scripts/fit_dungeon_evaluation.py fits their weights.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from operator import mul

from lonehand.games.sodam.bot.aims import Aim, tiles_before
from lonehand.games.sodam.bot.blows import worth
from lonehand.games.sodam.scenarios.goals import BREAK_OUT, CLEAR, ESCAPE, PURSUIT, RECOVERY
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.state import ESCAPED, Battle, State

FALLEN_SHARE = 0.6  # of a figure's worth
CARD_WORTH = 90  # of the goblins on an average card
LED_ACTIONS = 0.5  # what being in command now is likely to gain before it is lost
LEAST_WALK = 0.5  # actions
BLUR = 1.5  # turns within which two dwarves are both likely to be the last, or the first

LASTING = {
    CLEAR: (3.91, 2.73, 0.0, 1.92, 0.0),
    ESCAPE: (4.27, 2.4, 0.17, 2.05, 0.0),
    BREAK_OUT: (2.78, 1.75, 0.0, 0.2, 0.56),
    RECOVERY: (4.04, 1.59, 0.79, 0.0, 1.31),
    PURSUIT: (3.27, 1.85, 0.5, 1.09, 0.39),
}
# A break-out or a pursuit against a clock is judged as an escape.
IN_TIME = {
    CLEAR: (1.29, 1.58, 0.0, 0.19, 0.0, 2.55, 4.95, 2.03),
    ESCAPE: (2.28, 2.2, 1.51, 2.2, 0.5, 0.72, 0.75, 1.62),
    RECOVERY: (-0.52, 1.37, 3.52, 0.0, 0.41, 0.14, 0.46, 0.0),
}


def evaluate(g: Battle) -> float:
    s = g.state
    if g.result is not None:
        return float(g.result.won)
    if not s.sides[DWARVES]:  # the map is still being laid
        return 0.5
    aim = Aim(s, DWARVES)
    chance = 1.0 if ESCAPED in s.fates else _logistic(LASTING[s.goal], strength_measures(g, aim))
    if s.turn_limit:
        chance *= _logistic(IN_TIME.get(s.goal, IN_TIME[ESCAPE]), clock_measures(g, aim))
    return chance


def strength_measures(g: Battle, aim: Aim) -> list[float]:
    """Logarithms, since it is the ratio of the forces that decides a fight."""
    s = g.state
    foes = _force(s, GOBLINS)
    return [
        1.0,
        log(_force(s, DWARVES)),
        -log(1 + foes),
        -log(1 + foes + _cards_ahead(s, aim)),
        0.0 if s.goal == CLEAR else -log(1 + min(aim.left.values())),
    ]


def clock_measures(g: Battle, aim: Aim) -> list[float]:
    """The turns in hand and what will use them up, against how much luck can still change."""
    s = g.state
    dwarves = s.sides[DWARVES]
    turns = s.turn_limit - s.turn + (s.side == DWARVES or s.first_side != DWARVES)
    walks = [_turns_to_walk(g, aim, dwarf) for dwarf in dwarves]
    sign = -1 if s.goal == RECOVERY else 1
    measures = [
        1.0,
        turns,
        -sign * _soft_max([sign * walk for walk in walks]),
        -sum(walks) / (len(walks) + s.fates.count(ESCAPED)),
        -sum(walks) / 10,
        -_force(s, GOBLINS),
        -_cards_ahead(s, aim),
        0.0 if set(s.leaders).intersection(dwarves) else -max(aim.left.values()),
    ]
    return [measure / sqrt(turns + 1) for measure in measures]


def _turns_to_walk(g: Battle, aim: Aim, dwarf: int) -> float:
    """On three dice a turn."""
    s = g.state
    alone = min(6, s.figures[dwarf].profile.quality + s.wounds[dwarf])
    head_start = LED_ACTIONS * (alone - quality.number_needed(g, dwarf))
    held_up = (dwarf in s.fallen) + bool(s.standing_foes(dwarf))
    return max(LEAST_WALK, aim.left[dwarf] + held_up - head_start) / (3 * (7 - alone) / 6)


def _force(s: State, side: int) -> float:
    """In cards' worth of goblins."""
    shares = {f: FALLEN_SHARE if f in s.fallen else 1 for f in s.sides[side]}
    return sum([worth(s.figures[f].profile) * share for f, share in shares.items()]) / CARD_WORTH


def _cards_ahead(s: State, aim: Aim) -> int:
    if s.goal == CLEAR:
        return len(s.facedown)
    on_the_way = tiles_before(s.board, s.board.tile_of[min(aim.goal)]) if aim.goal else ()
    return len(s.pile) + sum([tile in s.facedown for tile in on_the_way])


def _soft_max(values: Sequence[float]) -> float:
    most = max(values)
    return most + BLUR * log(sum([exp((value - most) / BLUR) for value in values]))


def _logistic(weights: Sequence[float], measures: Sequence[float]) -> float:
    logit: float = sum(map(mul, weights, measures))
    return 1 / (1 + exp(min(-logit, 50.0)))
