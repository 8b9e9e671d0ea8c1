"""What a deck file says, before its cards are identified, and the limits on any such file."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from lonehand.engine.errors import BadInput

MOST_BYTES = 1_000_000
MOST_CARDS = 500
MOST_LINES = 5_000
MOST_DEPTH = 20
LONGEST_NAME = 80
USUAL_HEROES = 3
MOST_USUAL_COPIES = 4
# Invisible, but part of the spelling of Persian words and of many emoji.
_JOINERS = "\u200c\u200d"


class Entry(NamedTuple):
    """One mention of a card. A code or OCTGN id settles which; else the rest narrow it down."""

    name: str = ""
    copies: int = 1
    code: str = ""
    octgn_id: str = ""
    # What stood in brackets after the name: a pack, a sphere or a type.
    qualifier: str = ""
    # The card type that its heading or section suggests.
    listed_as: str = ""
    line: int = 0


class Role(StrEnum):
    """What a line of a list was read as. A note is a total, a comment or a credit."""

    TITLE = "title"
    HEADING = "heading"
    CARD = "card"
    SIDEBOARD = "sideboard"
    NOTE = "note"
    DOUBT = "doubt"


class ListedLine(NamedTuple):
    """`number` is 0 in a format that has no lines to speak of."""

    number: int
    text: str
    role: Role
    entries: Sequence[Entry] = ()
    # The part of it that was set aside with good reason, and a warning about any other.
    aside: str = ""
    doubt: str = ""


class Listing(NamedTuple):
    name: str
    entries: list[Entry]
    warnings: list[str]
    lines: Sequence[ListedLine] = ()

    @staticmethod
    def of(name: str, lines: Iterable[ListedLine]) -> "Listing":
        """Cards and warnings come only from lines, so that each can be shown beside its own."""
        listing = Listing(name, [], [])
        kept = []
        for line in lines:
            kept.append(line)
            listing.entries.extend(line.entries)
            listing.warnings.extend(filter(None, [line.doubt]))
            check_count(len(listing.entries) + len(listing.warnings))
        return listing._replace(lines=kept)


def line_for(entry: Entry) -> ListedLine:
    """A card of a structured file, as a line."""
    text = f"{entry.copies}x {entry.name or entry.code or entry.octgn_id}"
    return ListedLine(0, text, Role.CARD, [entry])


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput("A deck file may hold at most 1 MB, and this one is larger.")


def check_count(cards: int) -> None:
    if cards > MOST_CARDS:
        raise BadInput(f"A deck may hold at most {MOST_CARDS} cards, and this one has more.")


def check_lines(count: int, what: str = "lines") -> None:
    if count > MOST_LINES:
        raise BadInput(f"This file has over {MOST_LINES:,} {what}, which no deck has.")


def too_deep() -> BadInput:
    return BadInput(f"This file is nested more than {MOST_DEPTH} levels deep, which no deck is.")


def copies_of(name: str, value: object) -> int:
    """A count from a structured file, where it may be a number or its digits."""
    whole = re.fullmatch(r"x?(\d+)(?:x|(?:[.,]0{1,2})?(?:e\+00?)?)", one_line(str(value)), re.I)
    if not whole:
        shown = repr(one_line(str(value)))
        raise BadInput(f"The copies of {one_line(name)} must be a whole number, not {shown}.")
    return int(whole[1])


def one_line(text: str) -> str:
    """A player's text, made short and free of control characters."""
    start = " ".join(text.split())[: LONGEST_NAME * 4]
    printable = "".join(c if c.isprintable() or c in _JOINERS else " " for c in start)
    return " ".join(printable.split())[:LONGEST_NAME].strip(f" {_JOINERS}")
