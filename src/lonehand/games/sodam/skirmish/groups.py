"""A Leader's group orders: the group move, the regroup and concentrated shooting.

A group rolls as soon as its Leader has spent his actions. Its members then act one at a time,
and each must end in contact with one who has gone before.
"""

from collections.abc import Sequence

from lonehand.games.former_names import keep_names
from lonehand.games.sodam.events import OrderGiven
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.actions import (
    END,
    GROUP_MOVE,
    MOVE,
    REGROUP,
    VOLLEY,
    Action,
    move_option,
)
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.routes import NO_LIMIT, Search, approach
from lonehand.games.sodam.skirmish.targets import shot_targets
from lonehand.games.sodam.state import Battle, State

ORDERS = {GROUP_MOVE: "group move", REGROUP: "regroup", VOLLEY: "concentrated shot"}
SMALLEST, LARGEST = 2, 5


def order_options(s: State) -> dict[str, Action]:
    if s.turn_over:  # the group would never get to roll
        return {}
    ready = ready_for_orders(s, s.actor)
    if len(ready) < SMALLEST:
        return {}
    return {order: Action(order, 1) for order in ORDERS if eligible(s, order, ready)}


def ready_for_orders(s: State, leader: int) -> list[int]:
    return [
        friend
        for friend in s.sides[s.side]
        if friend not in s.activated
        and friend not in s.fallen
        and quality.commands(s, leader, friend)
    ]


def eligible(s: State, order: str, ready: list[int]) -> list[int]:
    """Those who could be in such a group with at least one other."""
    if order == REGROUP:
        return ready
    if order == VOLLEY:
        ready = [figure for figure in ready if shot_targets(s, figure)]
        return [f for f in ready if any(joins(s, order, [f], other) for other in ready)]
    squares = {s.at[figure] for figure in ready}
    return [figure for figure in ready if not squares.isdisjoint(s.board.contacts(s.at[figure]))]


def joins(s: State, order: str, group: Sequence[int], figure: int) -> bool:
    if order == REGROUP or not group:
        return True
    contacts = s.board.contacts(s.at[figure])
    if not any(s.at[member] in contacts for member in group):
        return False
    return order != VOLLEY or bool(shared_targets(s, (*group, figure)))


def shared_targets(s: State, shooters: Sequence[int]) -> list[int]:
    first, *others = [shot_targets(s, shooter) for shooter in shooters]
    return [target for target in first if all(target in targets for targets in others)]


def give_order(g: Battle, order: str) -> None:
    s = g.state
    leader = s.figures[s.actor]
    members = g.ask_set(
        "members",
        f"Who is in the {ORDERS[order]}? Pick two to five.",
        {f"member:{s.figures[f].id}": f for f in eligible(s, order, ready_for_orders(s, s.actor))},
        0,  # so that the player can back out
        LARGEST,
        order,
        leader.side != DWARVES,
        lambda group, figure: joins(s, order, group, figure),
    )
    if len(members) < SMALLEST:
        return
    s.actions -= 1
    s.activated.update(members)
    s.orders += ((order, tuple(members)),)
    ids, names = zip(*[s.figures[member][:2] for member in members], strict=True)
    g.emit(OrderGiven(leader.id, leader.name, ORDERS[order], ids, names))


def worst_of(g: Battle, members: Sequence[int]) -> int:
    """The member on whose Quality the group rolls."""
    return max(members, key=lambda member: quality.number_needed(g, member, quality.GROUP))


def kept_together(g: Battle, options: dict[str, Action]) -> dict[str, Action]:
    """The options that leave a member able to end in contact. One who cannot may close up."""
    s = g.state
    figure = s.actor
    origin = s.at[figure]
    goal = {
        square
        for member in s.gathered
        if s.at[member] >= 0
        for square in s.board.contacts(s.at[member])
        if s.occupant.get(square, figure) == figure
    }
    if not goal:
        return options
    slow = "slow" in s.figures[figure].rules
    cost_from = Search(g, figure).costs_to(goal, 0 if slow else s.actions - 1)
    rejoining = {
        option: action.cost + (0 if action.target in goal else cost_from(action.target))
        for option, action in options.items()
        if action.verb == MOVE
    }
    held = origin in goal or s.standing_foes(figure)
    spare = s.actions - (0 if held else min(rejoining.values(), default=NO_LIMIT))
    if spare >= 0:
        return {
            option: action
            for option, action in options.items()
            if (rejoining[option] <= s.actions if action.verb == MOVE else action.cost <= spare)
            and (held or action.verb != END)
        }
    leg = approach(g, figure, goal, s.actions)
    option = move_option(leg.square) if leg else END
    return {key: options[key] for key in (option, END) if key in options}


keep_names(
    __name__,
    {
        "roll_for_group": "skirmish.group_activation",
        "obey": "skirmish.group_activation",
        "next_follower": "skirmish.group_activation",
        "close_up": "skirmish.group_activation",
        "shoot_together": "skirmish.group_activation",
    },
)
