"""At a real table the sticks decide: the player's word prevails over the grid, with a warning."""

from lonehand.games.sodam import hooks
from lonehand.games.sodam.events import Overruled, counted
from lonehand.games.sodam.skirmish import fights, movement
from lonehand.games.sodam.skirmish.actions import (
    MOVE,
    Action,
    may_attack,
    may_move,
    move_option,
    strikes,
)
from lonehand.games.sodam.skirmish.combat import MELEE, MOST_LENGTHS, SHOT
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.reach import LEAVING_COST, move_cost
from lonehand.games.sodam.skirmish.routes import route
from lonehand.games.sodam.skirmish.targets import can_shoot, declare, shot_targets
from lonehand.games.sodam.state import Battle, State

WORD_MOVE, WORD_ATTACK, WORD_SHOOT = VERBS = ("word-move", "word-attack", "word-shoot")
_RANGES = {
    f"{lengths}{'-cover' * cover}": (lengths, cover)
    for lengths in range(1, MOST_LENGTHS + 1)
    for cover in (False, True)
}


def options(s: State) -> dict[str, Action]:
    verbs = [WORD_MOVE] * may_move(s)
    if s.enemies(s.actor):
        verbs += [WORD_ATTACK] * may_attack(s, MELEE)
        verbs += [WORD_SHOOT] * (may_attack(s, SHOT) and can_shoot(s, s.actor))
    return {verb: Action(verb, 1) for verb in verbs}


def take(g: Battle, verb: str) -> None:
    if verb == WORD_MOVE:
        _move(g)
    else:
        _strike(g, MELEE if verb == WORD_ATTACK else SHOT)


def _move(g: Battle) -> None:
    s = g.state
    figure, who = s.actor, s.figures[s.actor]
    enemy = who.side != DWARVES
    free = {move_option(q): Action(MOVE, 1, q) for q in s.board.terrain if q not in s.occupant}
    square = g.ask("word-square", f"Where does {who.name} end up?", free, figure, enemy).target
    leaving = g.rules.apply(hooks.LEAVING_COST, LEAVING_COST) if s.standing_foes(figure) else 1
    cost = on_grid = move_cost(g, figure, square)
    if on_grid != 1:
        costs = {str(n): n for n in range(1, s.actions + 1)}
        cost = g.ask("word-cost", "How many actions did that take?", costs, figure, enemy)
    if cost != on_grid:
        legs = route(g, figure, [square])
        needed = sum(leg.cost for leg in legs) if legs and legs[-1].square == square else 0
        if needed != cost:
            verdict = f"takes {counted(needed, 'action')}" if needed else "cannot be made"
            g.emit(Overruled(who.id, f"that move {verdict}"))
    s.actions -= cost
    if cost < leaving:  # too cheap for leaving melee, so the bases cannot have been touching
        s.moved = True
        movement.finish_move(g, figure, square)
    else:
        movement.move(g, figure, square)


def _strike(g: Battle, kind: str) -> None:
    s = g.state
    figure, who = s.actor, s.figures[s.actor]
    enemy = who.side != DWARVES
    targets = strikes(s, kind, list(s.enemies(figure)))
    action = g.ask("word-target", f"Who is {who.name}'s target?", targets, figure, enemy)
    attack = on_grid = declare(g, kind, action.target, action.cost > 1)
    name = s.figures[action.target].name
    if kind == MELEE:
        if action.target not in s.foes_in_contact(figure):
            g.emit(Overruled(who.id, f"{who.name} is not in contact with {name}"))
    else:
        lengths, cover = g.ask("word-range", f"How far off is {name}?", _RANGES, figure, enemy)
        attack = attack._replace(lengths=lengths, cover=cover)
        if action.target not in shot_targets(s, figure):
            g.emit(Overruled(who.id, f"{who.name} has no shot at {name}"))
        elif attack != on_grid:
            place = "in cover" if on_grid.cover else "in the open"
            g.emit(
                Overruled(who.id, f"{name} is within {counted(on_grid.lengths, 'length')}, {place}")
            )
    fights.strike(g, attack)
