"""Carrying out a Leader's order: one roll for the group, and then each member in turn."""

from lonehand.engine.events import Note
from lonehand.games.sodam.skirmish import activation, dice, fights, quality
from lonehand.games.sodam.skirmish.actions import (
    VOLLEY,
    strikes,
)
from lonehand.games.sodam.skirmish.combat import SHOT
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.groups import ORDERS, shared_targets, worst_of
from lonehand.games.sodam.skirmish.targets import declare_volley
from lonehand.games.sodam.state import Battle, step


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
