"""What one figure could do with its actions: stay or make one move, then strike or go on."""

from collections.abc import Collection
from typing import NamedTuple

from lonehand.games.sodam.bot.outlook import Outlook
from lonehand.games.sodam.skirmish.actions import AIM, ATTACK, POWER, SHOOT
from lonehand.games.sodam.skirmish.figures import Figure
from lonehand.games.sodam.skirmish.grid import apart
from lonehand.games.sodam.skirmish.reach import turns_cards
from lonehand.games.sodam.skirmish.targets import (
    can_shoot,
    has_clear_shot,
    is_exposed,
    shot_targets,
)
from lonehand.games.sodam.state import NOBODY

SHORTLIST = 3  # the squares out of contact that are weighed, furthest on first
MARKS = 2  # the nearest enemies that a shooter looks for a line to
ONWARD = 0.9  # how much of its progress a move is trusted to repeat
ARRIVAL = 0.5  # what reaching the goal adds, in actions of progress
EFFORT = 0.05  # what a move must gain to be worth making
THRESHOLD = 0.1  # actions of progress, for a step onto a tile that must be crossed
CONTACT = 1.5  # squares, a diagonal included


class Plan(NamedTuple):
    """`gain` is in points over doing nothing; `onward` is what each spare action adds."""

    gain: float
    cost: int
    square: int
    onward: float = 0.0
    verb: str = ""
    target: int = NOBODY

    def worth(self, actions: int) -> float:
        return self.gain + self.onward * (actions - self.cost)


def _nearest_marks(outlook: Outlook, shooter: int) -> list[int]:
    s = outlook.state
    reach = striking_reach(s.figures[shooter])
    near = sorted([(apart(s.at[shooter], s.at[foe]), foe) for foe in outlook.foes])[:MARKS]
    return [foe for distance, foe in near if distance <= reach and is_exposed(s, foe)]


def striking_reach(who: Figure) -> float:
    """The square of the distance at which one move may bring a worthwhile blow or shot."""
    return (who.move + max(CONTACT, who.range + 1)) ** 2


class Planner:
    def __init__(self, outlook: Outlook, figure: int, may_strike: bool = True) -> None:
        s = outlook.state
        self._outlook, self._figure, self._origin = outlook, figure, s.at[figure]
        self._may_strike = may_strike and bool(outlook.foes)
        self._way, self._pace = outlook.aim.way[figure], outlook.aim.pace[figure]
        self._station = outlook.station(figure)
        self._left = max(0.0, outlook.aim.left[figure] - self._station)
        self._placing = outlook.placing(figure, self._origin)
        self._danger = outlook.danger(figure, self._origin)
        self._targets: list[int] = []
        self._marks: list[int] = []  # enemies at whom a shooter with no target might get a shot
        if self._may_strike and can_shoot(s, figure):
            self._targets = shot_targets(s, figure)
            self._marks = self._targets[:1] or _nearest_marks(outlook, figure)

    def plans(self, costs: dict[int, int], actions: int, breadth: int = SHORTLIST) -> list[Plan]:
        """The plans worth weighing, given the cost of each square that one move reaches."""
        outlook, origin, touching = self._outlook, self._origin, self._outlook.touching
        stay = Plan(0.0, 0, origin)
        plans = self._strikes(stay, actions, self._danger) if self._may_strike else []
        leaving = outlook.leaving(self._figure) if origin in touching else 0.0
        for square in self._shortlist(costs, breadth):
            danger = outlook.danger(self._figure, square) if square in touching else 0.0
            move = self._move(square, costs[square], self._danger - danger - leaving)
            plans.append(move)
            if self._may_strike and actions > move.cost and (self._marks or square in touching):
                plans += self._strikes(move, actions, danger)
        return plans

    def _shortlist(self, costs: dict[int, int], breadth: int) -> list[int]:
        """Every square in contact with an enemy, and the best few of the others at each cost."""
        touching, way, station = self._outlook.touching, self._way, self._station
        ahead = sorted(costs, key=(lambda q: abs(way[q] - station)) if station else way.__getitem__)
        squares = [square for square in ahead if square in touching] if touching else []
        room = dict.fromkeys(costs.values(), breadth + len(self._marks))
        for square in ahead:
            if room[costs[square]] and square not in touching:
                room[costs[square]] -= 1
                squares.append(square)
        return squares + [q for q in self._outlook.posts(self._figure, ahead) if q not in squares]

    def _move(self, square: int, cost: int, safety: float) -> Plan:
        outlook, figure, s = self._outlook, self._figure, self._outlook.state
        left = max(0.0, self._way[square] - self._station)
        progress = self._left - left
        tile = s.board.tile_of[square]
        enters = tile in s.facedown and tile != s.board.tile_of[self._origin]
        if enters and progress <= 0 and self._is_on_the_way(tile):
            progress = THRESHOLD
        gain = self._pace * progress + safety - EFFORT
        gain += outlook.placing(figure, square) - self._placing
        if enters:
            gain -= outlook.entry(figure)
        if self._left and not self._way[square] and not outlook.aim.hunting:
            gain += ARRIVAL * self._pace
        goes_on = progress > 0 and not (square in outlook.touching and outlook.standing_at(square))
        onward = ONWARD * self._pace * min(progress / cost, left) if goes_on else 0.0
        return Plan(gain, cost, square, onward)

    def _is_on_the_way(self, tile: int) -> bool:
        """A card halts a move at its tile's edge, which may be no nearer the goal than here."""
        s = self._outlook.state
        ahead, _ = self._way.stride(self._origin)
        halts = turns_cards(s.figures[self._figure])
        return halts and self._left > 0 and s.board.tile_of[ahead] == tile

    def _strikes(self, move: Plan, actions: int, danger: float) -> list[Plan]:
        """Each attack or shot that can follow this move."""
        outlook, figure, square = self._outlook, self._figure, move.square
        strengths = (False, True)[: actions - move.cost]
        plans = []
        if foes := outlook.touching.get(square):
            standing = outlook.standing_at(square)
            for foe in foes:
                relief = max(0.0, danger) / len(standing) if foe in standing else 0.0
                for strong in strengths:
                    blow = outlook.blow(figure, square, foe, strong)
                    gain = move.gain + outlook.profit(figure, foe, blow) + relief * blow.clears
                    onward = ONWARD * self._pace * blow.clears * outlook.aim.hurried
                    verb = POWER if strong else ATTACK
                    plans.append(Plan(gain, move.cost + 1 + strong, square, onward, verb, foe))
            if standing:
                return plans
        for foe in self._shots_from(square):
            for aimed in strengths:
                gain = move.gain + outlook.profit(
                    figure, foe, outlook.shot(figure, square, foe, aimed)
                )
                onward = ONWARD * self._pace * outlook.aim.hurried
                verb = AIM if aimed else SHOOT
                plans.append(Plan(gain, move.cost + 1 + aimed, square, onward, verb, foe))
        return plans

    def _shots_from(self, square: int) -> Collection[int]:
        s, figure = self._outlook.state, self._figure
        if square == self._origin:
            return self._targets
        return [foe for foe in self._marks if has_clear_shot(s, figure, square, foe)]
