"""Wounds and losses, and whom they shake."""

from lonehand.games.sodam import hooks, readings
from lonehand.games.sodam.events import Wounded
from lonehand.games.sodam.scenarios import goals
from lonehand.games.sodam.skirmish.figures import DEAD_QUALITY, DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import LONG, apart
from lonehand.games.sodam.state import (
    FLED,
    GRUESOME,
    KILLED,
    NOBODY,
    REMOVED,
    STEPS,
    Battle,
)


def lose(g: Battle, figure: int, fate: str, killer: int = NOBODY) -> None:
    """Take off a figure that is killed or has fled, and test whoever that shakes."""
    s = g.state
    who, square = s.figures[figure], s.at[figure]
    if killer != NOBODY:
        s.kills[killer] += 1
    goals.take_off(g, figure, fate)
    friends = s.sides[who.side]
    if fate == GRUESOME and "tough" not in who.rules:
        radius = g.rules.apply(hooks.GRUESOME_REACH, LONG)
        witnesses = [
            friend
            for friend in friends
            if "fearless" not in s.figures[friend].rules
            and apart(square, s.at[friend]) <= radius * radius
            and s.board.sees(square, s.at[friend])
        ]
        shake(g, witnesses, "a gruesome kill")
    if fate != FLED and "leader" in who.rules:
        shake(g, list(friends), "the Leader's death")
    if who.side == DWARVES or readings.is_gentle(g, readings.HALF_STRENGTH):
        members = [f for f, other in enumerate(s.figures) if other.group == who.group]
        _count_losses(g, who.group, members)
    elif not (s.facedown or s.pile):  # the enemy's strength is not known until its last card
        members = [f for f, other in enumerate(s.figures) if other.side == GOBLINS]
        _count_losses(g, GOBLINS, members)


def _count_losses(g: Battle, group: int, members: list[int]) -> None:
    s = g.state
    if group in s.halved:
        return
    fates = {member: s.fates[member] for member in members}
    lost = sum(fate in (KILLED, GRUESOME, FLED) for fate in fates.values())
    if 2 * lost >= sum(fate != REMOVED for fate in fates.values()):
        s.halved.add(group)
        shake(g, [figure for figure in fates if s.at[figure] >= 0], "losing half their number")


def wound(g: Battle, figure: int, by: int) -> None:
    s = g.state
    who = s.figures[figure]
    s.wounds[figure] += 1
    if who.profile.quality + s.wounds[figure] >= DEAD_QUALITY:
        lose(g, figure, KILLED, by)
    else:
        g.emit(Wounded(who.id, who.name, who.profile.quality + s.wounds[figure]))


def shake(g: Battle, figures: list[int], cause: str) -> None:
    """Schedule a morale test.

    The rules loop here: a test causes a flight, a flight a free hack, and a hack a loss. So the
    step goes by the name that saves know it by, and `morale` stays above `fights`.
    """
    if figures:
        g.then(STEPS["take_morale_tests"], tuple(figures), cause)
