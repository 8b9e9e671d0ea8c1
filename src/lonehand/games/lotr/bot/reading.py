"""Facts about a card, read off its declaration."""

from functools import cache
from typing import Any

from lonehand.games.former_names import keep_names
from lonehand.games.lotr.abilities import ACTION, FORCED, TEXTS, Ability
from lonehand.games.lotr.aspects import CANNOT_ATTACK, Aspect
from lonehand.games.lotr.printed import ATTACHMENT, ENEMY, EVENT
from lonehand.games.lotr.state import STAGING, Card, Watch
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.costs import ExhaustIt
from lonehand.games.lotr.vocabulary.phrases import time_is_up

GREAT_ATTACK, GREAT_HIT_POINTS = 5, 9
GIFT_CARDS, GIFT_DAMAGE, GIFT_THREAT = 3, 4, 5  # what a "gift" offers
ALL = 9  # the size of an ability that affects everything that it can

_TIME_IS_UP = f":{time_is_up.__name__}"


@cache
def ability_for(code: str, purpose: str) -> Ability | None:
    return next((a for a in TEXTS[code].abilities if a.purpose == purpose), None)


@cache
def is_forced_by(code: str, trigger: str) -> bool:
    return any(a.kind == FORCED and a.trigger == trigger for a in TEXTS[code].abilities)


@cache
def affects(code: str, aspect: Aspect[Any]) -> bool:
    return any(constant.aspect == aspect.name for constant in TEXTS[code].constants)


@cache
def exhausting_action(code: str) -> Ability | None:
    """The Action that a character exhausts for."""
    actions = [ability for ability in TEXTS[code].abilities if ability.kind == ACTION]
    return next((action for action in actions if isinstance(action.cost, ExhaustIt)), None)


@cache
def relief_of(code: str) -> int:
    """The threat that playing this card can take off."""
    if ability_for(code, "gift"):
        return GIFT_THREAT
    ability = ability_for(code, "threat")
    return ability.size if ability is not None and ability.played else 0


@cache
def brings_a_visitor(code: str) -> bool:
    """Whether this event puts an ally from hand into play for a while."""
    printed = TEXTS[code].printed
    return printed.type is EVENT and not printed.x_cost and bool(ability_for(code, "ally"))


@cache
def is_snare(code: str) -> bool:
    return TEXTS[code].printed.type is ATTACHMENT and affects(code, CANNOT_ATTACK)


@cache
def is_great(code: str) -> bool:
    """Whether this is an enemy to prepare for."""
    printed = TEXTS[code].printed
    mighty = printed.attack >= GREAT_ATTACK or printed.hit_points >= GREAT_HIT_POINTS
    return printed.type is ENEMY and mighty


@cache
def harasses(code: str) -> bool:
    """Whether this enemy does harm for as long as it is left in the staging area."""
    return any(a.kind == FORCED and a.zone == STAGING for a in TEXTS[code].abilities)


def departure(g: Game, card: Card) -> Watch | None:
    """The effect that will take this ally away as the phase or the round ends."""
    return next((w for w in g.state.watches if w.card == card.id and w.key == _TIME_IS_UP), None)


keep_names(__name__, {"errand_of": "bot.reading:exhausting_action", "is_guest": "vocabulary.goals"})
