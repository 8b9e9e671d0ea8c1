"""One line of a list: `3x Gandalf (Core Set)`, `Gandalf x3`, `3 gandalf`, `eowyn`."""

import re

from lonehand.games.lotr.decks.formats.markup import Line
from lonehand.games.lotr.decks.known_cards import named
from lonehand.games.lotr.decks.listing import Entry, one_line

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
_DASH = re.compile(r"(?P<name>.+?)(?: [-–—] |[,;] ?)(?P<qualifier>.+)")
_CODE = re.compile(r"[0-9]{5,8}")
_COMMENT = re.compile(r" (?:#|//).*")
_SEPARATOR = re.compile(r"[,;/](?! ?[x×]?\d+x? ?(?:[,;/]|$))(?: and )?| and | & ")


def entries_on(line: Line) -> list[Entry]:
    """The line's card, or its cards where it lists several."""
    text = _COMMENT.sub("", line.text)
    whole = _entry(text, line.number)
    if len(line.codes) == 1:
        return [whole._replace(code=line.codes[0])]
    parts = [_entry(part, line.number) for part in _SEPARATOR.split(text) if part.strip()]
    if len(line.codes) == len(parts):
        return [part._replace(code=code) for part, code in zip(parts, line.codes, strict=True)]
    known = sum(map(is_known, parts))
    if not is_known(whole):
        whole = _with_loose_qualifier(whole)
        if known > 1 or (known and not is_known(whole)):
            return parts
    elif known > 1 and whole.qualifier:
        return parts
    return [whole]


def is_known(entry: Entry) -> bool:
    return bool(entry.code or named(entry.name))


def _entry(text: str, number: int) -> Entry:
    name, copies = text.strip(' ,;"“”'), 1
    for form in _COUNT_FORMS:
        if match := form.fullmatch(name):
            name, copies = (
                match["rest"] + (match.groupdict().get("after") or ""),
                int(match["copies"]),
            )
            break
    entry = Entry(name.strip(' ,;"“”'), copies, line=number)
    if not named(entry.name) and (match := _BRACKETS.fullmatch(entry.name)):
        entry = entry._replace(name=match["name"], qualifier=match["qualifier"])
    code = next(filter(_CODE.fullmatch, (entry.name, entry.qualifier)), "")
    name = "" if entry.name == code else one_line(entry.name)
    return entry._replace(name=name, qualifier=one_line(entry.qualifier), code=code)


def _with_loose_qualifier(entry: Entry) -> Entry:
    match = _DASH.fullmatch(entry.name)
    if match and named(match["name"]):
        return entry._replace(name=match["name"], qualifier=match["qualifier"])
    return entry
