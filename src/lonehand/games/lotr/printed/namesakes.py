"""Telling apart the player cards that share a name."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

from lonehand.games.lotr.printed.cards import PRINTED, Printed

# What players say to tell one from another, shortest first.
_QUALIFIERS: tuple[Callable[[Printed], str], ...] = (
    lambda card: card.sphere.title(),
    lambda card: card.type,
    lambda card: f"{card.sphere.title()} {card.type}",
    lambda card: f"{card.pack} {card.type}",
)


@cache
def _by_name() -> dict[str, list[Printed]]:
    cards = defaultdict(list)
    for card in PRINTED.values():
        if card.sphere:
            cards[card.name].append(card)
    return dict(cards)


def namesakes(card: Printed) -> list[Printed]:
    """Every player card of this name, itself included, oldest first."""
    return _by_name().get(card.name, []) if card.sphere else []


def title(card: Printed) -> str:
    """The name, and what sets the card apart if others share it: "Aragorn (Lore)"."""
    cards = namesakes(card)
    if len(cards) < 2:
        return card.name
    telling = (words for words in _QUALIFIERS if len(set(map(words, cards))) == len(cards))
    # An ally that has become a hero is still the card that was printed.
    return f"{card.name} ({next(telling)(PRINTED[card.front or card.code])})"
