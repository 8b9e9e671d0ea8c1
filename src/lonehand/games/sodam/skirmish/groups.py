"""A Leader's group orders: the group move, the regroup and concentrated shooting.

A group rolls as soon as its Leader has spent his actions. Its members then act one at a time,
and each must end in contact with one who has gone before.
"""

from collections.abc import Sequence

from lonehand.engine.events import Note
from lonehand.games.sodam.events import OrderGiven
from lonehand.games.sodam.skirmish import activation, dice, fights, quality
from lonehand.games.sodam.skirmish.actions import (
    END,
    GROUP_MOVE,
    MOVE,
    REGROUP,
    VOLLEY,
    Action,
    move_option,
    strikes,
)
from lonehand.games.sodam.skirmish.combat import SHOT
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.routes import NO_LIMIT, Search, approach
from lonehand.games.sodam.skirmish.targets import declare_volley, shot_targets
from lonehand.games.sodam.state import Battle, State, step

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


@step
def roll_for_group(g: Battle) -> None:
    s = g.state
    order, ordered = s.orders[0]
    members = tuple([member for member in ordered if s.at[member] >= 0])
    if members:
        worst = worst_of(g, members)
        prompt = f"How many dice does the {ORDERS[order]} roll?"
        count = g.ask("group-dice", prompt, quality.DICE, worst, s.side != DWARVES)
        dice.quality_test(g, worst, quality.GROUP, count, obey, order, members)
    s.orders = s.orders[1:]


@step
def obey(
    g: Battle, worst: int, successes: int, failures: int, order: str, members: tuple[int, ...]
) -> None:
    s = g.state
    activation.check_turnover(g, worst, failures)
    if successes and order == VOLLEY:
        s.actions = successes
        g.then(shoot_together, members)
    elif successes:
        s.order, s.followers, s.gathered = order, members, ()
        g.then(next_follower, successes)


@step
def next_follower(g: Battle, actions: int) -> None:
    s = g.state
    waiting = {f"member:{s.figures[f].id}": f for f in s.followers if s.at[f] >= 0}
    if not waiting:
        s.order, s.followers, s.gathered = "", (), ()
        return
    figure = g.ask("follower", "Who in the group acts next?", waiting, actions, s.side != DWARVES)
    s.followers = tuple([other for other in s.followers if other != figure])
    activation.begin(g, figure, actions)
    g.then(activation.act)
    g.then(close_up, figure)
    g.then(next_follower, actions)


@step
def close_up(g: Battle, figure: int) -> None:
    g.state.gathered += (figure,)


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


@step
def shoot_together(g: Battle, members: tuple[int, ...]) -> None:
    s = g.state
    shooters = tuple([member for member in members if s.at[member] >= 0])
    options = strikes(s, SHOT, shared_targets(s, shooters)) if shooters else {}
    if options:
        action = g.ask(
            "volley", "What does the group shoot at?", options, shooters, s.side != DWARVES
        )
        fights.begin(g, declare_volley(s, shooters, action.target, action.cost > 1))
    else:
        g.emit(Note("The group has no target left that all can see."))
    s.actions = 0
