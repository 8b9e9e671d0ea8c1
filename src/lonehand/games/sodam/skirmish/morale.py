"""Morale tests, and the flight of those who fail them."""

from lonehand.engine.events import Note
from lonehand.games.former_names import keep_names
from lonehand.games.sodam import hooks, readings
from lonehand.games.sodam.events import MoraleTested
from lonehand.games.sodam.scenarios import goals
from lonehand.games.sodam.skirmish import dice, fights, losses, placing, quality
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import SHORT, apart, line
from lonehand.games.sodam.skirmish.reach import moves, reach
from lonehand.games.sodam.state import (
    FLED,
    KILLED,
    NOBODY,
    Battle,
    step,
)


@step
def take_morale_tests(g: Battle, figures: tuple[int, ...], cause: str) -> None:
    s = g.state
    present = [figure for figure in figures if s.at[figure] >= 0]
    if present and g.watched:
        ids, names = zip(*[s.figures[figure][:2] for figure in present], strict=True)
        g.emit(MoraleTested(cause, ids, names))
    for figure in present:
        dice.quality_test(g, figure, quality.MORALE, quality.MORALE_DICE, lose_nerve)


@step
def lose_nerve(g: Battle, figure: int, successes: int, failures: int) -> None:
    if failures == quality.MORALE_DICE:
        losses.lose(g, figure, FLED)
    elif failures:
        g.rules.apply(hooks.HAPPENED, None, g, "flee")
        g.then(flee, figure, failures)


@step
def flee(g: Battle, figure: int, left: int) -> None:
    """Begin the next of `left` fleeing moves."""
    s = g.state
    if s.at[figure] < 0 or left < 1:
        return
    if figure in s.fallen:
        placing.stand(g, figure)
        g.then(flee, figure, left - 1)
        return
    square, cost = _flight(g, figure, left)
    if not cost:
        g.emit(Note(f"{s.figures[figure].name} has nowhere to run."))
        return
    fights.draw_free_hacks(g, figure)
    g.then(run, figure, square, left - cost)


@step
def run(g: Battle, figure: int, square: int, left: int) -> None:
    s = g.state
    origin = s.at[figure]
    if origin < 0:
        return
    if figure not in s.fallen and s.occupant.get(square, figure) == figure:
        foe, caught_on = _catcher(g, figure, square)
        if foe != NOBODY:
            g.then(cut_down, figure, foe, caught_on, square, left)
            return
        _run_on(g, figure, square)
    g.then(flee, figure, left)


def _run_on(g: Battle, figure: int, square: int) -> None:
    s = g.state
    origin = s.at[figure]
    if square != origin:
        placing.slide(g, figure, square, "flees")
    if square in goals.refuge(s, s.figures[figure].side) and _leads_out(g, figure):
        losses.lose(g, figure, FLED)
    else:
        placing.arrive(g, figure, origin)


def _leads_out(g: Battle, figure: int) -> bool:
    """Whether the refuge that it stands in is a way out. A tile that closes the dungeon is not."""
    s = g.state
    tile = s.board.tile_of[s.at[figure]]
    closed = s.layout.tiles[tile].role == "cap" and tile not in s.layout.exits
    return not closed or readings.is_gentle(g, readings.FLIGHT)


@step
def cut_down(g: Battle, figure: int, foe: int, caught_on: int, square: int, left: int) -> None:
    """A fleeing figure has passed too close to `foe`. A Tough one is only wounded and stopped."""
    s = g.state
    if s.at[figure] < 0 or s.at[foe] < 0:
        return
    who, enemy = s.figures[figure], s.figures[foe]
    tough = "tough" in who.rules
    if tough and quality.is_players(s, foe):
        prompt = f"{who.name} flees past {enemy.name}. Wound it and move into contact?"
        options = {"intercept": True, "let-go": False}
        if not g.ask("intercept", prompt, options, foe, enemy=enemy.side != DWARVES):
            if s.occupant.get(square, figure) == figure:
                _run_on(g, figure, square)
            g.then(flee, figure, left)
            return
    origin = s.at[figure]
    if caught_on not in s.occupant:
        placing.slide(g, figure, caught_on, "flees")
    g.emit(Note(f"{who.name} runs within Short of {enemy.name}, and is cut down."))
    if tough:
        losses.wound(g, figure, foe)
    elif dice.spend_benefit(s, figure, "survive-kill"):
        s.fallen.add(figure)
        g.emit(Note(f"{dice.upgrade_name(g, 'survive-kill')}: {who.name} only falls."))
    else:
        losses.lose(g, figure, KILLED, foe)
    if s.at[figure] >= 0:
        placing.arrive(g, figure, origin)
    if tough and s.at[figure] >= 0 and foe not in s.foes_in_contact(figure):
        free = [q for q in s.board.contacts(s.at[figure]) if q not in s.occupant]
        if free:
            placing.shift(g, foe, min(free, key=lambda q: apart(s.at[foe], q)), "intercepts")


def _catcher(g: Battle, figure: int, square: int) -> tuple[int, int]:
    """The enemy that would cut down a flight to this square, and where; or NOBODY."""
    s = g.state
    origin = s.at[figure]
    zone = g.rules.apply(hooks.KILL_ZONE, "closer")
    threats = [
        foe
        for foe in s.enemies(figure)
        if foe not in s.fallen
        and zone != "never"
        and (zone == "always" or apart(s.at[foe], square) < apart(s.at[foe], origin))
    ]
    for offset in line(square - origin).path if threats else ():
        for foe in threats:
            here = origin + offset
            if apart(s.at[foe], here) <= SHORT * SHORT and s.board.sees(s.at[foe], here):
                return foe, here
    return NOBODY, square


def _flight(g: Battle, figure: int, left: int) -> tuple[int, int]:
    """Where a fleeing figure runs, and how many of its moves that takes: 0 if it is cornered."""
    s = g.state
    origin, side = s.at[figure], s.figures[figure].side
    refuge = goals.refuge(s, side)
    if origin in refuge:
        return origin, int(_leads_out(g, figure))
    leaving = reach(g, figure)[2] - 1  # panic pays nothing extra to leave melee
    costs = {q: cost - leaving for q, cost in moves(g, figure).items() if cost - leaving <= left}
    foes = [s.at[foe] for foe in s.enemies(figure) if foe not in s.fallen]
    guarded = {square for foe in foes for square in (foe, *s.board.contacts(foe))} - {origin}
    walk = s.board.bitmap.walk
    steps = walk(refuge, [origin, *costs], guarded, until=origin)
    if origin not in steps and side == DWARVES:  # dwarves know one way out, whoever bars it
        steps = walk(refuge, [origin, *costs], until=origin)

    def room(square: int) -> int:
        return min([apart(square, foe) for foe in foes], default=0)

    if origin in steps:
        ways = [q for q in costs if steps.get(q, steps[origin]) < steps[origin]]
        ways.sort(key=lambda q: (steps[q], costs[q], -apart(origin, q)))
    else:
        ways = sorted([q for q in costs if room(q) > room(origin)], key=room, reverse=True)
    if not ways:
        return origin, 0
    best = next((q for q in ways if _catcher(g, figure, q)[0] == NOBODY), ways[0])
    return best, costs[best]


keep_names(
    __name__,
    {
        "lose": "skirmish.losses",
        "wound": "skirmish.losses",
        "shake": "skirmish.losses",
        "take_off": "scenarios.goals",
    },
)
