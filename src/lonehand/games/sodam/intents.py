"""A whole activation on one order: say where to go or whom to attack, and then choose the dice.

Like a walk, it only gives answers that the player could give one by one.
"""

from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.games.sodam import walking
from lonehand.games.sodam.skirmish import activation, quality, targets
from lonehand.games.sodam.skirmish.actions import END, STAND, attacks_again, strikes
from lonehand.games.sodam.skirmish.combat import MELEE, MOST_LENGTHS, SHOT
from lonehand.games.sodam.skirmish.grid import disc, xy
from lonehand.games.sodam.skirmish.reach import turns_cards
from lonehand.games.sodam.skirmish.routes import Leg, route
from lonehand.games.sodam.state import NOBODY, Battle

MOST_ACTIONS = 3


class Intended(NamedTuple):
    figure: str
    name: str
    words: str

    def text(self) -> str:
        return f"{self.name} is to {self.words}."


class Intent(NamedTuple):
    """`kind` is the attack that follows the moves, or "". Without `arrives` they fall short."""

    figure: int
    words: str
    legs: list[Leg]
    arrives: bool = True
    kind: str = ""
    target: int = NOBODY


def intent(g: Battle, figure: int, square: int) -> Intent:
    """What a player means by choosing this square, or whoever stands on it, for a figure."""
    s = g.state
    who, other = s.figures[figure], s.occupant.get(square, NOBODY)
    if other == figure:
        raise BadInput(f"{who.name} already stands there.")
    hostile = other in s.enemies(figure)
    name = s.figures[other].name
    if hostile and other in s.foes_in_contact(figure):
        return Intent(figure, f"attack {name}", [], True, MELEE, other)
    if hostile and (shot := _shot(g, figure, other)):
        return shot
    legs = walking.way(g, figure, square)
    if not legs:
        raise BadInput(f"{who.name} can get no nearer to {s.board.place(square)}.")
    end = legs[-1].square
    arrives = end == square if other == NOBODY else end in s.board.contacts(square)
    if _turns_card(g, figure, end):
        return Intent(figure, f"enter {s.layout.tiles[s.board.tile_of[end]].label}", legs)
    if hostile:
        return Intent(figure, f"close in and attack {name}", legs, arrives, MELEE, other)
    place = f"to {s.board.place(square)}" if other == NOBODY else f"up beside {name}"
    return Intent(figure, f"move {place}", legs, arrives)


def _turns_card(g: Battle, figure: int, square: int) -> bool:
    s = g.state
    tile = s.board.tile_of[square]
    entered = tile in s.facedown and tile != s.board.tile_of[s.at[figure]]
    return entered and turns_cards(s.figures[figure])


def _shot(g: Battle, figure: int, foe: int) -> Intent | None:
    """A shot from where the figure stands, or from the nearest square that gives it one."""
    twin = g.state.copy()
    twin.fallen.discard(figure)
    if not targets.can_shoot(twin, figure):
        return None
    there, stands = twin.at[foe], []
    for offset in disc(twin.figures[figure].range * MOST_LENGTHS):
        square = there + offset
        if square in twin.board.terrain and twin.occupant.get(square, figure) == figure:
            twin.put(figure, square)
            if twin.board.sees(square, there) and foe in targets.shot_targets(twin, figure):
                stands.append(square)
    legs = route(g, figure, [q for q in stands if not _turns_card(g, figure, q)], near=there)
    if legs is None or (legs and _turns_card(g, figure, legs[-1].square)):
        return None
    words = f"{'move and ' * bool(legs)}shoot {twin.figures[foe].name}"
    return Intent(figure, words, legs, True, SHOT, foe)


def actions_needed(g: Battle, plan: Intent) -> int | None:
    """None if no number of actions would get it done in one activation."""
    s, figure = g.state, plan.figure
    if not plan.arrives or (len(plan.legs) > 1 and "slow" in s.figures[figure].rules):
        return None
    before = (figure in s.fallen) + (figure in s.looting)
    return before + sum(leg.cost for leg in plan.legs) + bool(plan.kind)


def forecast(g: Battle, square: int) -> Json:
    """For each choice of dice, the chances of getting it done and of a turnover."""
    s, question = g.state, g.question
    if question is None or question.kind != "dice":
        raise BadInput("Choose a figure first, and its dice afterwards.")
    plan = intent(g, question.about, square)
    who, needed = s.figures[plan.figure], actions_needed(g, plan)
    need = quality.number_needed(g, plan.figure)
    automatic = quality.automatic_successes(who, quality.ACTIVATION)
    strengths = _strengths(g, plan) if needed else []
    choices = []
    for option, dice in question.options.items():
        if not dice and (plan.kind or plan.figure in s.fallen):
            continue  # a free move is only a move
        # By the number of successes. A free move is as good as one.
        odds = (
            [*map(float, quality.failure_odds(need, dice, automatic))][::-1] if dice else [0, 1.0]
        )
        choices.append(
            {
                "option": option,
                "dice": dice,
                "done": sum(odds[needed:]) if needed else 0.0,
                "strong": sum(odds[needed + 1 :]) if needed and len(strengths) > 1 else 0.0,
                "actions": sum(count * chance for count, chance in enumerate(odds)),
                "turnover": float(quality.turnover_chance(need, dice, automatic)) if dice else 0.0,
            }
        )
    return {
        "figure": who.id,
        "words": plan.words,
        "kind": plan.kind or None,
        "needed": needed,
        "path": [xy(q) for q in (s.at[plan.figure], *[leg.square for leg in plan.legs])],
        "leaves_melee": bool(plan.legs and s.standing_foes(plan.figure)),
        "meets_terror": _meets_terror(g, plan),
        "odds": strengths,
        "choices": choices,
    }


def _meets_terror(g: Battle, plan: Intent) -> bool:
    s = g.state
    if not plan.legs or "fearless" in s.figures[plan.figure].rules:
        return False
    touched = s.board.contacts(plan.legs[-1].square)
    return any(
        "terror" in s.figures[f].rules and s.at[f] in touched for f in s.enemies(plan.figure)
    )


def _strengths(g: Battle, plan: Intent) -> list[Json]:
    """The odds of the plain attack and of the strong one, from where the moves end."""
    if not plan.kind:
        return []
    twin = g.copy()
    s = twin.state
    activation.begin(twin, plan.figure, MOST_ACTIONS)
    s.fallen.discard(plan.figure)
    if plan.legs:
        s.put(plan.figure, plan.legs[-1].square)
        s.charged = (plan.target,)
    return [
        targets.contest_of(twin, targets.declare(twin, plan.kind, plan.target, strong))
        .odds()
        .to_json()
        for strong in (False, True)[: 1 if attacks_again(s, plan.kind) else 2]
    ]


def carry_out(g: Battle, square: int, dice: str | None = None) -> None:
    """Roll these dice, if any are given, and spend the actions on what the square stands for.

    It stops at any other question, such as a real table's dice. Called again, it goes on.
    """
    s, question = g.state, g.question
    if question is None or question.kind != ("action" if dice is None else "dice"):
        raise BadInput("Choose a figure first." if dice else "No figure has actions to spend.")
    plan = intent(g, question.about, square)
    turn = s.turn, s.side

    def is_spending() -> bool:
        acts = (s.actor, s.turn, s.side) == (plan.figure, *turn)
        return acts and g.question is not None and g.question.kind == "action"

    if dice is not None:
        g.answer(dice)
    if not is_spending():
        return
    who = s.figures[plan.figure]
    g.emit(Intended(who.id, who.name, plan.words))
    if plan.figure in s.fallen:
        g.answer(STAND)
    for number, leg in enumerate(plan.legs):
        if not is_spending() or not _advance(g, plan.figure, plan.legs[number:]):
            return
        if s.at[plan.figure] != leg.square:  # it has fallen short, or been held in melee
            return
    while plan.kind and is_spending() and (blow := _blow(g, plan)):
        g.answer(blow)


def _advance(g: Battle, figure: int, legs: list[Leg]) -> bool:
    assert g.question is not None
    option = END if figure in g.state.fallen else walking.next_move(g, g.question, legs)
    if option != END:
        g.answer(option)
    return option != END


def _blow(g: Battle, plan: Intent) -> str:
    """A spare action makes it powerful or aimed, unless it would buy another attack."""
    assert g.question is not None
    offered = [o for o in strikes(g.state, plan.kind, [plan.target]) if o in g.question.options]
    return offered[0 if attacks_again(g.state, plan.kind) else -1] if offered else ""
