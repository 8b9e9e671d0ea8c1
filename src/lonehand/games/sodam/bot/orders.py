"""A Leader's group orders: given when one roll for several beats a roll each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lonehand.games.sodam.bot.agenda import Roller, agenda, roller
from lonehand.games.sodam.bot.gains import Gains
from lonehand.games.sodam.bot.outlook import Outlook
from lonehand.games.sodam.skirmish import groups, quality
from lonehand.games.sodam.skirmish.actions import GROUP_MOVE, REGROUP, VOLLEY
from lonehand.games.sodam.skirmish.figures import GOBLINS
from lonehand.games.sodam.skirmish.grid import apart
from lonehand.games.sodam.state import State

COHESION = 0.9  # the share of their progress that figures keep when they must end in contact
CALM = 7  # squares from every enemy, beyond which a figure is only marching
HUDDLE = 4  # squares from the foremost, within which a regroup can end in contact


class Order(NamedTuple):
    """`worth` is that of the rest of the turn, with the group rolling first."""

    worth: float
    kind: str
    members: tuple[int, ...]


def orders(outlook: Outlook, leader: int, waiting: Sequence[Roller], rest: float) -> list[Order]:
    """The orders that this Leader could give, best first."""
    s = outlook.state
    hopes = {one.figure: one.gains for one in waiting}
    ready = [f for f in groups.ready_for_orders(s, leader) if f in hopes]
    found = []
    for kind, members in _groups(outlook, ready):
        if len(members) >= groups.SMALLEST:
            group = group_roller(outlook, kind, members, [hopes[member] for member in members])
            after = agenda([one for one in waiting if one.figure not in members], rest).worth
            found.append(Order(group.worth(group.best_dice(after), after), kind, members))
    return sorted(found, reverse=True)


def with_an_order(
    outlook: Outlook, leader: Roller, waiting: Sequence[Roller], rest: float
) -> tuple[float, int]:
    """The turn's worth, and the Leader's dice, if he goes first and gives an order."""
    found = orders(outlook, leader.figure, [one for one in waiting if one is not leader], rest)
    if not found:
        return 0.0, 1
    own = roller(outlook, leader.figure, (0.0, *leader.gains[:-1]))
    return max([(own.worth(dice, found[0].worth), dice) for dice in (2, 3)])


def group_roller(
    outlook: Outlook, kind: str, members: tuple[int, ...], hopes: Sequence[Gains]
) -> Roller:
    if kind == VOLLEY:
        plain, aimed = (_volley(outlook, members, aimed) for aimed in (False, True))
        gained: Gains = (0.0, plain, aimed, aimed)
    else:
        gained = tuple([COHESION * sum(column) for column in zip(*hopes, strict=True)])
    return roller(outlook, groups.worst_of(outlook.game, members), gained, quality.GROUP)


def _volley(outlook: Outlook, shooters: tuple[int, ...], aimed: bool) -> float:
    s = outlook.state
    return max(
        [
            min([outlook.shot(f, s.at[f], foe, aimed, len(shooters)).dealt for f in shooters])
            for foe in groups.shared_targets(s, shooters)
        ],
        default=0.0,
    )


def _groups(outlook: Outlook, ready: list[int]) -> Iterator[tuple[str, tuple[int, ...]]]:
    s = outlook.state
    shooters = [f for f in ready if s.figures[f].range]
    if outlook.foes and len(shooters) >= groups.SMALLEST:
        yield VOLLEY, chain(s, VOLLEY, groups.eligible(s, VOLLEY, shooters))
    aim = outlook.aim
    if not (aim.hurried or aim.hunting or aim.marching):  # with time in hand, a turnover is free
        return
    calm = [f for f in ready if _is_calm(outlook, f)]
    if outlook.side == GOBLINS:  # a crowd charges on one roll
        calm = [f for f in ready if not s.figures[f].range or f in calm]
    calm.sort(key=outlook.aim.left.__getitem__, reverse=True)
    touching = chain(s, GROUP_MOVE, groups.eligible(s, GROUP_MOVE, calm))
    yield GROUP_MOVE, touching
    calm = [f for f in calm if _is_calm(outlook, f)]  # a regroup makes no attacks
    huddle = [f for f in calm if apart(s.at[f], s.at[calm[0]]) <= HUDDLE**2][: groups.LARGEST]
    if len(huddle) > len(touching):
        yield REGROUP, tuple(huddle)


def _is_calm(outlook: Outlook, figure: int) -> bool:
    at = outlook.state.at
    return all(apart(at[figure], at[foe]) > CALM**2 for foe in outlook.foes)


def chain(s: State, kind: str, figures: list[int], picked: Sequence[int] = ()) -> tuple[int, ...]:
    """As many of these figures as can join those picked, in an order in which they may."""
    group = list(picked)
    while len(group) < groups.LARGEST:
        joining = (f for f in figures if f not in group and groups.joins(s, kind, group, f))
        if (figure := next(joining, None)) is None:
            break
        group.append(figure)
    return tuple(group)
