"""Markdown, BBCode and HTML, reduced to plain lines. A link to a card leaves its code behind."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.listing import check_lines

# No card or heading is this long, and only text that is shorter meets the slower patterns.
LONGEST_LINE = 400
MOST_CHARACTERS = 50_000

_LINE_END = re.compile(r"\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_HTML_BREAK = re.compile(r"<(?:br\s?/?|/(?:p|li|div|tr|h[1-6]))>", re.I)
_CARD_LINK = re.compile(r"/card/(\d{5,8})\b", re.I)
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|small|div|[uo]l|li|h[1-6]|t[rdh]|table|tbody|html|body)"
    r"(?:\s[^<>]*)?>|\[/?(?:b|i|u|url|size|colou?r|list|quote|code|\*)(?:=[^\[\]]*)?\]",
    re.I,
)
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\((?:https?:|/)[^()]*\)", re.I)
_EMPHASIS = re.compile(r"(?<!\d)\*|[_`]")
_CELL_BREAK = re.compile(r"[\t|]")
_BULLET = re.compile(r"^(?:[-+•·–—>][ ,]*|\d{1,3}[.)][ ,]+)+")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\xad"))


class Line(NamedTuple):
    number: int
    # As written, for a title, and without its markup, for anything else.
    raw: str
    text: str
    codes: list[str]


def split_lines(text: str) -> list[str]:
    lines = _LINE_END.split(text.translate(_INVISIBLE))
    check_lines(len(lines))
    return lines


def plain_lines(text: str) -> Iterator[Line]:
    """Every line that holds a letter, a digit or a link to a card."""
    characters = 0
    for number, whole in enumerate(split_lines(text), 1):
        parts = _HTML_BREAK.split(whole)
        check_lines(len(parts))
        for part in filter(str.strip, parts):
            raw = part.strip()
            untagged = html.unescape(_MARKDOWN_LINK.sub(r"\1", _TAG.sub("", raw)))
            cells = _CELL_BREAK.sub(",", _EMPHASIS.sub("", untagged))
            plain = _BULLET.sub("", " ".join(cells.split()).strip(" ,;"))
            characters += len(untagged) + 1
            if characters > MOST_CHARACTERS:
                raise BadInput(f"This text runs past {MOST_CHARACTERS:,} characters: no deck does.")
            codes = _CARD_LINK.findall(raw)
            if not any(character.isalnum() for character in plain):
                plain = ", ".join(codes)  # a linked picture
            if plain:
                yield Line(number, raw, plain, codes)
