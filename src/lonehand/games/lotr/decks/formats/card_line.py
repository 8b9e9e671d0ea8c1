"""One line of a list: `3x Gandalf (Core Set)`, `Gandalf x3`, `3 gandalf`, `eowyn`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lonehand.games.lotr.decks.formats.markup import LONGEST_LINE, Line
from lonehand.games.lotr.decks.identify import is_qualifier
from lonehand.games.lotr.decks.known_cards import fold, index, named, unfolded, words_of
from lonehand.games.lotr.decks.listing import MOST_USUAL_COPIES, Entry, check_count, one_line
from lonehand.games.lotr.decks.suggestions import resembling

_COUNT = r"(?!0\d{4})(?P<copies>\d{1,4}|\d{9,})"
_COUNT_FORMS = [
    re.compile(pattern, re.I)
    for pattern in (
        r"(?P<copies>\d+) ?(?:x\b|[×*]|copies of\b|cop(?:y|ies)\b)[ ,;:-]*(?P<rest>.+)",
        rf"{_COUNT}x(?P<rest>.+)",
        rf"[(\[]?[x×] ?{_COUNT}[)\]]? (?P<rest>.+)",
        rf"[(\[]?{_COUNT}x?[)\]]?[ ,;:–-]+(?P<rest>.+)",
        rf"(?P<rest>.+?)[ ,;:–-]{{0,4}}[(\[]?(?:(?<![a-z])x|×) ?{_COUNT}[)\]]?(?P<after> [(\[].*)?",
        rf"(?P<rest>.+?)[ ,;:–-]{{1,4}}[(\[]?{_COUNT} ?(?:[x×]|cop(?:y|ies))?[)\]]?",
        # The count between the name and its pack, or in the pack's brackets.
        r"(?P<rest>[^()]+?)[ ,;]+[(\[]?(?P<copies>\d)[x×]?[)\]]?(?P<after> [(\[].*| ?[,;].*)",
        r"(?P<rest>[^()]+)(?=\([^()]*[ ,][x×](?P<copies>\d)\)$)(?P<after>\([^()]*?)[ ,]+[x×]\d\)",
    )
]
_BRACKETS = re.compile(r"(?P<name>.+?) ?[(\[](?P<qualifier>.+)[)\]]")
_DASHED = re.compile(r"(?P<name>[^,;()]+?) [-–—] (?P<qualifier>[^,;()]+)")
_LOOSE_QUALIFIER = re.compile(r"(?P<name>.+?)(?: [-–—] |[,;] ?)(?P<qualifier>.+)")
# A card's number in its pack, and a hero's threat cost, say nothing that its name does not.
_NUMBER_OR_THREAT = re.compile(
    r" ?[(\[](?:#\d{1,3}|(?:starting )?threat:? \d\d?|\d\d? (?:starting )?threat)[)\]]", re.I
)
_CODE = re.compile(r"[0-9]{5,8}")
_COMMENT = re.compile(r" (?:#(?!\d)|//)")
# A comma before a bare count, or inside brackets, does not start another card.
_COMMA = re.compile(r"[,;/](?! ?[x×]?\d+x? ?(?:[,;/]|$)|[^(]{0,200}\))(?: and )?")
# Each of these parts two cards only if both halves read better than the whole.
_JOINS = [
    re.compile(pattern, re.I)
    for pattern in (
        r" (?:and|&|\+) ",
        r" [-–—•·] ",
        r" (?=\d ?[x×] )",
        r"(?<=[x×]\d) (?![(\[])",
        r"(?<=\)) (?![(\[x×\d])",
    )
]
_MOST_WORDS_IN_A_NAME = 7


def entries_on(line: Line) -> list[Entry]:
    """The line's card, or its cards where it lists several."""
    text, _ = split_comment(line.text)
    whole = _entry(text, line.number)
    parts = list(_parts(text, line.number))
    known = sum(map(is_known, parts))
    if len(line.codes) == len(parts):
        return [part._replace(code=code) for part, code in zip(parts, line.codes, strict=True)]
    if len(line.codes) == 1 and known <= 1 and _is_all_one_card(whole, parts):
        return [whole._replace(code=line.codes[0])]
    if line.codes:
        return _linked(parts, line)
    if known > 1:
        return parts
    if is_known(whole) and _is_all_one_card(whole, parts):
        return [whole]
    loose = _LOOSE_QUALIFIER.fullmatch(whole.name)
    if loose and named(loose["name"]) and (len(parts) == 1 or is_qualifier(loose["qualifier"])):
        return [whole._replace(name=loose["name"], qualifier=loose["qualifier"])]
    all_slips = len(parts) > 1 and all(resembling(part.name) for part in parts)
    return parts if known or all_slips else [whole]


def split_comment(text: str) -> tuple[str, str]:
    """A line's cards, and the comment after them."""
    cards, *comments = _COMMENT.split(text)
    if len(comments) > 1 and all(is_known(_entry(part, 0)) for part in comments):
        return ", ".join([cards, *comments]), ""
    return cards, text[len(cards) :].strip()


def is_known(entry: Entry) -> bool:
    return bool(entry.code or named(entry.name))


def names_a_card(text: str) -> bool:
    """Whether a card's whole name stands among these words, outside any pack's name or address."""
    words = words_of(" ".join(word for word in text.split() if "://" not in word))
    start = 0
    while start < len(words):
        for length in range(_MOST_WORDS_IN_A_NAME, 0, -1):
            key = "".join(words[start : start + length])
            if key in index().by_name:
                return True
            if key in index().packs:
                break
        start += length
    return False


def _is_all_one_card(whole: Entry, parts: list[Entry]) -> bool:
    """A name such as "Flame Light, Flee Night" holds a comma. Another script is no part of it."""
    if len(parts) == 1:
        return True
    if any(unfolded(part.name) and not fold(part.name) for part in parts):
        return False
    rest = [part.name for part in parts if not (is_known(part) or part.name.isdigit())]
    return bool(named(whole.name) and ")" not in whole.qualifier) or all(map(is_qualifier, rest))


def _linked(parts: list[Entry], line: Line) -> list[Entry]:
    """Only some of the line's cards are links: each code goes to the card that bears its name."""
    entries = list(parts)
    for code in line.codes:
        card = index().by_code.get(code)
        for place, entry in enumerate(entries):
            if not entry.code and card in named(entry.name):
                entries[place] = entry._replace(code=code)
                break
        else:
            entries.append(Entry(code=code, line=line.number))
    return entries


def _parts(text: str, number: int) -> Iterator[Entry]:
    pieces = list(filter(str.strip, _COMMA.split(text)))
    check_count(len(pieces))
    for piece in pieces:
        yield from _unjoined(piece, number, _JOINS)


def _unjoined(text: str, number: int, joins: list[re.Pattern[str]]) -> list[Entry]:
    best = [_entry(text, number)]
    for place, join in enumerate(joins, 1):
        halves = join.split(text)
        if len(halves) > 1:
            check_count(len(halves))
            entries = [entry for half in halves for entry in _unjoined(half, number, joins[place:])]
            known = sum(map(is_known, entries))
            # One card with something after it may be a card and its pack.
            if known > sum(map(is_known, best)) and (known > 1 or join is _JOINS[0]):
                return entries
    return best


@lru_cache(maxsize=1024)
def _entry(text: str, number: int) -> Entry:
    if len(text) > LONGEST_LINE:
        return Entry(one_line(text), line=number)
    name, copies = _NUMBER_OR_THREAT.sub("", text).strip(' ,;"“”'), 1
    for form in _COUNT_FORMS:
        match = form.fullmatch(name)
        if match and match["rest"].count("(") == match["rest"].count(")"):
            name = match["rest"] + (match.groupdict().get("after") or "")
            name += ")" * (name.count("(") - name.count(")"))
            copies = int(match["copies"])
            break
    # In "Legolas (9)" the number is his threat cost.
    bare = name.partition("(")[0] or name
    if copies > MOST_USUAL_COPIES and any(card.threat_cost == copies for card in named(bare)):
        copies = 1
    entry = Entry(name.strip(' ,;"“”'), copies, line=number)
    if not named(entry.name) and (match := _qualified(entry.name)):
        entry = entry._replace(name=match["name"], qualifier=match["qualifier"])
    code = next(filter(_CODE.fullmatch, (entry.name, entry.qualifier)), "")
    name = "" if entry.name == code else one_line(entry.name)
    return entry._replace(name=name, qualifier=one_line(entry.qualifier), code=code)


def _qualified(name: str) -> re.Match[str] | None:
    dashed = _DASHED.fullmatch(name)
    return dashed if dashed and is_qualifier(dashed["qualifier"]) else _BRACKETS.fullmatch(name)
