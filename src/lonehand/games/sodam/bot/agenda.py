"""Who acts next and with how many dice, weighing each roll against the turnover that it risks."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from lonehand.games.sodam.bot.gains import Gains, gains
from lonehand.games.sodam.bot.outlook import Outlook
from lonehand.games.sodam.goblins.turn import USUAL_DICE
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.dice import has_benefit
from lonehand.games.sodam.skirmish.quality import ACTIVATION, TURNOVER_FAILURES

WORTHWHILE = 0.01  # points
BY_ROTE = 0.6  # the share of its best that a goblin's card achieves
SAFETY_NETS = ("ignore-turnover", "reroll-activation")
CUSHIONED = 0.5  # the share of a turnover's cost that is left when it only spends an upgrade


class Roller(NamedTuple):
    """A figure or a group: what it can expect, and its chance of a turnover, on 1, 2 and 3 dice."""

    figure: int
    gains: Gains
    expects: tuple[float, ...]
    risks: tuple[float, ...]
    free: bool = True  # False for a goblin that follows its card

    def worth(self, dice: int, rest: float) -> float:
        """With this many dice, when those who act afterwards stand to gain `rest`."""
        return self.expects[dice - 1] + (1 - self.risks[dice - 1]) * rest

    def best_dice(self, rest: float) -> int:
        (one, two, three), (least, low, high) = self.expects, self.risks
        one, two, three = one - least * rest, two - low * rest, three - high * rest
        return 1 if one >= two and one >= three else 2 if two >= three else 3

    def priority(self, dice: int) -> float:
        """Gain for risk. Acting in this order is best for given dice."""
        return self.expects[dice - 1] / (self.risks[dice - 1] + 1e-6)


class Agenda(NamedTuple):
    worth: float
    order: list[tuple[Roller, int]]  # each with its dice


def roller(outlook: Outlook, figure: int, gained: Gains, purpose: str = ACTIVATION) -> Roller:
    s = outlook.state
    need = quality.number_needed(outlook.game, figure, purpose)
    automatic = quality.automatic_successes(s.figures[figure], purpose)
    odds, risks = _odds(need, automatic)
    if s.benefits and any(has_benefit(s, figure, benefit) for benefit in SAFETY_NETS):
        risks = tuple([CUSHIONED * risk for risk in risks])
    _, one, two, three = gained
    expects = tuple([a * one + b * two + c * three for a, b, c in odds])
    return Roller(figure, gained, expects, risks)


def rollers(outlook: Outlook, figures: Sequence[int]) -> list[Roller]:
    """Those of these figures who have something to gain."""
    hopes = [(figure, gains(outlook, figure)) for figure in figures]
    return [roller(outlook, figure, gained) for figure, gained in hopes if gained[-1] > WORTHWHILE]


def scripted(one: Roller) -> Roller:
    """A goblin out of command: its card sets its dice, and does less well with them."""
    expected, risk = BY_ROTE * one.expects[USUAL_DICE - 1], one.risks[USUAL_DICE - 1]
    return Roller(one.figure, one.gains, (expected,) * 3, (risk,) * 3, False)


def agenda(waiting: Sequence[Roller], rest: float = 0.0) -> Agenda:
    """The order and the dice depend on each other, so each is settled twice in turn."""
    order = [(one, 2) for one in waiting]
    worth = rest
    for _ in range(2):
        order.sort(key=lambda entry: entry[0].priority(entry[1]), reverse=True)
        worth = rest
        for place in reversed(range(len(order))):
            one = order[place][0]
            dice = one.best_dice(worth)
            order[place], worth = (one, dice), one.worth(dice, worth)
    return Agenda(worth, order)


@cache
def _odds(need: int, automatic: int) -> tuple[list[list[float]], tuple[float, ...]]:
    """For 1, 2 and 3 dice: the chances of 1, 2 and 3 successes, and that of a turnover."""
    failures = [list(map(float, quality.failure_odds(need, dice, automatic))) for dice in (1, 2, 3)]
    successes = [[*odds[-2::-1], 0.0, 0.0][:3] for odds in failures]
    return successes, tuple([sum(odds[TURNOVER_FAILURES:]) for odds in failures])
