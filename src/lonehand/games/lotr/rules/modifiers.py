"""A card's present numbers, traits and permissions: printed, plus constant and lasting effects."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from lonehand.engine.events import Term
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, LASTING_RULES, TEXTS, YOURS
from lonehand.games.lotr.aspects import Aspect, Fight
from lonehand.games.lotr.printed import (
    Tag,
)
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.state import ATTACHED, NOBODY, STAGING, Card, LastingEffect, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period

T = TypeVar("T")
# The card whose effect this is, or a few words for a rule of the game.
Source = Card | str

_IMMUNE, _BLANK = aspects.IMMUNE.name, aspects.BLANK.name
_BLANK_ATTACHMENTS = aspects.BLANK_ATTACHMENTS.name
_WILLPOWER, _STEADY = aspects.WILLPOWER.name, aspects.CANNOT_LOSE_WILLPOWER.name
_HIT_POINTS = aspects.HIT_POINTS.name
_ATTACK = Period.ATTACK
_STATS = (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE, aspects.THREAT)


def modifiers(g: Game, aspect: Aspect[T], subject: T) -> Sequence[Term]:
    """Every effect on this aspect of `subject`, each with its source."""
    return _modifiers(g, aspect.name, subject) if aspect.name in g.state.bent else ()


def _modifiers(g: Game, aspect: str, subject: Any) -> list[Term]:
    state = g.state
    terms = []
    blanking = aspect != _BLANK and (_BLANK in state.bent or _BLANK_ATTACHMENTS in state.bent)
    for card_id, constant in state.constants.get(aspect, ()):
        card, of = state.cards[card_id], constant.of
        if of is YOURS:
            if getattr(subject, "controller", state.you.number) != card.controller:
                continue
        elif of is not ANY and subject.id != (card_id if of is ITSELF else card.host):
            continue
        if (
            not (blanking and is_blank(g, card))
            and (amount := constant.amount(g, card, subject))
            and (of is ITSELF or not _ignores(g, aspect, subject, card))
        ):
            if constant.sets:
                return [(card.name, max(0, amount) - getattr(subject.printed, aspect))]
            terms.append((card.name, amount))
    for effect in state.effects:
        if effect.aspect == aspect and (amount := lasting_amount(g, effect, subject)):
            terms.append((effect.source, amount))
    if _STEADY in state.constants and aspect == _WILLPOWER and _modifiers(g, _STEADY, subject):
        return [term for term in terms if term[1] > 0]
    return terms


def _ignores(g: Game, aspect: str, subject: Any, source: Card) -> bool:
    if _IMMUNE not in g.state.constants or aspect == _IMMUNE:
        return False
    card = subject.character if isinstance(subject, Fight) else subject
    return isinstance(card, Card) and is_immune(g, card, source)


def lasting_amount(g: Game, effect: LastingEffect, subject: Any) -> int:
    if effect.rule:
        return LASTING_RULES[effect.rule](g, effect, subject)
    return effect.amount if not effect.target or _covers(g, effect, subject) else 0


def _covers(g: Game, effect: LastingEffect, subject: Any) -> bool:
    target = effect.target
    if target.startswith("seat:"):
        return target == f"seat:{getattr(subject, 'controller', g.state.you.number)}"
    if target == getattr(subject, "id", None):
        with_whom = g.state.you.number if subject.controller == NOBODY else subject.controller
        return effect.seat in (NOBODY, with_whom)
    return isinstance(subject, Card) and subject.zone == STAGING and target == subject.printed.type


def is_blank(g: Game, card: Card) -> bool:
    state = g.state
    if _BLANK_ATTACHMENTS in state.constants and card.zone == ATTACHED:
        return not TEXTS[card.code].inviolable
    return _BLANK in state.bent and bool(because(g, aspects.BLANK, card))


def instead_of(g: Game, aspect: Aspect[T], subject: T) -> bool:
    """Let the latest card that replaces this happening do so. Returns whether one did."""
    state = g.state
    if aspect.name not in state.constants:
        return False
    for card_id, constant in reversed(state.constants[aspect.name]):
        card = state.cards[card_id]
        concerned = constant.of is not YOURS or card.controller == state.you.number
        if concerned and not is_blank(g, card) and constant.amount(g, card, subject):
            return True
    return False


def your_threat(g: Game) -> int:
    """As cards and engagement checks read it. Elimination goes by the dial itself."""
    threat = g.state.you.threat
    if aspects.THREAT_SEEMS.name in g.state.bent:
        for _, seems in _modifiers(g, aspects.THREAT_SEEMS.name, None):
            threat = min(threat, seems)
    return threat


def total(terms: Iterable[Term]) -> int:
    """A sum as the rules read it: never below 0."""
    value = 0
    for _, amount in terms:
        value += amount
    return value if value > 0 else 0


def amount(g: Game, aspect: Aspect[T], subject: T) -> int:
    value = 0
    if aspect.name in g.state.bent:
        for _, change in _modifiers(g, aspect.name, subject):
            value += change
    return value


def because(g: Game, aspect: Aspect[T], subject: T) -> str | None:
    """The name of a card that imposes this ban, duty or permission, or None."""
    if aspect.name not in g.state.bent:
        return None
    terms = _modifiers(g, aspect.name, subject)
    return terms[0][0] if terms else None


def subject_to(g: Game, aspect: Aspect[Card], cards: list[Card]) -> list[Card]:
    """Those of `cards` that have this ban, duty or permission."""
    if aspect.name not in g.state.bent:
        return []
    return [card for card in cards if because(g, aspect, card)]


def free_of(g: Game, aspect: Aspect[Card], cards: Iterable[Card]) -> list[Card]:
    """Those of `cards` that do not."""
    if aspect.name not in g.state.bent:
        return list(cards)
    return [card for card in cards if not because(g, aspect, card)]


def name_of(source: Source) -> str:
    return source if isinstance(source, str) else source.name


def is_immune(g: Game, card: Card, source: Source) -> bool:
    """Whether this card ignores whatever `source` does."""
    if isinstance(source, str) or source is card:
        return False
    immunity = aspects.IMMUNE if source.printed.sphere else aspects.IMMUNE_TO_ALL
    return immunity.name in g.state.constants and bool(because(g, immunity, card))


def affected(g: Game, cards: Iterable[Card], source: Source) -> list[Card]:
    if aspects.IMMUNE.name not in g.state.constants:
        return list(cards)
    return [card for card in cards if not is_immune(g, card, source)]


def stat(g: Game, aspect: Aspect[Card], card: Card) -> int:
    value: int = getattr(card.printed, aspect.name)
    if aspect.name in g.state.bent:
        for _, change in _modifiers(g, aspect.name, card):
            value += change
    return value if value > 0 else 0


def stat_terms(g: Game, aspect: Aspect[Card], card: Card) -> list[Term]:
    terms = [(card.name, getattr(card.printed, aspect.name))]
    return terms + _modifiers(g, aspect.name, card) if aspect.name in g.state.bent else terms


def floored(terms: list[Term]) -> list[Term]:
    """One card's terms, made safe to add to another's: a card never counts for less than 0."""
    value = 0
    for _, amount in terms:
        value += amount
    return terms if value >= 0 else [*terms, ("floor", -value)]


def hit_points_left(g: Game, card: Card) -> int:
    if _HIT_POINTS in g.state.bent:
        return stat(g, aspects.HIT_POINTS, card) - card.damage
    return card.printed.hit_points - card.damage


def has(g: Game, card: Card, tag: Tag) -> bool:
    """Whether a card has this trait, keyword or sphere, printed or granted."""
    printed = card.printed
    state = g.state
    if tag == printed.sphere or tag in printed.traits:
        blank = card.zone == ATTACHED and _BLANK_ATTACHMENTS in state.constants
        return not (card.facedown or (blank and tag != printed.sphere))
    if tag in printed.keywords and not (card.facedown or is_blank(g, card)):
        return tag not in state.constants or total([("", 1), *_modifiers(g, tag, card)]) > 0
    return tag in state.bent and total(_modifiers(g, tag, card)) > 0


def lasting(
    g: Game,
    source: Source,
    aspect: Aspect[Any],
    targets: Iterable[Card | Seat | str] = ("",),
    change: int = 1,
    until: str = Period.PHASE,
    other: str = "",
    seat: int = NOBODY,
    rule: Callable[[Game, LastingEffect, Any], int] | None = None,
    once: bool = False,
) -> None:
    """Start a lasting effect. A target is a card, a player, a type of staged card or the game.

    A `rule` says what it gives to each subject; the other values are there for it to read.
    """
    name, until = name_of(source), span(g, until)
    rule_name = "" if rule is None else rule.__name__
    for target in targets:
        if isinstance(target, Card) and is_immune(g, target, source):
            continue
        target_id = target if isinstance(target, str) else target.id
        g.state.effects.append(
            LastingEffect(aspect.name, target_id, change, name, until, other, seat, rule_name, once)
        )
        if g.watched and aspect in _STATS and isinstance(target, Card) and not rule:
            log_change(g, target, aspect.name, change, name)


def span(g: Game, until: str) -> str:
    """Attacks can nest, so each is known by its depth."""
    return f"attack {len(g.state.attacks)}" if until == _ATTACK else until


def expire(g: Game, until: str) -> None:
    effects = g.state.effects
    if len(kept := [effect for effect in effects if effect.until != until]) < len(effects):
        g.state.effects = kept
