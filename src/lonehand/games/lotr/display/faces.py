"""Cards as a player sees them: the printed side, and a card on the table with its numbers."""

from collections.abc import Mapping
from functools import cache

from lonehand.engine.questions import Json
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Text
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.corrections import destinations
from lonehand.games.lotr.display.pictures import picture
from lonehand.games.lotr.display.remarks import remarks
from lonehand.games.lotr.display.stops import can_be_muted
from lonehand.games.lotr.printed import SPHERES, CardType, Keyword, Printed, Tag, Trait
from lonehand.games.lotr.printed.namesakes import title
from lonehand.games.lotr.rules.facedown import unseen_with
from lonehand.games.lotr.rules.modifiers import because, has, modifiers, stat
from lonehand.games.lotr.state import (
    ENCOUNTER_DECK,
    ENGAGED,
    FACEDOWN,
    NOBODY,
    PARTY,
    QUEST,
    SHADOWS,
    STAGING,
    Card,
    printed_of,
)
from lonehand.games.lotr.steps import Game

_CHARACTER = (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE, aspects.HIT_POINTS)
_QUEST_POINTS = Aspect[Card]("quest_points")
_STATS = {
    CardType.HERO: _CHARACTER,
    CardType.ALLY: _CHARACTER,
    CardType.OBJECTIVE_ALLY: _CHARACTER,
    CardType.ENEMY: (aspects.THREAT, aspects.ATTACK, aspects.DEFENCE, aspects.HIT_POINTS),
    CardType.LOCATION: (aspects.THREAT, _QUEST_POINTS),
    CardType.QUEST: (_QUEST_POINTS,),
    CardType.SIDE_QUEST: (_QUEST_POINTS,),
}
_UNSEEN = Text(FACEDOWN, "It is turned up when its enemy attacks.")
_GRANTABLE: dict[str, Tag] = {t: t for t in (*Keyword, *Trait, *SPHERES) if t != Trait.CONDITION}
_BANS = {
    PARTY: {
        aspects.CANNOT_COMMIT: "cannot quest",
        aspects.CANNOT_ATTACK: "cannot attack",
        aspects.CANNOT_DEFEND: "cannot defend",
        aspects.CANNOT_TRIGGER: "cannot use abilities",
        aspects.CANNOT_COLLECT: "collects no resources",
        aspects.CANNOT_HEAL: "cannot heal",
    },
    ENGAGED: {aspects.CANNOT_ATTACK: "cannot attack"},
    STAGING: {aspects.NO_THREAT: "adds no threat"},
}


def _stats_of(printed: Printed) -> tuple[Aspect[Card], ...]:
    return _STATS.get(printed.type, (aspects.HIT_POINTS,) if printed.hit_points else ())


def named(code: str) -> Json:
    return {"code": code, "name": printed_of(code).name}


@cache
def every_face() -> Mapping[str, Json]:
    """The printed side of each card, by code. It never changes, so views leave it out."""
    return {code: face_of(code) for code in (*TEXTS, FACEDOWN.code)}


@cache
def face_of(code: str) -> Json:
    text = TEXTS.get(code, _UNSEEN)
    printed = text.printed
    stats = {aspect.name: getattr(printed, aspect.name) for aspect in _stats_of(printed)}
    return {
        **named(printed.code),
        "title": title(printed),
        "picture": picture(printed),
        "type": printed.type,
        "sphere": printed.sphere,
        "unique": printed.unique,
        "cost": "X" if printed.x_cost else printed.cost,
        "engagement": printed.engagement,
        "victory": printed.victory,
        "escape": printed.escape,
        "traits": printed.traits,
        "keywords": printed.keywords,
        "stats": stats,
        "summary": text.summary,
        "shadow": text.shadow_summary,
        "token_names": text.token_names,
        "mutable": can_be_muted(text),
        "destinations": destinations(printed),
    }


def card_view(g: Game, card: Card, reasons: Mapping[str, str]) -> Json:
    """A card on the table, with all that hangs on it: attachments, shadow cards, objectives."""
    stats = () if card.zone == SHADOWS or card.facedown else _stats_of(card.printed)
    if stats and because(g, aspects.ATTACKED_AS_AN_ENEMY, card):
        stats = (*stats, aspects.DEFENCE, aspects.HIT_POINTS)
    peeked = g.state.encounter_deck.facedown[card.ticket] if _is_unturned(card) else None
    granted = [
        tag for tag in g.state.constants if tag in _GRANTABLE and has(g, card, _GRANTABLE[tag])
    ]
    printed = (card.printed.sphere, *card.printed.traits, *card.printed.keywords)
    lost = [tag for tag in g.state.constants if tag in _GRANTABLE and tag not in granted]
    kept = [keyword for keyword in card.printed.keywords if keyword not in lost]
    return {
        **named(peeked or card.code),
        **({"type": card.printed.type} if card.printed is not printed_of(card.code) else {}),
        **({"keywords": kept} if len(kept) < len(card.printed.keywords) else {}),
        **({"unseen": _unseen(g, card)} if _hides_cards(g, card) else {}),
        "id": card.id,
        "zone": card.zone,
        "controller": None if card.controller == NOBODY else card.controller,
        "owner": card.owner if card.printed.sphere else None,
        "summary": TEXTS.get(peeked or card.code, _UNSEEN).summary,
        "damage": card.damage,
        "resources": card.resources,
        "progress": card.progress,
        "exhausted": card.exhausted,
        "committed": card.committed,
        "facedown": card.facedown or _is_unturned(card),
        "stats": {aspect.name: stat(g, aspect, card) for aspect in stats},
        "modifiers": {a.name: list(terms) for a in stats if (terms := modifiers(g, a, card))},
        "granted": [tag for tag in granted if tag not in printed],
        "bans": {
            words: source
            for aspect, words in _BANS.get(card.zone, {}).items()
            if (source := because(g, aspect, card))
        },
        "attachments": [
            card_view(g, other, reasons)
            for other in g.state.cards.values()
            if other.host == card.id
        ],
        "remarks": remarks(g, card),
        "why_not": reasons.get(card.id),
    }


def _hides_cards(g: Game, card: Card) -> bool:
    deck = TEXTS.get(card.code, _UNSEEN).hides_from
    return deck in (ENCOUNTER_DECK, *g.state.decks) or bool(deck and unseen_with(g, card.id))


def _unseen(g: Game, card: Card) -> list[int]:
    """How many facedown cards lie under it, or for a stage with each seat."""
    holders = [seat.id for seat in g.state.seats] if card.zone == QUEST else [card.id]
    return [len(unseen_with(g, holder)) for holder in holders]


def _is_unturned(card: Card) -> bool:
    return card.zone == SHADOWS and card.ticket > 0
