"""Decks as lines of text: RingsDB's download, its pop-up exports, and lists typed by hand."""

import re
from collections.abc import Iterator

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.formats.card_line import entries_on, is_known
from lonehand.games.lotr.decks.formats.markup import Line, plain_lines
from lonehand.games.lotr.decks.identify import likely_meant
from lonehand.games.lotr.decks.known_cards import fold, index, named
from lonehand.games.lotr.decks.listing import Entry, Listing, check_count, one_line
from lonehand.games.lotr.printed import SPHERES

_MAIN, _SIDEBOARD, _GROUP = "main deck", "sideboard", "group"
# Each heading, by `fold`, with the part of the deck or the card type that it opens.
_HEADINGS = {
    fold(word): meaning
    for meaning, words in {
        _MAIN: "main deck, main, mainboard, deck",
        _SIDEBOARD: "sideboard, side deck, side, sb, maybeboard",
        "hero": "hero, heroes, heros",
        "ally": "ally, allies",
        "attachment": "attachment, attachments",
        "event": "event, events",
        _GROUP: "decklist, cards, draw deck, player cards, other, side quest, side quests, "
        "player side quest, player side quests, player objective, player objectives, contract, "
        "contracts, campaign, treasure, treasures, neutral, baggins, fellowship, "
        + ", ".join(SPHERES),
    }.items()
    for word in words.split(", ")
}
_HEADING = re.compile(
    r"[#/=\[ ]*(?P<words>[^:]+?)(?::? ?[(\[]?\d+(?: cards?)?[)\]]?)?[=\]# -]*(?::(?P<rest>.*))?",
    re.I,
)
_SPHERE_WORD = re.compile(rf"\b(?:{'|'.join(SPHERES)}|neutral)\b", re.I)
_PACKS_LINE = re.compile(r"packs ?:", re.I)
_TITLE_LINE = re.compile(r"(?:deck ?name|deck|name|title) ?: ?(?P<name>.+)", re.I)
# Totals and credits.
_FILLER = re.compile(
    r"packs ?:|cards up to |total\b|(?:starting )?threat\b[ :]*\d|https?://|.*\bringsdb\b"
    r"|\d+ (?:heroe?s?|cards?)\b",
    re.I,
)
_MARKED_COUNT = re.compile(r"\d ?[x×]|\b[x×] ?\d", re.I)
_COUNTED = re.compile(r"\d{1,2}[ ,;x×]")
_MOST_WORDS_IN_A_NAME = 6
_MOST_TITLE_LINES = 20
_USUAL_HEROES = 3
# How like a card's name a first line must be to count as a slip rather than a title.
_SLIP = 82


def download_title(text: str) -> str:
    """The first line of RingsDB's download, which is the deck's name whatever it looks like."""
    title, _, rest = text.lstrip().partition("\n")
    return title if _PACKS_LINE.match(rest.lstrip()) else ""


def parse(text: str) -> Listing:
    title = download_title(text)
    lines = list(plain_lines(text.replace(title, "", 1)))
    start = 0 if title else _end_of_title(lines)
    entries: list[Entry] = []
    warnings: list[str] = []
    for line, listed_as in _card_lines(lines[start:]):
        found = entries_on(line)
        if len(found) == 1 and _is_remark(line, found[0]):
            warnings.append(f"Line {line.number} names no card and was skipped.")
            continue
        for entry in found:
            entries.append(entry._replace(listed_as=_still_applies(listed_as, entry, entries)))
        check_count(len(entries) + len(warnings))
    return Listing(title or _title(lines[:start]), entries, warnings)


def _card_lines(lines: list[Line]) -> Iterator[tuple[Line, str]]:
    """The main deck's lines, each with the card type of the heading above it."""
    in_sideboard, listed_as, main_decks = False, "", 0
    for line in lines:
        meaning, rest = _heading(line)
        main_decks += fold(line.text) == fold(_MAIN) or bool(_PACKS_LINE.match(line.text))
        if main_decks > 1 and (in_sideboard or listed_as):
            raise BadInput(
                f"A second deck starts near line {line.number}, as in a fellowship. "
                "Import one deck at a time."
            )
        if rest:
            if not in_sideboard and meaning != _SIDEBOARD:
                yield line._replace(text=rest), meaning
                listed_as = _GROUP
        elif meaning:
            in_sideboard = meaning == _SIDEBOARD or (in_sideboard and meaning != _MAIN)
            listed_as = "" if meaning == _MAIN else meaning
        elif not (in_sideboard or _is_filler(line)):
            yield line, listed_as


def _heading(line: Line) -> tuple[str, str]:
    """What a heading opens, or "" for any other line, and what follows its colon."""
    match = _HEADING.fullmatch(line.text)
    if not match:
        return "", ""
    words, rest = match["words"], (match["rest"] or "").strip()
    is_pack = fold(words) in index().packs and not rest and not named(words)
    key = fold(_SPHERE_WORD.sub("", words)) or fold(words)
    meaning = _HEADINGS.get(key, _GROUP if is_pack else "")
    return meaning, rest if meaning else ""


def _is_filler(line: Line) -> bool:
    return not line.codes and bool(line.text.startswith(("#", "//")) or _FILLER.match(line.text))


def _is_remark(line: Line, entry: Entry) -> bool:
    """A sentence or a label, rather than a card that we do not know."""
    if is_known(entry) or entry.name != one_line(line.text) or likely_meant(entry.name, _SLIP):
        return False
    return line.text.endswith((".", ":")) or len(line.text.split()) > _MOST_WORDS_IN_A_NAME


def _still_applies(listed_as: str, entry: Entry, earlier: list[Entry]) -> str:
    """People write "Heroes", list them, and go on to the other cards with no new heading."""
    if listed_as != "hero":
        return listed_as
    heroes = sum(each.listed_as == "hero" for each in earlier)
    ended = heroes >= _USUAL_HEROES or (heroes and earlier[-1].listed_as != "hero")
    return "" if ended or entry.copies > 1 else listed_as


def _end_of_title(lines: list[Line]) -> int:
    """How many lines stand above the list itself."""
    if len(lines) > 1 and fold(lines[1].text) == fold(_MAIN):
        return 1
    openings = [_heading(line)[0] for line in lines[:2]]
    if openings == ["", "hero"] and not _MARKED_COUNT.search(lines[0].text):
        return 1
    # "3 Hunters" could be a count and a card, unless it stands apart above an uncounted line.
    apart = len(lines) > 1 and lines[1].number > lines[0].number + 1
    start = int(apart and not _COUNTED.match(lines[1].text) and _is_prose(lines[0]))
    while start < min(len(lines), _MOST_TITLE_LINES) and _is_title(lines[start]):
        start += 1
    # Past the first, a line that touches the list may be a card that we do not know.
    while 1 < start < len(lines) and _runs_into_list(lines[start - 1], lines[start]):
        start -= 1
    return start


def _runs_into_list(line: Line, following: Line) -> bool:
    if _heading(following)[0] or _is_filler(following) or _is_filler(line):
        return False
    return following.number == line.number + 1


def _is_title(line: Line) -> bool:
    meaning, rest = _heading(line)
    if meaning:
        return bool(rest) and meaning in (_MAIN, _GROUP) and _is_title(line._replace(text=rest))
    return _is_filler(line) or (_is_prose(line) and not _COUNTED.match(line.text))


def _is_prose(line: Line) -> bool:
    """Neither a heading, nor a card, nor nearly one."""
    if _heading(line)[0] or _MARKED_COUNT.search(line.text):
        return False
    return not any(is_known(entry) or likely_meant(entry.name, _SLIP) for entry in entries_on(line))


def _title(lines: list[Line]) -> str:
    if not lines:
        return ""
    line = lines[0]
    if labelled := _TITLE_LINE.fullmatch(line.text):
        return labelled["name"]
    # Markup is taken off only where it wraps the title: a plain one keeps every character.
    wrapped = re.match(r"#|//|\*\*|==|\[b\]|<(?:p|h[1-6]|b|strong|div|html)\b", line.raw, re.I)
    return line.text.strip("#/=* ") if wrapped else line.raw
