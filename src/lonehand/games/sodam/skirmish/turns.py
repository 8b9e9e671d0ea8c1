"""The sequence of turns, and the dwarves' half of each."""

from lonehand.games.sodam import hooks
from lonehand.games.sodam.dungeon.laying import lay_dungeon
from lonehand.games.sodam.events import Initiative, TurnBegan
from lonehand.games.sodam.goblins import reinforcements
from lonehand.games.sodam.goblins import turn as goblins
from lonehand.games.sodam.scenarios import deployment, exploring, goals
from lonehand.games.sodam.skirmish import activation, group_activation
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS, SIDES
from lonehand.games.sodam.state import NOBODY, Battle, step

INITIATIVE = "initiative"
END_TURN, REDEPLOY, WITHDRAW = "end-turn", "redeploy", "withdraw"
READY = "ready"
_REDEPLOYING, _WITHDRAWING = -2, -3
# With no clock, a band that is getting nowhere needs some way to end the battle.
QUIET_TURNS = 100


@step
def set_up(g: Battle) -> None:
    as_reached = g.rules.apply(hooks.LAID_AS_REACHED, False)
    indoors = not deployment.scenario_of(g.setup).map
    g.then(exploring.lay_start if as_reached and indoors else lay_dungeon)
    g.then(deployment.deploy)
    g.then(roll_initiative, 0)
    g.then(next_turn)


@step
def roll_initiative(g: Battle, attempt: int) -> None:
    s = g.state
    if not (s.sides[GOBLINS] or s.pile):  # with nobody to take it, the first turn changes nothing
        return
    prompt = "Who goes first? Roll the dwarves' die, then the goblins'."
    ours, theirs = faces = g.roll(INITIATIVE, prompt, 2, f"initiative|{attempt}")
    if ours == theirs:
        g.then(roll_initiative, attempt + 1)
    else:
        s.first_side = DWARVES if ours > theirs else GOBLINS
        if s.first_side == GOBLINS:
            g.then(take_places)
    g.emit(Initiative(faces, "" if ours == theirs else SIDES[s.first_side]))


@step
def take_places(g: Battle) -> None:
    """The band is arranged before the goblins' first turn, as it is before its own."""
    prompt = "The goblins go first. Is the band in its places?"
    if g.ask("take-places", prompt, {READY: False, REDEPLOY: True}):
        deployment.redeploy(g)
        g.then(take_places)


@step
def next_turn(g: Battle) -> None:
    s = g.state
    goals.watch_clock(g)
    s.turn += 1
    s.rolls.clear()
    g.then(begin_side, s.first_side)
    g.then(begin_side, 1 - s.first_side)
    g.then(next_turn)


@step
def begin_side(g: Battle, side: int) -> None:
    s = g.state
    s.side, s.turn_over, s.orders = side, False, ()
    s.activated.clear()
    if g.watched and (s.sides[side] or s.pile):
        g.emit(TurnBegan(s.turn, SIDES[side], s.turn_limit))
    if side == DWARVES:
        s.ambushing.clear()
        g.then(dwarf_turn)
    else:
        s.deploying = False
        reinforcements.reinforce(g)
        g.then(goblins.begin_goblin_turn)


@step
def dwarf_turn(g: Battle) -> None:
    s = g.state
    if s.turn_over:
        return
    if s.orders:
        g.then(group_activation.roll_for_group)
    else:
        options = {
            f"activate:{s.figures[f].id}": f for f in s.sides[DWARVES] if f not in s.activated
        }
        options[END_TURN] = NOBODY
        if s.deploying:
            options[REDEPLOY] = _REDEPLOYING
        if s.turn - s.last_stir > QUIET_TURNS:
            options[WITHDRAW] = _WITHDRAWING
        figure = g.ask("activate", "Which dwarf acts next?", options)
        if figure == _WITHDRAWING:
            g.finish(False, "the band withdrew")
        if figure == NOBODY:
            return
        if figure == _REDEPLOYING:
            deployment.redeploy(g)
        else:
            activation.activate(g, figure)
    g.then(dwarf_turn)
