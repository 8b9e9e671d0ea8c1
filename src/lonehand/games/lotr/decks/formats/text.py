"""Decks as lines of text: RingsDB's download, its pop-up exports, and lists typed by hand."""

from collections.abc import Iterator, Sequence

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.formats import title
from lonehand.games.lotr.decks.formats.card_line import (
    entries_on,
    is_known,
    names_a_card,
    split_comment,
)
from lonehand.games.lotr.decks.formats.headings import (
    GROUP,
    MAIN,
    PACKS_LINE,
    SIDEBOARD,
    heading,
    is_comment,
    is_note,
    is_total_or_credit,
)
from lonehand.games.lotr.decks.formats.markup import Line, plain_lines, split_lines
from lonehand.games.lotr.decks.formats.title import download_title
from lonehand.games.lotr.decks.known_cards import fold, named
from lonehand.games.lotr.decks.listing import (
    USUAL_HEROES,
    Entry,
    ListedLine,
    Listing,
    Role,
    one_line,
)
from lonehand.games.lotr.decks.suggestions import resembling

__all__ = ["download_title", "parse"]

_MOST_WORDS_IN_A_NAME = 6


def parse(text: str) -> Listing:
    name = download_title(text)
    lines = list(plain_lines(text.replace(name, "", 1)))
    start = 0 if name else title.end_of_title(lines)
    body = Listing.of("", _body(lines[start:]))
    if name:
        number = len(split_lines(text[: text.index(name)]))
        return Listing.of(name, [ListedLine(number, name.strip(), Role.TITLE), *body.lines])
    above = list(_above(lines[:start], lines[start : start + 1], body.entries))
    titles = (line for line, read in zip(lines, above, strict=False) if read.role is Role.TITLE)
    return Listing.of(next(map(title.title_on, titles), ""), [*above, *body.lines])


def _above(lines: list[Line], first: list[Line], below: list[Entry]) -> Iterator[ListedLine]:
    """The lines above the `first` of the list: its title, notes, and heroes that only look so."""
    party = title.party_of(below) if lines else []
    is_export = any(fold(line.text) == fold(MAIN) for line in first)
    headed = is_export or any(entry.listed_as == "hero" for entry in below)
    lacks_a_hero = len(party) < USUAL_HEROES and not headed
    titled = False
    for line in lines:
        if is_total_or_credit(line) or (titled and is_note(line)):
            yield _note(line)
        elif lacks_a_hero and not title.is_labelled(line) and title.may_be_hero(line, party):
            yield ListedLine(line.number, line.raw, Role.CARD, entries_on(line))
        elif titled:
            yield _skipped(line)
        else:
            titled = True
            touches = any(title.runs_into_list(line, following) for following in first)
            may_be_card = touches and (lacks_a_hero or title.may_be_hero(line, party))
            doubt = (
                f"Line {line.number}: {one_line(line.text)!r} is no card's name, so it was read "
                "as the deck's."
            )
            unsure = may_be_card and not title.is_labelled(line)
            yield ListedLine(line.number, line.raw, Role.TITLE, doubt=doubt if unsure else "")


def _body(lines: list[Line]) -> Iterator[ListedLine]:
    in_sideboard, listed_as, main_decks = False, "", 0
    earlier: list[Entry] = []
    for line in lines:
        meaning, rest = heading(line.text)
        if listed_as == "contract" and named(line.text):  # Fellowship is a sphere too
            meaning = ""
        main_decks += fold(line.text) == fold(MAIN) or bool(PACKS_LINE.match(line.text))
        if main_decks > 1 and (in_sideboard or listed_as):
            raise BadInput(
                f"A second deck starts near line {line.number}, as in a fellowship. "
                "Import one deck at a time."
            )
        if meaning and not rest:
            in_sideboard = meaning == SIDEBOARD or (in_sideboard and meaning != MAIN)
            listed_as = "" if meaning == MAIN else meaning
            read = ListedLine(line.number, line.raw, Role.HEADING)
        elif not meaning and is_note(line) and not (in_sideboard and names_a_card(line.text)):
            read = _note(line)
        elif meaning == SIDEBOARD or (in_sideboard and meaning != MAIN):
            read = ListedLine(line.number, line.raw, Role.SIDEBOARD)
        elif rest:
            after = line._replace(text=rest)
            read = _note(after) if is_note(after) else _cards(after, meaning, earlier)
            in_sideboard, listed_as = False, GROUP
        else:
            read = _cards(line, listed_as, earlier)
        earlier += read.entries
        yield read


def _cards(line: Line, listed_as: str, earlier: Sequence[Entry]) -> ListedLine:
    found = entries_on(line)
    if len(found) == 1 and _is_remark(line, found[0]):
        return _skipped(line)
    entries: list[Entry] = []
    for entry in found:
        applies = _still_applies(listed_as, entry, [*earlier, *entries])
        entries.append(entry._replace(listed_as=applies))
    _, comment = split_comment(line.text)
    doubt = _left_in_comment(line, comment)
    return ListedLine(line.number, line.raw, Role.CARD, entries, comment, doubt)


def _note(line: Line) -> ListedLine:
    """A total, a credit or a comment, unless cards follow it: "Threat 29: Gimli, Thalin"."""
    if not names_a_card(line.text):
        return ListedLine(line.number, line.raw, Role.NOTE)
    if not is_comment(line):
        for text in (line.text.rpartition(": ")[2], line.text):
            if all(map(is_known, entries := entries_on(line._replace(text=text)))):
                return ListedLine(
                    line.number, line.raw, Role.CARD, entries, line.text.removesuffix(text)
                )
    return ListedLine(line.number, line.raw, Role.NOTE, doubt=_left_in_comment(line, line.text))


def _left_in_comment(line: Line, comment: str) -> str:
    if not names_a_card(comment):
        return ""
    return f"Line {line.number}: {one_line(comment)!r} was read as a note, and adds no card."


def _skipped(line: Line) -> ListedLine:
    doubt = _left_in_comment(line, line.text)
    doubt = doubt or f"Line {line.number} names no card and was skipped."
    return ListedLine(line.number, line.raw, Role.DOUBT, doubt=doubt)


def _is_remark(line: Line, entry: Entry) -> bool:
    """A sentence or a label, rather than a card that we do not know."""
    if is_known(entry) or entry.name != one_line(line.text):
        return False
    if line.text.endswith(":"):
        return not any(card.type == "hero" for card in resembling(entry.name))
    is_sentence = line.text.endswith(".") or len(line.text.split()) > _MOST_WORDS_IN_A_NAME
    return is_sentence and not resembling(entry.name)


def _still_applies(listed_as: str, entry: Entry, earlier: list[Entry]) -> str:
    """People write "Heroes", list them, and go on to the other cards with no new heading."""
    if listed_as != "hero":
        return listed_as
    heroes = sum(each.listed_as == "hero" for each in earlier)
    ended = heroes >= USUAL_HEROES or (heroes and earlier[-1].listed_as != "hero")
    return "" if ended or entry.copies > 1 else listed_as
