"""A list kept in a spreadsheet: a header row names the columns, in any order."""

import csv

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.formats.markup import split_lines
from lonehand.games.lotr.decks.known_cards import fold
from lonehand.games.lotr.decks.listing import Entry, Listing, check_count, copies_of, one_line

_COLUMNS = {
    "name": ("name", "card", "cardname", "title"),
    "copies": ("qty", "quantity", "count", "copies", "amount"),
    "pack": ("pack", "packname", "set", "expansion"),
    "type": ("type", "cardtype", "section"),
}
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 8
_LONGEST_HEADER = 1_000


def parse(text: str) -> Listing | None:
    """None for text that has no such header row."""
    lines = split_lines(text)
    for position, line in enumerate(lines[:_MOST_TITLE_ROWS]):
        for delimiter in _DELIMITERS:
            cells = [fold(cell) for cell in line[:_LONGEST_HEADER].split(delimiter)]
            columns = {
                column: index
                for column, titles in _COLUMNS.items()
                for index, cell in enumerate(cells)
                if cell in titles
            }
            if "name" in columns and len(columns) > 1:
                return Listing("", _entries(lines, position + 1, delimiter, columns), [])
    return None


def _entries(lines: list[str], start: int, delimiter: str, columns: dict[str, int]) -> list[Entry]:
    entries: list[Entry] = []
    rows = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    try:
        for row in rows:
            cell = {column: one_line("".join(row[i : i + 1])) for column, i in columns.items()}
            name, listed_as = cell["name"], fold(cell.get("type", ""))
            labels = {fold(text) for text in row if text.strip()}
            if labels == {"sideboard"}:
                break
            is_card = name.strip("-: ") and fold(name) not in ("total", *_COLUMNS["name"])
            if is_card and listed_as != "sideboard":
                line = start + rows.line_num
                copies = copies_of(f"{name} on line {line}", cell.get("copies") or 1)
                pack = cell.get("pack", "")
                entries.append(Entry(name, copies, qualifier=pack, listed_as=listed_as, line=line))
                check_count(len(entries))
    except csv.Error as error:
        raise BadInput(f"Line {start + rows.line_num} of this table is damaged: {error}.") from None
    return entries
