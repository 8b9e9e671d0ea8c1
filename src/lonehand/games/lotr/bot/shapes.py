"""What the bot takes for granted about each kind of question.

A card may ask a familiar kind about something else. Such a question is answered by trial.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from lonehand.engine.questions import Question
from lonehand.games.lotr.abilities import Choice, Task, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import ALLY, ENEMY, LOCATION, PRINTED, CardType, Printed
from lonehand.games.lotr.state import ATTACHED, GUARDED, PARTY, QUEST, STAGING, Card, Seat, Zone
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.goals import AIMS

Test = Callable[[Any], object]


def _anything(value: object) -> bool:
    return True


def _a(kind: type) -> Test:
    return lambda value: isinstance(value, kind)


def _or_none(test: Test) -> Test:
    return lambda value: value is None or test(value)


def _in(*zones: Zone) -> Test:
    return lambda value: isinstance(value, Card) and value.zone in zones


def _of_type(card_type: CardType) -> Test:
    return lambda value: isinstance(value, Card) and value.printed.type is card_type


def _choice_of(test: Test) -> Test:
    return lambda value: isinstance(value, Choice) and test(value.value)


def _pair(first: Test, second: Test) -> Test:
    return lambda v: isinstance(v, tuple) and len(v) == 2 and first(v[0]) and second(v[1])


def _is_code(value: object) -> bool:
    return isinstance(value, str) and value in PRINTED


def _are_shares(value: object) -> bool:
    return isinstance(value, tuple) and all(map(_pair(_a(str), _a(int)), value))


def _is_players_card(value: object) -> bool:
    return isinstance(value, Printed) and bool(value.sphere)


def _is_encounter_card(value: object) -> bool:
    return isinstance(value, Printed) and not value.sphere


def _is_the_quests_task(about: object) -> bool:
    """A stage that says who suits its task asks, or that task's objective is handed over."""
    if isinstance(about, Use):
        return "keeper" in AIMS.get(about.card.code, {})
    return isinstance(about, Card) and about.printed.type is CardType.OBJECTIVE_ALLY


_NONE, _CHARACTER, _ENEMY = _a(type(None)), _in(PARTY), _of_type(ENEMY)
_MEMBER = _or_none(_CHARACTER)


class Shape(NamedTuple):
    option: Test
    about: Test = _anything
    in_attack: bool = False


SHAPES: dict[str, Shape] = {
    Kind.AFFLICT: Shape(_CHARACTER),
    Kind.ALLY: Shape(lambda value: isinstance(value, Printed) and value.type is ALLY),
    Kind.ARCHERY: Shape(_choice_of(_pair(_CHARACTER, _a(int)))),
    Kind.ATTACK: Shape(
        lambda value: value is None or _ENEMY(value) or isinstance(value, Task), _NONE
    ),
    Kind.ATTACKERS: Shape(_MEMBER, _ENEMY),
    Kind.BOTTOM: Shape(_a(Choice), _is_encounter_card),
    Kind.COMMIT: Shape(_MEMBER, _NONE),
    Kind.DAMAGE: Shape(_CHARACTER, _a(int)),
    Kind.DEFEND: Shape(_MEMBER, _ENEMY, in_attack=True),
    Kind.DEFENDERS: Shape(_MEMBER, _ENEMY, in_attack=True),
    Kind.DISCARD: Shape(_is_players_card),
    Kind.DISCARD_ATTACHMENT: Shape(_in(ATTACHED)),
    Kind.DISCARD_CHARACTER: Shape(_MEMBER),
    Kind.ENGAGE: Shape(_or_none(lambda value: _ENEMY(value) and value.zone == STAGING), _NONE),
    Kind.ESCAPE: Shape(_MEMBER, _pair(_a(str), _a(int))),
    Kind.EXHAUST: Shape(_MEMBER),
    Kind.GIFT: Shape(_choice_of(lambda gift: _ENEMY(gift) or gift in ("threat", "draw"))),
    Kind.JOIN: Shape(_MEMBER, _ENEMY, in_attack=True),
    Kind.LOSE_OBJECTIVE: Shape(_in(GUARDED, STAGING, ATTACHED)),
    Kind.LOSE_RESOURCE: Shape(_CHARACTER),
    Kind.NEXT_ATTACKER: Shape(_ENEMY),
    Kind.PAY: Shape(_are_shares, _a(Use)),
    Kind.PLAYER: Shape(_choice_of(_or_none(_a(Seat))), _is_the_quests_task),
    Kind.PROGRESS: Shape(_choice_of(_are_shares), _NONE),
    Kind.PUT_BACK: Shape(_a(Printed)),
    Kind.QUEST: Shape(_in(QUEST, STAGING), _NONE),
    Kind.RETURN_ALLY: Shape(_CHARACTER),
    Kind.REVEAL: Shape(_is_encounter_card),
    Kind.SACRIFICE: Shape(_MEMBER, _a(int)),
    Kind.SEARCH: Shape(_choice_of(_or_none(_pair(_is_code, _anything)))),
    Kind.STAT: Shape(_choice_of(_a(Aspect))),
    Kind.TAKE: Shape(_or_none(_is_players_card)),
    Kind.TARGET: Shape(_a(Card), _a(Use)),
    Kind.TRAVEL: Shape(_or_none(_of_type(LOCATION)), _NONE),
    Kind.VOLLEY: Shape(_or_none(_ENEMY), _CHARACTER),
    Kind.WITHDRAW: Shape(_CHARACTER),
    Kind.X: Shape(_choice_of(_pair(_a(int), lambda code: not code or _is_code(code)))),
}


def is_as_expected(g: Game, question: Question) -> bool:
    shape = SHAPES.get(question.kind)
    if shape is None:
        return True
    if shape.in_attack and not g.state.attacks:
        return False
    return bool(shape.about(question.about)) and all(map(shape.option, question.options.values()))
