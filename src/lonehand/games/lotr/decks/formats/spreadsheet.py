"""A list kept in a spreadsheet: a header row names the columns, in any order."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.formats import text as typed
from lonehand.games.lotr.decks.formats.card_line import entries_on, is_known, names_a_card
from lonehand.games.lotr.decks.formats.headings import MAIN, SIDEBOARD, heading
from lonehand.games.lotr.decks.formats.markup import Line, split_lines
from lonehand.games.lotr.decks.known_cards import fold, index, named, unfolded
from lonehand.games.lotr.decks.listing import (
    MOST_USUAL_COPIES,
    Entry,
    ListedLine,
    Listing,
    Role,
    copies_of,
    one_line,
)

# What each column holds, by its heading as `fold` gives it.
_COLUMNS = {
    title: column
    for column, titles in {
        "name": "name card cardname title cardtitle karte carte carta nom nombre nome naam",
        "copies": "qty quantity count copies amount anzahl quantite qte cantidad quantidade aantal",
        "pack": "pack packname set expansion",
        "type": "type cardtype section",
        "sphere": "sphere",
        "code": "code cardcode",
        # Small numbers that are not copies.
        "other": "cost threat threatcost willpower wp attack atk defence defense def hitpoints hp "
        "health victory limit decklimit position cardnumber owned rating",
    }.items()
    for title in titles.split()
}
_USUAL_MARKS_FOR_COPIES = ("#", "x", "×", "n")
_SMALL_COUNT = re.compile(
    rf"[x×]? ?([0-{MOST_USUAL_COPIES}]) ?(?:[x×]|(?:[.,]0+)?(?:e\+0+)?)", re.I
)
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 8
_LONGEST_HEADER = 1_000


class _Row(NamedTuple):
    number: int
    text: str
    cells: list[str]

    def cell(self, place: int | None) -> str:
        return "" if place is None else "".join(self.cells[place : place + 1])


def parse(text: str) -> Listing | None:
    """None for text that has no such header row."""
    lines = split_lines(text)
    for position, line in enumerate(lines[:_MOST_TITLE_ROWS]):
        for delimiter in _DELIMITERS:
            titles = [_COLUMNS.get(fold(cell)) for cell in line[:_LONGEST_HEADER].split(delimiter)]
            if "name" in titles and _is_header(titles, lines[position + 1 :], delimiter):
                header, *rows = _rows(lines, position, delimiter)
                above = typed.parse("\n".join(each.rstrip(delimiter) for each in lines[:position]))
                return Listing.of(above.name, [*above.lines, *_table(header, rows)])
    return None


def _is_header(titles: list[str | None], below: list[str], delimiter: str) -> bool:
    if len({*titles} - {None, "other"}) > 1:
        return True
    # With one heading that we know it could be a title, "Name, Mine", unless the rows bear it out.
    rows = [line[:_LONGEST_HEADER].split(delimiter) for line in below if line.strip()]
    place = titles.index("name")
    fitting = [row for row in rows if len(row) == len(titles) > 1 and named(row[place])]
    return 4 * len(fitting) > 3 * len(rows)


def _rows(lines: list[str], start: int, delimiter: str) -> Iterator[_Row]:
    source = (f"{line}\n" for line in lines[start:])
    rows = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    done = start
    try:
        for cells in rows:
            first, done = done, start + rows.line_num
            text = " ".join(lines[first:done]).strip()
            if done > first + 1 and text.count('"') % 2:  # it would swallow the rows below
                raise BadInput(f"Line {first + 1} of this table opens a quotation that never ends.")
            if any(character.isalnum() for character in text):
                yield _Row(first + 1, text, list(map(one_line, cells)))
    except csv.Error as error:
        raise BadInput(f"Line {start + rows.line_num} of this table is damaged: {error}.") from None


def _table(header: _Row, rows: list[_Row]) -> Iterator[ListedLine]:
    tables = [_columns(header, rows, places) for places in _side_by_side(header)]
    used = {place for columns, _ in tables for place in columns.values()}
    unread = [t for place, t in enumerate(header.cells) if unfolded(t) or (t and place not in used)]
    doubts = " ".join(dict.fromkeys(doubt for _, doubt in tables if doubt))
    if names_a_card(" ".join(unread)):
        doubts += f" Line {header.number} was read as the headings, and adds no card."
    yield ListedLine(
        header.number, header.text, Role.HEADING, (), ", ".join(unread), doubts.strip()
    )
    in_sideboard = False
    for row in rows:
        meaning, rest = heading(" ".join(filter(None, row.cells)))
        if row.cells == header.cells or (meaning and not rest):
            in_sideboard = meaning == SIDEBOARD or (in_sideboard and meaning != MAIN)
            yield ListedLine(row.number, row.text, Role.HEADING)
        elif in_sideboard:
            yield ListedLine(row.number, row.text, Role.SIDEBOARD)
        else:
            yield _cards(row, [columns for columns, _ in tables], used)


def _side_by_side(header: _Row) -> list[range]:
    """The columns of each table, where the same headings are repeated across the sheet."""
    first = next(filter(None, header.cells))
    starts = [place for place, title in enumerate(header.cells) if title == first]
    tables = [range(*ends) for ends in pairwise([0, *starts[1:], len(header.cells)])]
    names = [{_COLUMNS.get(fold(header.cells[place])) for place in table} for table in tables]
    return tables if all("name" in each for each in names) else [range(len(header.cells))]


def _columns(header: _Row, rows: list[_Row], places: range) -> tuple[dict[str, int], str]:
    """Where each thing stands, and any doubt about the copies."""
    kinds = {place: _COLUMNS.get(fold(header.cells[place])) for place in places}
    columns = {kind: place for place, kind in kinds.items() if kind and kind != "other"}
    if "name" not in columns:
        raise BadInput(
            f"Line {header.number} of this table is damaged: a quotation mark is astray."
        )
    names = [place for place, kind in kinds.items() if kind == "name"]
    columns["name"] = max(names[::-1], key=lambda at: sum(bool(named(r.cell(at))) for r in rows))
    if "copies" in columns:
        titles = [repr(header.cells[place]) for place, kind in kinds.items() if kind == "copies"]
        doubt = f"Line {header.number}: the copies were read from {titles[-1]}, not {titles[0]}."
        return columns, doubt if len(titles) > 1 else ""
    cards = [row for row in rows if named(row.cell(columns["name"]))]
    counts = [place for place, kind in kinds.items() if not kind and _holds_counts(cards, place)]
    titles = [repr(header.cells[place]) for place in counts]
    if len(counts) > 1:
        raise BadInput(
            f"Line {header.number}: any of the columns {', '.join(titles)} could be the copies. "
            "Head the right one “Qty”."
        )
    if not counts:
        is_numbered = any(cell[:1].isdigit() for row in cards for cell in row.cells)
        doubt = f"Line {header.number}: no column is headed “Qty”, so each row is one copy."
        return columns, doubt if is_numbered else ""
    is_usual = header.cells[counts[0]].lower() in _USUAL_MARKS_FOR_COPIES
    doubt = f"Line {header.number}: the column {titles[0]} was read as the copies."
    return {**columns, "copies": counts[0]}, "" if is_usual else doubt


def _holds_counts(cards: list[_Row], place: int) -> bool:
    """Mostly small numbers, which do not just count the rows."""
    cells = [cell for row in cards if (cell := row.cell(place))]
    counts = [int(match[1]) for match in map(_SMALL_COUNT.fullmatch, cells) if match]
    numbers_the_rows = len(counts) > 2 and counts == list(range(1, len(counts) + 1))
    return 4 * len(counts) > 3 * len(cells) and not numbers_the_rows


def _cards(row: _Row, tables: list[dict[str, int]], used: set[int]) -> ListedLine:
    is_total = any(fold(cell) in ("total", "totalcards") for cell in row.cells)
    if is_total and not names_a_card(row.text):
        return ListedLine(row.number, row.text, Role.NOTE)
    entries = [entry for columns in tables for entry in _entries(row, columns)]
    if not entries:
        doubt = f"Line {row.number} has no card in the column of names, and was skipped."
        return ListedLine(row.number, row.text, Role.DOUBT, doubt=doubt)
    main = [entry for entry in entries if entry.listed_as != SIDEBOARD]
    others = [cell for place, cell in enumerate(row.cells) if cell and place not in used]
    stray = next(filter(names_a_card, others), "")
    doubt = (
        stray and f"Line {row.number}: {stray!r} is not in the column of names, and adds no card."
    )
    role = Role.CARD if main else Role.SIDEBOARD
    return ListedLine(row.number, row.text, role, main, ", ".join(others), doubt)


def _entries(row: _Row, columns: dict[str, int]) -> list[Entry]:
    name, count, pack, kind, sphere, code = (
        row.cell(columns.get(column))
        for column in ("name", "copies", "pack", "type", "sphere", "code")
    )
    if not name.strip("-: "):
        return []
    entries = [Entry(name, line=row.number)]
    if not named(name):  # "3x Gandalf (Core)", in one cell
        written = entries_on(Line(row.number, name, name, []))
        if all(map(is_known, written)) and (len(written) == 1 or not count):
            entries = written
    linked = index().by_code.get(code.zfill(5))
    return [
        entry._replace(
            copies=copies_of(f"{name} on line {row.number}", count) if count else entry.copies,
            qualifier=entry.qualifier or pack or (sphere if len(named(entry.name)) > 1 else ""),
            code=linked.code if linked and linked in named(entry.name) else entry.code,
            listed_as=heading(kind)[0] or fold(kind),
        )
        for entry in entries
    ]
