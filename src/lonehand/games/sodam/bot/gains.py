"""What a figure yet to act stands to gain, in points, with each number of actions."""

from lonehand.games.sodam.bot import blows
from lonehand.games.sodam.bot.outlook import Outlook
from lonehand.games.sodam.bot.plans import Planner, striking_reach
from lonehand.games.sodam.skirmish.grid import apart
from lonehand.games.sodam.skirmish.reach import moves

MOST_ACTIONS = 3
RISING = 0.4  # the share of its worth that a fallen figure saves by standing up
UNPRESSED = 0.3  # the share of that when no enemy is near enough to finish it off
PRESSING = 6  # squares
GLANCE = 1  # the squares out of contact that are weighed: a rough figure will do here
QUEUE = 4  # squares from a friend in a doorway, within which he may be in the way

Gains = tuple[float, ...]  # by the number of actions, from none to three


def gains(outlook: Outlook, figure: int) -> Gains:
    s = outlook.state
    best = (_marching if _has_open_road(outlook, figure) else _manoeuvring)(outlook, figure)
    if figure in s.fallen:
        rising = _rising(outlook, figure)
        best = [0.0, *[rising + gain for gain in best[:-1]]]
    return (0.0, *best[:-1]) if figure in s.looting else tuple(best)


def _has_open_road(outlook: Outlook, figure: int) -> bool:
    """Whether only the terrain matters to this figure. Then a cheap look will do."""
    s, aim = outlook.state, outlook.aim
    if figure == outlook.leader:
        return False
    if s.facedown and not aim.hurried and aim.left[figure] <= 1:
        return False
    here, reach = s.at[figure], striking_reach(s.figures[figure])
    if any(apart(here, door) <= QUEUE**2 for door in outlook.in_doorways):
        return False
    return all(apart(here, s.at[foe]) > reach for foe in outlook.foes)


def _marching(outlook: Outlook, figure: int) -> list[float]:
    way, pace = outlook.aim.way[figure], outlook.aim.pace[figure]
    square, start = outlook.state.at[figure], outlook.aim.left[figure]
    station = min(start, outlook.station(figure))
    best = [0.0]
    while len(best) <= MOST_ACTIONS:
        square, cost = way.stride(square)
        best += best[-1:] * (cost - 1)
        best.append(pace * (start - max(station, way[square])))
    return best[: MOST_ACTIONS + 1]


def _manoeuvring(outlook: Outlook, figure: int) -> list[float]:
    best = [0.0] * (MOST_ACTIONS + 1)
    for plan in Planner(outlook, figure).plans(moves(outlook.game, figure), MOST_ACTIONS, GLANCE):
        gain = plan.gain
        for actions in range(plan.cost, MOST_ACTIONS + 1):
            if gain > best[actions]:
                best[actions] = gain
            gain += plan.onward
    return best


def _rising(outlook: Outlook, figure: int) -> float:
    s = outlook.state
    pressed = any(apart(s.at[figure], s.at[foe]) <= PRESSING**2 for foe in outlook.foes)
    saved = RISING * blows.worth(s.figures[figure].profile) * outlook.caution_of(figure)
    return outlook.aim.pace[figure] + saved * (1 if pressed else UNPRESSED)
