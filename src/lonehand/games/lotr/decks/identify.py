"""Which card an entry means. A code, an id or a pack is never overruled by a guess."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from lonehand.games.lotr.decks.known_cards import (
    MESSENGER_MARK,
    MESSENGER_OF_THE_KING,
    KnownCard,
    as_messenger,
    fold,
    index,
    may_mean_pack,
    named,
    unfolded,
)
from lonehand.games.lotr.decks.listing import USUAL_HEROES, Entry
from lonehand.games.lotr.decks.namesakes import Mention, settle
from lonehand.games.lotr.decks.suggestions import likely_meant, suggested_name
from lonehand.games.lotr.printed import PLAYER_TYPES, SPHERES

__all__ = [
    "Match",
    "identify",
    "identify_all",
    "is_qualifier",
    "likely_meant",
    "ours_among",
]

_KINDS = (*SPHERES, "neutral", *PLAYER_TYPES)
_BOND_OF_FRIENDSHIP = "Bond of Friendship"  # allows a fourth hero
_CARD_NUMBER = re.compile(r",? #?\d{1,3}$")


class Match(NamedTuple):
    card: KnownCard | None
    # Why there is no card, or what is odd about the one taken.
    doubt: str = ""
    suggestion: KnownCard | None = None
    # Taken on its name alone, though another card has that name too.
    has_namesakes: bool = False
    # All that the entry may mean, oldest first.
    candidates: tuple[KnownCard, ...] = ()

    def is_hero(self, entry: Entry) -> bool:
        if self.card:
            return self.card.type == "hero"
        like_one = self.suggestion is not None and self.suggestion.type == "hero"
        return entry.listed_as == "hero" or (like_one and entry.copies == 1)


def identify_all(entries: Iterable[Entry]) -> list[Match]:
    """A list with no headings starts with its heroes. The whole list settles a shared name."""
    entries = list(entries)
    matches: list[Match] = []
    mentions: list[Mention] = []
    has_bond = any(fold(entry.name) == fold(_BOND_OF_FRIENDSHIP) for entry in entries)
    in_party = True
    for entry in entries:
        in_party &= entry.copies == 1 and len(matches) < USUAL_HEROES + has_bond
        match = identify(entry, in_party)
        matches.append(match)
        if match.card:
            mention = Mention(match.candidates or (match.card,), entry.copies, in_party)
            in_party &= any(card.type == "hero" for card in mention.candidates)
            mentions.append(mention)
    settled = iter(settle(mentions))
    matches = [match._replace(card=next(settled)) if match.card else match for match in matches]
    if any(match.card and match.card.code == MESSENGER_OF_THE_KING for match in matches):
        return list(map(_promoted, entries, matches))
    return matches


def _promoted(entry: Entry, match: Match) -> Match:
    """Beside Messenger of the King, an ally who is listed as a hero is the messenger."""
    hero = match.card and entry.listed_as == "hero" and as_messenger(match.card)
    return Match(hero, match.doubt) if hero else match


def identify(entry: Entry, in_party: bool = False) -> Match:
    """`in_party`: it stands where a hero would, though no heading says so."""
    if entry.code or entry.octgn_id:
        return _by_key(entry)
    cards = named(entry.name)
    if not cards:
        return _misspelt(entry, in_party)
    match = _by_qualifier(entry, cards, in_party)
    if match.card and not match.doubt and unfolded(entry.name + entry.qualifier):
        return match._replace(doubt=_read_as(entry, match.card))
    return match


def _read_as(entry: Entry, card: KnownCard) -> str:
    written = f"{entry.name} ({entry.qualifier})" if entry.qualifier else entry.name
    return f"{written!r} was read as {card.name} alone."


def _by_qualifier(entry: Entry, cards: list[KnownCard], in_party: bool) -> Match:
    if not entry.qualifier:
        return _by_name(entry, cards, in_party)
    if fitting := _qualified(cards, entry.qualifier):
        return _by_name(entry, fitting, in_party)
    if len(cards) == 1:
        only = cards[0]
        return Match(
            only, f"{only.name} is in {only.packs[0]}, so {entry.qualifier!r} was ignored."
        )
    doubt = f"Several cards are named {cards[0].name}, and {entry.qualifier!r} does not say which."
    return Match(None, doubt, ours_among(cards))


def ours_among(cards: list[KnownCard]) -> KnownCard | None:
    return next((card for card in cards if card.played), None)


def _by_key(entry: Entry) -> Match:
    known = index()
    card = known.by_code.get(entry.code) if entry.code else known.by_octgn_id.get(entry.octgn_id)
    if entry.octgn_id and entry.name.startswith(MESSENGER_MARK):  # it has the ally's id, or none
        hero = card and as_messenger(card)
        return Match(hero) if hero else identify(entry._replace(octgn_id=""))
    if card:
        is_plain = not entry.line or _says_only(entry, card)
        return Match(card, "" if is_plain else _read_as(entry, card))
    key = f"code {entry.code}" if entry.code else "OCTGN id"
    subject = f"{entry.name} has an unknown {key}" if entry.name else f"Unknown card {key}"
    return Match(None, f"{subject}: it may be new or fan-made.", ours_among(named(entry.name)))


def _says_only(entry: Entry, card: KnownCard) -> bool:
    """Whether the words around a typed code or a link mean that card and nothing more."""
    fits = entry.qualifier in ("", entry.code) or _qualified([card], entry.qualifier)
    is_named = not entry.name or card in named(entry.name)
    return bool(fits and is_named) and not unfolded(entry.name + entry.qualifier)


def _misspelt(entry: Entry, in_party: bool) -> Match:
    def is_expected(card: KnownCard) -> bool:
        if entry.listed_as in PLAYER_TYPES:
            return card.type == entry.listed_as
        return (card.type == "hero") == in_party

    doubt = f"No card is named {entry.name!r}."
    if name := suggested_name(entry.name, is_expected):
        cards = named(name)
        cards = (entry.qualifier and _qualified(cards, entry.qualifier)) or cards
        return Match(None, f"{doubt} Did you mean {name}?", _by_name(entry, cards, in_party).card)
    return Match(None, doubt)


def is_qualifier(text: str) -> bool:
    word = fold(text)
    return word in index().packs or word in _KINDS


def _qualified(cards: list[KnownCard], qualifier: str) -> list[KnownCard]:
    """The cards that fit every part of "Core Set", "Lore" or "hero, HoN"."""
    qualifier = _CARD_NUMBER.sub("", qualifier)
    word = fold(qualifier)
    if word in _KINDS:
        return [card for card in cards if word in (card.sphere, card.type)]
    packs = index().packs.get(word, set())
    fitting = [card for card in cards if packs.intersection(card.packs)] or [
        card for card in cards if any(may_mean_pack(qualifier, pack) for pack in card.packs)
    ]
    if fitting or packs:
        return fitting
    first, _, rest = qualifier.partition("," if "," in qualifier else " ")
    return _qualified(_qualified(cards, first), rest) if rest else []


def _by_name(entry: Entry, cards: list[KnownCard], in_party: bool) -> Match:
    """The card that it would be in a list of its own."""
    cards = _narrowed(cards, lambda card: card.type == entry.listed_as)
    if entry.copies > 1:
        cards = _narrowed(cards, lambda card: card.type != "hero")
    candidates = tuple(_narrowed(cards, lambda card: card.played))
    [card] = settle([Mention(candidates, entry.copies, in_party)])
    return Match(card, has_namesakes=len(candidates) > 1, candidates=candidates)


def _narrowed(cards: list[KnownCard], fits: Callable[[KnownCard], bool]) -> list[KnownCard]:
    return list(filter(fits, cards)) or cards
