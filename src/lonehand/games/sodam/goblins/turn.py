"""The goblins' half of a turn: those in command are the player's, and the rest follow a card."""

from lonehand.games.sodam import readings
from lonehand.games.sodam.events import Planned
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.goblins.reactions import FIGHT, MOST_DICE, SHOOT, CardPlan, Survey
from lonehand.games.sodam.skirmish import activation, dice, fights, group_activation, quality
from lonehand.games.sodam.skirmish.actions import (
    MOVE,
    STAND,
    Action,
    attacks_again,
    may_attack,
    may_move,
)
from lonehand.games.sodam.skirmish.combat import MELEE, SHOT
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import xy
from lonehand.games.sodam.skirmish.reach import move_cost
from lonehand.games.sodam.skirmish.targets import declare, melee_targets, shot_targets
from lonehand.games.sodam.state import NOBODY, Battle, step

# Who runs the goblins in command for the rest of this turn. The last three are also options.
ASK, BY_CARD, HOLD, OTHERS = "ask", "by-card", "hold", "others"
USUAL_DICE = 2
CROWD = 3  # goblins still to act


@step
def begin_goblin_turn(g: Battle) -> None:
    s = g.state
    goblins = s.sides[GOBLINS]
    if len(goblins) > 1:
        squares = [s.at[goblin] for goblin in goblins]
        steps = s.board.bitmap.walk([s.at[dwarf] for dwarf in s.sides[DWARVES]], squares)
        goblins = tuple(sorted(goblins, key=lambda goblin: steps.get(s.at[goblin], 0)))
    if goblins:
        g.then(goblin_turn, goblins, ASK)


@step
def goblin_turn(g: Battle, nearest_first: tuple[int, ...], mode: str) -> None:
    s = g.state
    if s.turn_over:
        return
    if s.orders:
        g.then(group_activation.roll_for_group)
        g.then(goblin_turn, nearest_first, mode)
        return
    goblins = s.sides[GOBLINS]
    waiting = [f for f in dict.fromkeys(nearest_first + goblins) if f not in s.activated]
    waiting = [goblin for goblin in waiting if s.at[goblin] >= 0]
    commanded = [f for f in waiting if quality.is_players(s, f)] if mode != BY_CARD else []
    scripted = [goblin for goblin in waiting if goblin not in commanded]
    if commanded and mode == ASK:
        options: dict[str, int | str] = {f"activate:{s.figures[f].id}": f for f in commanded}
        options |= {word: word for word in (BY_CARD, HOLD, *[OTHERS] * bool(scripted))}
        choice = g.ask("command", "Which goblin in command acts next?", options, enemy=True)
        if isinstance(choice, int):
            activation.activate(g, choice)
        elif choice == OTHERS:
            g.then(follow_card, _next(g, scripted), False)
        else:
            mode = choice
    elif scripted:
        g.then(follow_card, _next(g, scripted), len(scripted) == 1)
    else:
        return
    g.then(goblin_turn, nearest_first, mode)


def _next(g: Battle, nearest_first: list[int]) -> int:
    return min(nearest_first, key=lambda goblin: quality.number_needed(g, goblin))


@step
def follow_card(g: Battle, goblin: int, last: bool) -> None:
    s = g.state
    if s.at[goblin] < 0:
        return
    who = s.figures[goblin]
    survey = Survey(g, goblin)
    target = survey.nearest[0]
    if len(survey.nearest) > 1:
        options = {f"target:{s.figures[dwarf].id}": dwarf for dwarf in survey.nearest}
        prompt = f"Which of these equally near dwarves does {who.name} go for?"
        target = g.pick(encounters.TIE_BREAK, prompt, options, f"{s.turn}|{who.id}|target", goblin)
    plan = survey.plan(target)
    legs = plan.legs[: 1 if "slow" in who.rules else MOST_DICE]
    needed = plan.actions() if len(legs) == len(plan.legs) else sum(leg.cost for leg in legs)
    if needed or goblin in s.fallen:
        needed += (goblin in s.fallen) + (goblin in s.looting)
    count = needed and (survey.reaction.dice or _dice(g, plan, needed, last))
    s.activated.add(goblin)
    if g.watched:
        aimed_at = "" if plan.target == NOBODY else s.figures[plan.target].id
        path = tuple([xy(leg.square) for leg in plan.legs])
        g.emit(Planned(who.id, who.name, plan.intent(), plan.reason(s), aimed_at, path, count))
    if count:
        orders = plan.aim, plan.target, tuple([leg.square for leg in legs])
        dice.quality_test(g, goblin, quality.ACTIVATION, count, start_plan, *orders)


def _dice(g: Battle, plan: CardPlan, needed: int, last: bool) -> int:
    """Two, which seldom end the turn. One that only walks does not risk a crowd's turn at all."""
    if last:
        return MOST_DICE
    if readings.is_gentle(g, readings.DICE):
        return min(needed, MOST_DICE)
    s = g.state
    strikes = plan.aim in (FIGHT, SHOOT) and needed <= USUAL_DICE
    others = sum(goblin not in s.activated for goblin in s.sides[GOBLINS]) - 1
    return USUAL_DICE if strikes or others < CROWD else 1


@step
def start_plan(
    g: Battle,
    goblin: int,
    successes: int,
    failures: int,
    aim: str,
    target: int,
    path: tuple[int, ...],
) -> None:
    activation.check_turnover(g, goblin, failures)
    if successes:
        activation.begin(g, goblin, successes)
        g.then(carry_out, aim, target, path)


@step
def carry_out(g: Battle, aim: str, target: int, path: tuple[int, ...]) -> None:
    """Spend the next action on the plan. One that can no longer be followed is dropped."""
    s = g.state
    goblin = s.actor
    if not activation.is_acting(s):
        activation.finish(s)
        return
    if path and s.at[goblin] == path[0]:
        path = path[1:]
    if goblin in s.fallen:
        activation.perform(g, Action(STAND, 1))
    elif path and may_move(s) and 0 < (cost := move_cost(g, goblin, path[0])) <= s.actions:
        activation.perform(g, Action(MOVE, cost, path[0]))
    elif aim not in (FIGHT, SHOOT) or not _attack(g, MELEE if aim == FIGHT else SHOT, target):
        activation.finish(s)
        return
    g.then(carry_out, aim, target, path)


def _attack(g: Battle, kind: str, target: int) -> bool:
    """Attack if it can. A spare action makes the blow powerful or the shot aimed."""
    s = g.state
    if not may_attack(s, kind):
        return False
    targets = melee_targets(g, s.actor) if kind == MELEE else shot_targets(s, s.actor)
    if targets:
        target = target if target in targets else targets[0]
        fights.strike(g, declare(g, kind, target, s.actions > 1 and not attacks_again(s, kind)))
    return bool(targets)
