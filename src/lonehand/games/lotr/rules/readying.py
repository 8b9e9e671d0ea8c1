"""Exhausting and readying."""

from collections.abc import Iterable

from lonehand.games.lotr import aspects
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.modifiers import Source, affected, because, free_of
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import EXHAUSTS, READIED


def can_exhaust(g: Game, card: Card) -> bool:
    return not (card.exhausted or because(g, aspects.CANNOT_EXHAUST, card))


def exhaust_refusal(g: Game, card: Card, name: str = "it") -> str | None:
    if card.exhausted:
        return f"{name} is exhausted"
    return f"{name} cannot exhaust" if because(g, aspects.CANNOT_EXHAUST, card) else None


def exhaust(g: Game, cards: Iterable[Card]) -> None:
    cards = free_of(g, aspects.CANNOT_EXHAUST, cards)
    for card in cards:
        log(g, card, "is exhausted")
    exhaust_to(g, cards, "")


def exhaust_to(g: Game, cards: list[Card], how: str) -> None:
    """As the cost of something that the log tells of anyway."""
    if turned := [card for card in cards if not card.exhausted]:
        for card in turned:
            card.exhausted = True
        announce(g, EXHAUSTS, *turned, how=how)


def can_ready(g: Game, card: Card) -> bool:
    return card.exhausted and not because(g, aspects.CANNOT_READY, card)


def ready(g: Game, cards: Iterable[Card], source: Source = "") -> None:
    if readied := [card for card in affected(g, cards, source) if can_ready(g, card)]:
        for card in readied:
            card.exhausted = False
            log(g, card, "readies")
        announce(g, READIED, *readied)
