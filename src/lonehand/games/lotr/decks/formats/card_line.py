"""One line of a list: `3x Gandalf (Core Set)`, `Gandalf x3`, `3 gandalf`, `eowyn`."""

import re
from collections.abc import Iterator

from lonehand.games.lotr.decks.formats.markup import Line
from lonehand.games.lotr.decks.identify import is_qualifier
from lonehand.games.lotr.decks.known_cards import named
from lonehand.games.lotr.decks.listing import Entry, one_line

_MOST_USUAL_COPIES = 4
_COUNT = r"(?!0\d{4})(?P<copies>\d{1,4}|\d{9,})"
_COUNT_FORMS = [
    re.compile(pattern, re.I)
    for pattern in (
        r"(?P<copies>\d+) ?(?:x\b|[×*]|copies of\b|cop(?:y|ies)\b)[ ,;:-]*(?P<rest>.+)",
        rf"{_COUNT}x(?P<rest>.+)",
        rf"[(\[]?[x×] ?{_COUNT}[)\]]? (?P<rest>.+)",
        rf"[(\[]?{_COUNT}x?[)\]]?[ ,;:–-]+(?P<rest>.+)",
        rf"(?P<rest>.+?)[ ,;:–-]{{0,4}}[(\[]?(?:(?<![a-z])x|×) ?{_COUNT}[)\]]?(?P<after> [(\[].*)?",
        rf"(?P<rest>.+?)[ ,;:–-]{{1,4}}[(\[]?{_COUNT} ?[x×]?[)\]]?",
    )
]
_BRACKETS = re.compile(r"(?P<name>.+?) ?[(\[](?P<qualifier>.+)[)\]]")
_LOOSE_QUALIFIER = re.compile(r"(?P<name>.+?)(?: [-–—] |[,;] ?)(?P<qualifier>.+)")
_CODE = re.compile(r"[0-9]{5,8}")
_COMMENT = re.compile(r" (?:#(?!\d)|//).*")
# A comma before a bare count, or inside brackets, does not start another card.
_COMMA = re.compile(r"[,;/](?! ?[x×]?\d+x? ?(?:[,;/]|$)|[^(]*\))(?: and )?")
_AND = re.compile(r" and | & ")


def entries_on(line: Line) -> list[Entry]:
    """The line's card, or its cards where it lists several."""
    text = _COMMENT.sub("", line.text)
    whole = _entry(text, line.number)
    if len(line.codes) == 1:
        return [whole._replace(code=line.codes[0])]
    parts = list(_parts(text, line.number))
    if len(line.codes) == len(parts):
        return [part._replace(code=code) for part, code in zip(parts, line.codes, strict=True)]
    known = sum(map(is_known, parts))
    if known > 1:
        return parts
    if is_known(whole):
        return [whole]
    loose = _LOOSE_QUALIFIER.fullmatch(whole.name)
    if loose and named(loose["name"]) and (len(parts) == 1 or is_qualifier(loose["qualifier"])):
        return [whole._replace(name=loose["name"], qualifier=loose["qualifier"])]
    return parts if known else [whole]


def _parts(text: str, number: int) -> Iterator[Entry]:
    for part in filter(str.strip, _COMMA.split(text)):
        entry = _entry(part, number)
        halves = [_entry(half, number) for half in _AND.split(part)]
        yield from halves if sum(map(is_known, halves)) > is_known(entry) else [entry]


def is_known(entry: Entry) -> bool:
    return bool(entry.code or named(entry.name))


def _entry(text: str, number: int) -> Entry:
    name, copies = text.strip(' ,;"“”'), 1
    for form in _COUNT_FORMS:
        match = form.fullmatch(name)
        if match and match["rest"].count("(") == match["rest"].count(")"):
            name, copies = (
                match["rest"] + (match.groupdict().get("after") or ""),
                int(match["copies"]),
            )
            break
    # In "Legolas (9)" the number is his threat cost.
    if copies > _MOST_USUAL_COPIES and any(card.threat_cost == copies for card in named(name)):
        copies = 1
    entry = Entry(name.strip(' ,;"“”'), copies, line=number)
    if not named(entry.name) and (match := _BRACKETS.fullmatch(entry.name)):
        entry = entry._replace(name=match["name"], qualifier=match["qualifier"])
    code = next(filter(_CODE.fullmatch, (entry.name, entry.qualifier)), "")
    name = "" if entry.name == code else one_line(entry.name)
    return entry._replace(name=name, qualifier=one_line(entry.qualifier), code=code)
