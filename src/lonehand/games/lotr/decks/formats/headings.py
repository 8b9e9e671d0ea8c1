"""The lines of a list that hold no card: headings, totals, comments and credits."""

import re

from lonehand.games.lotr.decks.formats.markup import Line
from lonehand.games.lotr.decks.known_cards import fold, index, named, unfolded
from lonehand.games.lotr.printed import SPHERES

MAIN, SIDEBOARD, GROUP = "main deck", "sideboard", "group"
# Each heading, by `fold`, with the part of the deck or the card type that it opens.
_HEADINGS = {
    fold(word): meaning
    for meaning, words in {
        MAIN: "main deck, main, mainboard, deck",
        SIDEBOARD: "sideboard, side deck, side, sb, maybeboard",
        "hero": "hero, heroes, heros",
        "ally": "ally, allies",
        "attachment": "attachment, attachments, attachements",
        "event": "event, events",
        "contract": "contract, contracts",
        GROUP: "decklist, cards, draw deck, player cards, other, side quest, side quests, "
        "player side quest, player side quests, player objective, player objectives, "
        "campaign, treasure, treasures, neutral, baggins, fellowship, cost, " + ", ".join(SPHERES),
    }.items()
    for word in words.split(", ")
}
_SPHERE_WORD = re.compile(rf"\b(?:{'|'.join(SPHERES)}|neutral)\b", re.I)
# A number with the words and marks around it: "(3)", "- 20 cards", "[starting threat: 29]".
_TALLY_WORD = r"(?:total|start(?:ing)?|threat|cards?|copies|titles|cost|average|avg|in|of)\b"
_TALLY_MARK = r"[ :=,.;/()\[\]–—-]"
_TALLY = rf"(?:{_TALLY_MARK}|\b{_TALLY_WORD})*+[x×]?\d(?:[\dx×]|{_TALLY_MARK}|{_TALLY_WORD})*+"
_ONLY_TALLY = re.compile(_TALLY, re.I)
_BEFORE_WORDS = re.compile(r"[#/=\[ ]*(?P<count>\d\d? )?")
_END_OF_WORD = re.compile(r"(?<=[^\W\d])(?![^\W\d])")
_AFTER_WORDS = re.compile(rf"\W*(?P<tally>{_TALLY})?\W*", re.I)
_BEFORE_CARDS = re.compile(r":| [–—-] |$")
_LONGEST_LABEL = 80
PACKS_LINE = re.compile(r"packs ?:", re.I)
_TOTAL = re.compile(
    r"totals?\b\D*\d|(?:starting )?threat\b(?: cost)?[ :=(-]*\d|\d+ (?:heroe?s?|cards?|threat)\b"
    r"|(?:deck size|card count)\W*\d",
    re.I,
)
_CREDIT = re.compile(r"packs ?:|cards up to |https?://|.*\b(?:on ringsdb\b|ringsdb\.com)", re.I)
_OTHER_NOTE = re.compile(r"#|//|total\b|.*\bringsdb\b", re.I)
_STATED_SIZE = re.compile(
    r"(?:totals?(?: cards)?|deck size|card count)\W*(\d{1,3})\b|(?:.*\D)?(\d{1,3}) cards\b", re.I
)


def heading(text: str) -> tuple[str, str]:
    """What a heading opens, or "" for any other line, and the cards that follow on its line."""
    for cut in _BEFORE_CARDS.finditer(text):
        if cut.start() > _LONGEST_LABEL:
            break
        rest = text[cut.end() :].strip()
        rest = "" if _ONLY_TALLY.fullmatch(rest) else rest
        if meaning := _opened_by(text[: cut.start()], bool(rest)):
            return meaning, rest
    return "", ""


def _opened_by(label: str, has_cards: bool) -> str:
    """A label is a heading's words, with perhaps a count before them or a tally after."""
    before = _BEFORE_WORDS.match(label)
    assert before
    for end in _END_OF_WORD.finditer(label, before.end()):
        words = label[before.end() : end.start()]
        after = _AFTER_WORDS.fullmatch(label[end.start() :])
        if not after or unfolded(words):
            continue
        meaning = _HEADINGS.get(fold(_SPHERE_WORD.sub("", words)) or fold(words), "")
        if before["count"]:  # "3 Heroes" is a heading, and "3 Heroes, 50 Cards" a total
            is_total = not has_cards and (after["tally"] or meaning == GROUP)
            meaning = "" if is_total or meaning in (MAIN, SIDEBOARD) else meaning
        elif not (meaning or has_cards or named(words)) and fold(words) in index().packs:
            meaning = GROUP
        if meaning:
            return meaning
    return ""


def is_total_or_credit(line: Line) -> bool:
    return not line.codes and bool(_TOTAL.match(line.text) or _CREDIT.match(line.text))


def is_note(line: Line) -> bool:
    return is_total_or_credit(line) or (not line.codes and bool(_OTHER_NOTE.match(line.text)))


def is_comment(line: Line) -> bool:
    return line.text.startswith(("#", "//"))


def stated_size(note: str) -> int:
    """The number of cards that a total gives, or 0."""
    match = _TOTAL.match(note) and _STATED_SIZE.match(note)
    return int(match[1] or match[2]) if match else 0
