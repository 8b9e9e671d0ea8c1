"""Reading a deck, whatever its format: the one way in for files, pastes and RingsDB's replies."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from lonehand.decoding import decode, unfenced
from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.formats import json_deck, octgn, spreadsheet, text
from lonehand.games.lotr.decks.formats.headings import stated_size
from lonehand.games.lotr.decks.identify import Match, identify_all, ours_among
from lonehand.games.lotr.decks.known_cards import MESSENGER_OF_THE_KING, KnownCard, named
from lonehand.games.lotr.decks.listing import (
    LONGEST_NAME,
    Entry,
    ListedLine,
    Listing,
    Role,
    check_count,
    check_size,
    one_line,
)
from lonehand.games.lotr.printed import PRINTED

UNNAMED = "Imported deck"

# Where XML or JSON starts, perhaps below a few lines of title or comment.
_STRUCTURED = re.compile(
    r"(?:[^\n]*+\n\s*+){0,3}?"
    r'(?:(?P<xml><(?:\?xml|deck\b|!DOCTYPE (?!html)))|(?P<json>\{\s*["}]|\[\s*[\[{"]))',
    re.I,
)
_LINE_LABEL = re.compile(r"^Line \d+: ")
# A list in which fewer of the lines than this are cards, and none a hero, is something else.
_LEAST_SHARE_KNOWN = 0.25


class Unplayed(NamedTuple):
    """A card of the deck that Lonehand does not play, or cannot identify."""

    name: str
    copies: int
    is_hero: bool
    reason: str
    # Empty for a card that could not be identified.
    code: str
    # The code of a card of ours that may be meant, or could stand in.
    suggestion: str


class Reading(NamedTuple):
    """`deck` holds every card that was identified, whether or not we play it."""

    deck: DeckList
    unplayed: list[Unplayed]
    warnings: list[str]

    def played_part(self) -> DeckList:
        out = {card.code for card in self.unplayed}
        heroes = tuple(code for code in self.deck.heroes if code not in out)
        cards = {code: copies for code, copies in self.deck.cards.items() if code not in out}
        return DeckList(self.deck.name, heroes, cards)


class LineRead(NamedTuple):
    """A line as it was written, what it was taken for, and the cards or doubts that it gave."""

    number: int
    text: str
    role: Role
    detail: str


class Namesake(NamedTuple):
    code: str
    is_hero: bool
    label: str


class Choice(NamedTuple):
    """A name that several cards bear, and which of them it was read as."""

    name: str
    copies: int
    options: list[Namesake]
    chosen: int


class Account(NamedTuple):
    """A reading, with what became of every line that holds a letter or a digit."""

    reading: Reading
    lines: list[LineRead]
    choices: Sequence[Choice] = ()


def read_deck(content: bytes | str | Mapping[str, object], default_name: str = "") -> Reading:
    """Raises BadInput for anything that is not a player deck of this game."""
    return account_for(content, default_name).reading


def account_for(content: bytes | str | Mapping[str, object], default_name: str = "") -> Account:
    listing = json_deck.from_data(content) if isinstance(content, Mapping) else _parse(content)
    entries = [entry for entry in listing.entries if entry.copies]
    check_count(sum(entry.copies for entry in entries))
    matches = list(zip(entries, identify_all(entries), strict=True))
    if not isinstance(content, Mapping):
        _check_is_deck(matches)
    name = one_line(listing.name) or one_line(default_name) or UNNAMED
    reading = _gather(name, matches)
    warnings = [*listing.warnings, *reading.warnings, *_short_of_its_total(listing, matches)]
    if len(" ".join(listing.name.split())) > LONGEST_NAME:
        warnings.append(f"The name was cut to {LONGEST_NAME} characters.")
    unread = iter(matches)
    lines = [
        _line_read(line, [next(unread) for entry in line.entries if entry.copies])
        for line in listing.lines
    ]
    return Account(reading._replace(warnings=warnings), lines, _choices(matches))


def _choices(matches: list[tuple[Entry, Match]]) -> list[Choice]:
    return [
        Choice(card.name, entry.copies, list(map(_namesake, cards)), cards.index(card))
        for entry, match in matches
        if (card := match.card) and card.played and len(cards := match.candidates) > 1
    ]


def _namesake(card: KnownCard) -> Namesake:
    label = f"{card.sphere.title()} {card.type}, {PRINTED[card.deck_code].pack}"
    return Namesake(card.deck_code, card.type == "hero", label)


def _parse(content: bytes | str) -> Listing:
    check_size(len(content if isinstance(content, bytes) else content.encode(errors="replace")))
    whole = decode(content, "This is not a text file. Save the deck as .o8d, JSON or plain text.")
    body = unfenced(whole)
    if not body:
        raise BadInput("The deck is empty.")
    if text.download_title(whole):
        return text.parse(whole)
    if start := _STRUCTURED.match(body):
        form, at = (octgn, start.start("xml")) if start["xml"] else (json_deck, start.start("json"))
        listing: Listing = form.parse(body[at:])
        above = [_unread_above(line) for line in text.parse(body[:at]).lines]
        return Listing.of(listing.name, [*above, *listing.lines])
    return spreadsheet.parse(whole) or text.parse(whole)


def _unread_above(line: ListedLine) -> ListedLine:
    """Text above XML or JSON is no part of the deck."""
    if not line.entries:
        return ListedLine(line.number, line.text, Role.NOTE)
    doubt = f"Line {line.number}: {one_line(line.text)!r} is outside the deck, and adds no card."
    return ListedLine(line.number, line.text, Role.DOUBT, doubt=doubt)


def _short_of_its_total(listing: Listing, matches: list[tuple[Entry, Match]]) -> Iterator[str]:
    """A total may count the heroes or not."""
    with_heroes = sum(entry.copies for entry, _ in matches)
    cards = sum(entry.copies for entry, match in matches if not match.is_hero(entry))
    # A total below the sideboard may count that too.
    for line in takewhile(lambda line: line.role is not Role.SIDEBOARD, listing.lines):
        stated = stated_size(" ".join(line.text.split())) if line.role is Role.NOTE else 0
        if cards < stated != with_heroes:
            yield f"Line {line.number} counts {stated} cards, but the list holds {cards}."


def _line_read(line: ListedLine, matches: list[tuple[Entry, Match]]) -> LineRead:
    cards = [
        f"{entry.copies}× {match.card.name} ({match.card.packs[0]})"
        for entry, match in matches
        if match.card
    ]
    doubts = [match.doubt for _, match in matches if match.doubt]
    parts = [
        ", ".join(cards) + "." * bool(cards),
        "No copies." if line.entries and not matches else "",
        *doubts,
        _LINE_LABEL.sub("", line.doubt),
        line.aside and f"Not read: {line.aside}",
    ]
    role = Role.DOUBT if any(match.card is None for _, match in matches) else line.role
    return LineRead(line.number, line.text, role, " ".join(filter(None, parts)))


def _check_is_deck(matches: list[tuple[Entry, Match]]) -> None:
    known = [entry for entry, match in matches if match.card or named(entry.name)]
    keyed = any(entry.code or entry.octgn_id for entry, _ in matches)
    has_hero = any(match.card and match.card.type == "hero" for _, match in matches)
    if keyed or has_hero or (known and len(known) >= _LEAST_SHARE_KNOWN * len(matches)):
        return
    slips = [_placed(entry, match.doubt) for entry, match in matches if match.suggestion]
    problem = (
        f"This is not a deck for The Lord of the Rings: The Card Game: it names "
        f"{'hardly any' if known else 'none'} of the game's player cards."
    )
    raise BadInput(" ".join([problem, *slips[:3]]))


def _gather(name: str, matches: list[tuple[Entry, Match]]) -> Reading:
    heroes: Counter[str] = Counter()
    cards: Counter[str] = Counter()
    unplayed: dict[tuple[str, str], Unplayed] = {}
    warnings: list[str] = []
    messengers: list[str] = []
    for entry, match in matches:
        card = match.card
        if card:
            (heroes if card.type == "hero" else cards)[_listed_code(card)] += entry.copies
        if not (card and card.played):
            missing = _unplayed(entry, match)
            if earlier := unplayed.get((missing.code, missing.name)):
                missing = earlier._replace(copies=earlier.copies + missing.copies)
            unplayed[missing.code, missing.name] = missing
        elif match.doubt:
            warnings.append(_placed(entry, match.doubt))
        if card and card.type == "hero" and heroes[_listed_code(card)] > 1:
            warnings.append(_placed(entry, f"{card.name} is a hero, so only one copy is used."))
        if card and _listed_code(card) != card.code:
            messengers.append(card.name)
    if messengers and MESSENGER_OF_THE_KING not in cards:
        cards[MESSENGER_OF_THE_KING] = 1
        warnings.append(
            f"{messengers[0]} needs the contract Messenger of the King, so it was added."
        )
    assumed = {
        f"{match.card.name} ({match.card.packs[0]})": None
        for _, match in matches
        if match.card and match.has_namesakes
    }
    if assumed:
        warnings.append(
            f"Read as {', '.join(assumed)}. Other cards bear the same "
            f"{'names' if len(assumed) > 1 else 'name'}: put the pack in brackets to be exact."
        )
    deck = DeckList(name, tuple(heroes), dict(sorted(cards.items())))
    return Reading(deck, list(unplayed.values()), warnings)


def _listed_code(card: KnownCard) -> str:
    return card.deck_code if card.played else card.code


def _unplayed(entry: Entry, match: Match) -> Unplayed:
    card = match.card
    if card:
        name, code = card.name, card.code
        reason = f"Lonehand does not play {name} ({card.packs[0]}): {card.refusal}."
        suggestion = ours_among([each for each in named(name) if each.type == card.type])
    else:
        namesakes = named(entry.name)
        name = namesakes[0].name if namesakes else entry.name or entry.code or "A nameless card"
        code, reason, suggestion = "", match.doubt, match.suggestion
    is_hero = match.is_hero(entry)
    fits = suggestion and suggestion.played and (suggestion.type == "hero") == is_hero
    stand_in = suggestion.code if suggestion and fits else ""
    return Unplayed(name, entry.copies, is_hero, _placed(entry, reason), code, stand_in)


def _placed(entry: Entry, message: str) -> str:
    return f"Line {entry.line}: {message}" if entry.line else message
