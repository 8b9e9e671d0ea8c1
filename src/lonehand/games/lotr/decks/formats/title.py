"""Where a typed list starts, and whether a line above it is its title or a mistyped hero."""

import re
from collections.abc import Sequence

from lonehand.games.lotr.decks.formats.card_line import entries_on, is_known
from lonehand.games.lotr.decks.formats.headings import GROUP, MAIN, PACKS_LINE, heading, is_note
from lonehand.games.lotr.decks.formats.markup import Line
from lonehand.games.lotr.decks.identify import identify_all
from lonehand.games.lotr.decks.known_cards import fold
from lonehand.games.lotr.decks.listing import Entry
from lonehand.games.lotr.decks.suggestions import SLIP, likely_meant, resembling

_LABELLED = re.compile(r"(?:deck ?name|deck|name|title) ?: ?(?P<name>.+)", re.I)
_WRAPPED = re.compile(r"#|//|\*\*|==|\[b\]|<(?:p|h[1-6]|b|strong|div|html)\b", re.I)
_MARKED_COUNT = re.compile(r"\d ?[x×]|\b[x×] ?\d", re.I)
_COUNTED = re.compile(r"\d{1,2}[ ,;x×]")
_MOST_TITLE_LINES = 20


def download_title(text: str) -> str:
    """The first line of RingsDB's download, which is the deck's name whatever it looks like."""
    title, _, rest = text.lstrip().partition("\n")
    return title if PACKS_LINE.match(rest.lstrip()) else ""


def title_on(line: Line) -> str:
    if labelled := _LABELLED.fullmatch(line.text):
        return labelled["name"]
    # Markup is taken off only where it wraps the title: a plain one keeps every character.
    return line.text.strip("#/=* ") if _WRAPPED.match(line.raw) else line.raw


def is_labelled(line: Line) -> bool:
    return bool(_LABELLED.fullmatch(line.text)) or line.text.startswith(("#", "//"))


def party_of(entries: Sequence[Entry]) -> list[str]:
    """The names of the heroes among these, and of those that seem to be meant."""
    return [
        card.name if (card := match.card or match.suggestion) else entry.name
        for entry, match in zip(entries, identify_all(entries), strict=True)
        if match.is_hero(entry)
    ]


def may_be_hero(line: Line, party: Sequence[str]) -> bool:
    """Whether it is like the name of a hero, and of none whom the list already has."""
    likes = [_heroes_like(entry.name) for entry in entries_on(line)]
    return all(heroes and heroes.isdisjoint(party) for heroes in likes)


def _heroes_like(name: str) -> set[str]:
    """A hero that we do not play must be more alike, or "Rohan" would be Rowan."""
    cards = [*(card for card in resembling(name) if card.played), *resembling(name, SLIP)]
    return {card.name for card in cards if card.type == "hero"}


def end_of_title(lines: list[Line]) -> int:
    """How many lines stand above the list itself."""
    if len(lines) > 1 and fold(lines[1].text) == fold(MAIN) and not _is_party(lines[0]):
        return 1
    openings = [heading(line.text)[0] for line in lines[:2]]
    if openings == ["", "hero"] and not _is_counted_card(lines[0]):
        return 1
    # "3 Hunters" could be a count and a card, unless it stands apart above an uncounted line.
    apart = len(lines) > 1 and lines[1].number > lines[0].number + 1
    start = int(apart and not _COUNTED.match(lines[1].text) and _is_prose(lines[0]))
    while start < min(len(lines), _MOST_TITLE_LINES) and _is_title(lines[start]):
        start += 1
    # Past the first, a line that touches the list may be a card that we do not know.
    while 1 < start < len(lines) and runs_into_list(lines[start - 1], lines[start]):
        start -= 1
    return start


def runs_into_list(line: Line, following: Line) -> bool:
    if heading(following.text)[0] or is_note(following) or is_note(line):
        return False
    return following.number == line.number + 1


def _is_party(line: Line) -> bool:
    return heading(line.text)[0] == "hero" and bool(heading(line.text)[1])


def _is_counted_card(line: Line) -> bool:
    counted = _COUNTED.match(line.text) and any(map(is_known, entries_on(line)))
    return bool(counted or _MARKED_COUNT.search(line.text))


def _is_title(line: Line) -> bool:
    meaning, rest = heading(line.text)
    if meaning:
        return bool(rest) and meaning in (MAIN, GROUP) and _is_plain(line._replace(text=rest))
    return _is_plain(line)


def _is_plain(line: Line) -> bool:
    return is_note(line) or (_is_prose(line) and not _COUNTED.match(line.text))


def _is_prose(line: Line) -> bool:
    """Neither a heading, nor a card, nor nearly one."""
    if heading(line.text)[0] or _MARKED_COUNT.search(line.text):
        return False
    return not any(is_known(entry) or likely_meant(entry.name, SLIP) for entry in entries_on(line))
