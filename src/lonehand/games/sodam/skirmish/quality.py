"""Quality dice: the number needed, who is in command, and the chances. Nothing here rolls."""

from fractions import Fraction
from functools import cache
from math import comb

from lonehand.engine.events import Term
from lonehand.games.sodam import hooks
from lonehand.games.sodam.skirmish.figures import DWARVES, Figure
from lonehand.games.sodam.skirmish.grid import LONG, apart
from lonehand.games.sodam.state import NOBODY, Battle, State

# What a Quality roll is for.
ACTIVATION, GROUP, MORALE, TERROR, GREED = "activation", "group", "morale", "terror", "greed"
DICE = {"1": 1, "2": 2, "3": 3}  # what may be rolled for an activation, by option id
TURNOVER_FAILURES = 2
MORALE_DICE = 3
MORALE_RESULTS = ("holds", "one_move", "two_moves", "routs")  # by failures


def commands(s: State, leader: int, figure: int) -> bool:
    """Whether this Leader is standing, within Long of the figure and not behind a wall."""
    here, there = s.at[leader], s.at[figure]
    return (
        leader != figure
        and leader not in s.fallen
        and apart(here, there) <= LONG * LONG
        and s.board.sees(here, there)
    )


def leader_of(s: State, figure: int) -> int:
    """A Leader who has this figure in command, or NOBODY."""
    friends = s.sides[s.figures[figure].side]
    for leader in s.leaders:
        if leader in friends and commands(s, leader, figure):
            return leader
    return NOBODY


def is_players(s: State, figure: int) -> bool:
    """Whether the player decides for this figure: a dwarf, the commander or one in his command."""
    who = s.figures[figure]
    return who.side == DWARVES or who.reaction == "command" or leader_of(s, figure) != NOBODY


def bonuses(figure: Figure, purpose: str, led: bool = False, wounds: int = 0) -> list[Term]:
    terms = [("Leader", 1)] if led else []
    if wounds:
        terms.append(("wounds", -wounds))
    if purpose == MORALE and "steadfast" in figure.rules:
        terms.append(("Steadfast", 1))
    if purpose == GROUP and "gregarious" in figure.rules:
        terms.append(("Gregarious", 1))
    return terms


def quality_terms(g: Battle, figure: int, purpose: str) -> list[Term]:
    s = g.state
    terms = bonuses(s.figures[figure], purpose, leader_of(s, figure) != NOBODY, s.wounds[figure])
    return g.rules.apply(hooks.QUALITY_TERMS, terms, g, figure, purpose)


def needed(figure: Figure, terms: list[Term]) -> int:
    """The least face that succeeds. A 1 always fails and a 6 always succeeds."""
    need = figure.profile.quality
    for _, amount in terms:
        need -= amount
    return 2 if need < 2 else 6 if need > 6 else need


def number_needed(g: Battle, figure: int, purpose: str = ACTIVATION) -> int:
    return needed(g.state.figures[figure], quality_terms(g, figure, purpose))


def automatic_successes(figure: Figure, purpose: str) -> int:
    """A Hero passes one die of every roll that is his own."""
    return "hero" in figure.rules and purpose != GROUP


@cache
def failure_odds(need: int, dice: int, automatic: int = 0) -> tuple[Fraction, ...]:
    """The chance of each number of failures, from none to `dice`."""
    fail, rolled = Fraction(need - 1, 6), dice - automatic
    odds = [comb(rolled, k) * fail**k * (1 - fail) ** (rolled - k) for k in range(rolled + 1)]
    return (*odds, *[Fraction(0)] * automatic)


def turnover_chance(need: int, dice: int, automatic: int = 0) -> Fraction:
    return sum(failure_odds(need, dice, automatic)[TURNOVER_FAILURES:], Fraction(0))
