"""Which card an entry means. A code, an id or a pack is never overruled by a guess."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from lonehand.games.lotr.decks.known_cards import KnownCard, fold, index, named
from lonehand.games.lotr.decks.listing import Entry
from lonehand.games.lotr.printed import PLAYER_TYPES, SPHERES

_KINDS = (*SPHERES, "neutral", *PLAYER_TYPES)
_CARD_NUMBER = re.compile(r",? #?\d{1,3}$")
_SHORTEST_FRAGMENT = 4


class Match(NamedTuple):
    card: KnownCard | None
    # Why there is no card, or what is odd about the one taken.
    doubt: str = ""
    suggestion: KnownCard | None = None
    # Taken for ours on its name alone, though a later card has that name too.
    has_namesakes: bool = False


def identify(entry: Entry) -> Match:
    if entry.code or entry.octgn_id:
        return _by_key(entry)
    cards = named(entry.name)
    if not cards:
        return _misspelt(entry.name)
    if not entry.qualifier:
        return _by_name(entry, cards)
    if fitting := _qualified(cards, entry.qualifier):
        match = _by_name(entry, fitting)
        if not (match.has_namesakes and fold(entry.qualifier) in index().packs):
            return match
    elif len(cards) == 1:
        only = cards[0]
        return Match(
            only, f"{only.name} is in {only.packs[0]}, so {entry.qualifier!r} was ignored."
        )
    doubt = f"Several cards are named {cards[0].name}, and {entry.qualifier!r} does not say which."
    return Match(None, doubt, ours_among(cards))


def ours_among(cards: list[KnownCard]) -> KnownCard | None:
    return next((card for card in cards if card.played), None)


def likely_meant(name: str, likeness: int = 72) -> KnownCard | None:
    """The card that an unknown name is a slip for, preferring ours among namesakes."""
    from rapidfuzz import fuzz, process

    by_name = index().by_name
    best = process.extractOne(fold(name), _names(), scorer=fuzz.ratio, score_cutoff=likeness)
    return by_name[best[0]][0] if best else None


@cache
def _names() -> list[str]:
    return list(index().by_name)


def _by_key(entry: Entry) -> Match:
    known = index()
    card = known.by_code.get(entry.code) if entry.code else known.by_octgn_id.get(entry.octgn_id)
    if card:
        return Match(card)
    key = f"code {entry.code}" if entry.code else "OCTGN id"
    subject = f"{entry.name} has an unknown {key}" if entry.name else f"Unknown card {key}"
    return Match(None, f"{subject}: it may be new or fan-made.", ours_among(named(entry.name)))


def _misspelt(name: str) -> Match:
    fragment = fold(name)
    guess = likely_meant(name)
    if len(fragment) >= _SHORTEST_FRAGMENT:
        holding = [cards[0] for key, cards in index().by_name.items() if fragment in key]
        guess = ours_among(holding) or guess
    hint = f" Did you mean {guess.name}?" if guess else ""
    return Match(None, f"No card is named {name!r}.{hint}", guess)


def is_qualifier(text: str) -> bool:
    word = fold(text)
    return word in index().packs or word in _KINDS


def _qualified(cards: list[KnownCard], qualifier: str) -> list[KnownCard]:
    """The cards that fit every part of "Core Set", "Lore" or "hero, HoN"."""
    qualifier = _CARD_NUMBER.sub("", qualifier)
    word = fold(qualifier)
    if word in _KINDS:
        return [card for card in cards if word in (card.sphere, card.type)]
    if packs := index().packs.get(word):
        return [card for card in cards if packs.intersection(card.packs)]
    first, _, rest = qualifier.partition("," if "," in qualifier else " ")
    return _qualified(_qualified(cards, first), rest) if rest else []


def _by_name(entry: Entry, cards: list[KnownCard]) -> Match:
    cards = _narrowed(cards, lambda card: card.type == entry.listed_as)
    if entry.copies > 1:
        cards = _narrowed(cards, lambda card: card.type != "hero")
    if ours := ours_among(cards):
        return Match(ours, has_namesakes=len(cards) > 1)
    if len(cards) == 1:
        return Match(cards[0])
    kind = f"the {cards[0].type} " if len({card.type for card in cards}) == 1 else ""
    doubt = f"Lonehand does not play {kind}{cards[0].name}."
    return Match(None, doubt, ours_among(named(entry.name)))


def _narrowed(cards: list[KnownCard], fits: Callable[[KnownCard], bool]) -> list[KnownCard]:
    return list(filter(fits, cards)) or cards
