"""The whole moves worth making at each kind of question, the best first."""

from collections.abc import Callable, Iterator, Sequence
from heapq import merge
from typing import NamedTuple

from lonehand.engine.questions import DONE, Question
from lonehand.games.sodam.bot import blows
from lonehand.games.sodam.bot.agenda import Roller, agenda, roller, rollers, scripted
from lonehand.games.sodam.bot.gains import gains
from lonehand.games.sodam.bot.horde import Horde
from lonehand.games.sodam.bot.orders import chain, group_roller, orders, with_an_order
from lonehand.games.sodam.bot.outlook import Outlook
from lonehand.games.sodam.bot.plans import Plan, Planner
from lonehand.games.sodam.bot.shieldwall import Shieldwall
from lonehand.games.sodam.goblins.turn import HOLD, OTHERS
from lonehand.games.sodam.skirmish import groups
from lonehand.games.sodam.skirmish.actions import END, KINDS, MOVE, STAND, may_attack, move_option
from lonehand.games.sodam.skirmish.activation import FREE_MOVE
from lonehand.games.sodam.skirmish.combat import MELEE, SHOT
from lonehand.games.sodam.skirmish.dice import COMBAT, KEEP
from lonehand.games.sodam.skirmish.figures import GOBLINS
from lonehand.games.sodam.skirmish.quality import DICE, MORALE, TURNOVER_FAILURES, is_players
from lonehand.games.sodam.skirmish.turns import END_TURN, QUIET_TURNS, WITHDRAW
from lonehand.games.sodam.state import NOBODY, Battle, State
from lonehand.games.sodam.view import contest_for

CARD_GOBLIN = 0.3  # the points that a goblin run by its card is expected to gain, unless it is
POISED = 1.1  # within this many actions of a dwarf
TURNS_TO_CROSS = 5  # a tile, at the slowest
POOR_DIE = 3  # a combat die up to this is worth rolling again to stay on one's feet


class Choice(NamedTuple):
    """`loss` is how many points worse than the best choice this one looks."""

    options: tuple[str, ...]
    loss: float = 0.0
    plan: Plan | None = None


Choices = Iterator[Choice]


def choices(g: Battle, question: Question) -> Choices:
    """Lazy, since the `rules` bot wants only the first."""
    return _BY_KIND.get(question.kind, _as_offered)(g, question)


def outlook_of(g: Battle, side: int) -> Outlook:
    return Horde(g) if side == GOBLINS else Shieldwall(g)


def _waiting(outlook: Outlook, but: int = NOBODY) -> tuple[list[Roller], float]:
    """Those yet to act who are worth weighing, and what the others of their side may add."""
    s = outlook.state
    fresh = [f for f in outlook.friends if f not in s.activated and f != but]
    if s.side != GOBLINS:
        return rollers(outlook, fresh), 0.0
    own = [f for f in fresh if is_players(s, f)]
    poised = [f for f in fresh if f not in own and outlook.aim.left[f] <= POISED]
    by_card = [scripted(one) for one in rollers(outlook, poised)]
    return rollers(outlook, own) + by_card, CARD_GOBLIN * (len(fresh) - len(own) - len(poised))


def _activate(g: Battle, question: Question) -> Choices:
    s = g.state
    outlook = outlook_of(g, s.side)
    waiting, rest = _waiting(outlook)
    if WITHDRAW in question.options:
        lost = s.turn - s.last_stir > QUIET_TURNS + TURNS_TO_CROSS * len(s.layout.tiles)
        if lost or not (waiting or s.activated):
            yield Choice((WITHDRAW,))
    if not any(one.free for one in waiting):
        yield Choice((HOLD if s.side == GOBLINS else END_TURN,))
        return
    best, [(first, dice), *_] = agenda(waiting, rest)
    for one in waiting:
        if one.figure == outlook.leader:
            worth, leaders_dice = with_an_order(outlook, one, waiting, rest)
            if worth > best:
                best, first, dice = worth, one, leaders_dice
    yield _activation(s, first, dice, 0.0)
    others = []
    for one in [one for one in waiting if one.free]:
        after = agenda([other for other in waiting if other is not one], rest).worth
        counts = set(DICE.values()) - {dice} if one is first else {one.best_dice(after)}
        others += [_activation(s, one, n, best - one.worth(n, after)) for n in sorted(counts)]
    yield from sorted(others, key=_loss)


def _activation(s: State, one: Roller, dice: int, loss: float) -> Choice:
    if not one.free:
        return Choice((OTHERS,), loss)
    return Choice((f"activate:{s.figures[one.figure].id}", str(dice)), loss)


def _dice(g: Battle, question: Question) -> Choices:
    s, figure = g.state, question.about
    outlook = outlook_of(g, s.side)
    waiting, rest = _waiting(outlook, figure)
    after = agenda(waiting, rest).worth
    if question.kind == "group-dice":
        kind, ordered = s.orders[0]
        members = tuple([member for member in ordered if s.at[member] >= 0])
        one = group_roller(outlook, kind, members, [gains(outlook, f) for f in members])
    else:
        one = roller(outlook, figure, gains(outlook, figure))
    worths = {option: one.worth(dice, after) for option, dice in DICE.items()}
    if FREE_MOVE in question.options:
        worths[FREE_MOVE] = one.gains[1] + after
    yield from _ranked(worths)


def _action(g: Battle, question: Question) -> Choices:
    s, figure, options = g.state, question.about, question.options
    if STAND in options:
        yield Choice((STAND,))
        return
    outlook = outlook_of(g, s.side)
    costs = {action.target: action.cost for action in options.values() if action.verb == MOVE}
    may_strike = may_attack(s, MELEE) or may_attack(s, SHOT)
    plans = Planner(outlook, figure, may_strike).plans(costs, s.actions)
    if END in options:
        plans.insert(0, Plan(0.0, s.actions, s.at[figure]))
    plans = [p for p in plans if p.square != s.at[figure] or _first_option(g, p) in options]
    plans.sort(key=lambda plan: plan.worth(s.actions), reverse=True)
    if not plans:
        yield from _as_offered(g, question)
        return
    best = plans[0].worth(s.actions)
    found = (Choice((_first_option(g, p),), best - p.worth(s.actions), p) for p in plans)
    given: list[Choice] = []
    if not groups.ORDERS.keys().isdisjoint(options):
        fewer = max([0.0, *[plan.worth(s.actions - 1) for plan in plans if plan.cost < s.actions]])
        waiting, rest = _waiting(outlook)
        if possible := orders(outlook, figure, waiting, rest):
            without = best + agenda(waiting, rest).worth
            given = [
                Choice((o.kind, *_picks(s, o.members)), without - fewer - o.worth) for o in possible
            ]
    yield from merge(found, given, key=_loss)


def _first_option(g: Battle, plan: Plan) -> str:
    s = g.state
    if plan.square != s.at[s.actor]:
        return move_option(plan.square)
    return f"{plan.verb}:{s.figures[plan.target].id}" if plan.verb in KINDS else END


def _picks(s: State, members: Sequence[int]) -> tuple[str, ...]:
    return *[f"member:{s.figures[member].id}" for member in members], DONE


def _members(g: Battle, question: Question) -> Choices:
    """An order that somebody else began: it takes whoever can join, so that it is given."""
    s, kind, picked = g.state, question.about, question.picked or ()
    able = groups.eligible(s, kind, groups.ready_for_orders(s, s.actor))
    yield Choice(_picks(s, chain(s, kind, able, picked)[len(picked) :]))


def _follower(g: Battle, question: Question) -> Choices:
    """The foremost goes first, and the rest close up on him."""
    left = outlook_of(g, g.state.side).aim.left
    yield Choice((min(question.options, key=lambda option: left[question.options[option]]),))


def _volley(g: Battle, question: Question) -> Choices:
    yield from _ranked(
        {
            option: blows.weigh(contest_for(g, question.kind, question.about, action)).dealt
            for option, action in question.options.items()
        }
    )


def _reroll(g: Battle, question: Question) -> Choices:
    """Re-rolls are few: they are kept for a bad roll with the enemy about or the clock running."""
    s, roll = g.state, question.about
    source = next(option for option in question.options if option != KEEP)
    failures = sum([face < roll.need for face in roll.faces])
    if roll.purpose == COMBAT:
        deadly = roll.suffers not in ("", "recoils", "falls")
        wanted = deadly or (roll.suffers == "falls" and roll.offered <= POOR_DIE)
    else:
        pressed = bool(s.enemies(roll.figure) or s.turn_limit)
        wanted = roll.purpose == MORALE or (pressed and failures == TURNOVER_FAILURES)
    yield from _ranked({KEEP: 0.5, source: float(wanted)})


def _follow_up(g: Battle, question: Question) -> Choices:
    s, figure = g.state, question.about
    follows = outlook_of(g, s.figures[figure].side).aim.hunting and not s.figures[figure].range
    yield from _ranked({"stay": 0.5, "follow": float(follows)})


def _hack(g: Battle, question: Question) -> Choices:
    """Better to face the strongest while still on one's feet."""
    figures = g.state.figures
    yield from _ranked({o: figures[foe].profile.combat for o, foe in question.options.items()})


def _as_offered(g: Battle, question: Question) -> Choices:
    """The first option is a sound one: use Lethal now, wound what flees, keep the deployment."""
    yield Choice((next(iter(question.options)),))


def _ranked(worths: dict[str, float]) -> list[Choice]:
    best = max(worths.values())
    return sorted([Choice((option,), best - worth) for option, worth in worths.items()], key=_loss)


def _loss(choice: Choice) -> float:
    return choice.loss


_BY_KIND: dict[str, Callable[[Battle, Question], Choices]] = {
    "activate": _activate,
    "command": _activate,
    "dice": _dice,
    "group-dice": _dice,
    "action": _action,
    "members": _members,
    "follower": _follower,
    "volley": _volley,
    "reroll": _reroll,
    "follow-up": _follow_up,
    "hack": _hack,
}
