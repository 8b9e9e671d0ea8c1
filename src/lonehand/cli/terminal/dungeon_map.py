"""The dungeon drawn in text: the map, two characters a square, and the figures beside it."""

import string
from itertools import chain, repeat

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from lonehand.cli.output import printable
from lonehand.cli.terminal.typed_answers import short_label, square_of
from lonehand.engine.questions import Json
from lonehand.games.sodam.dungeon.layout import Layout

Square = tuple[int, int]

SQUARES_AROUND = (12, 8)  # across and down, when only part of the map is shown
KEY = "* in reach  ? card  ! goal  O pillar  : rubble  = low wall  ^ high ground"
RULERS = "st, t2, s1: a tile's name, on its row 0 and column 0  r3 row  c5 column"


def draw(position: Json, whole: bool) -> RenderableType:
    view = position["view"]
    layout = Layout.from_json(view["layout"])
    cells = _terrain(view)
    _label_tiles(layout, cells)
    question = position["question"]
    for option in question["options"] if question else ():
        if square := square_of(option):
            cells[square] = ("*", "bold yellow")
    roster = Text()
    letters = {True: iter(string.ascii_uppercase), False: iter(string.ascii_lowercase)}
    acting = (view["activation"] or {}).get("figure")
    for figure in view["figures"]:
        dwarf = figure["side"] == "dwarves"
        letter = next(chain(letters[dwarf], repeat("@")))
        style = f"bold {'cyan' if dwarf else 'red'}{' reverse' if figure['id'] == acting else ''}"
        x, y = figure["square"]
        cells[x, y] = (letter, style)
        marks = [mark for mark in ("fallen", "activated", "ambushing") if figure[mark]]
        marks += ["wounded"] if figure["wounds"] else []
        about = (
            f"{figure['name']} Q{figure['quality']} C{figure['combat']} on {layout.place((x, y))}"
        )
        roster.append(letter, style).append(printable(f" {about} "))
        roster.append(", ".join(marks) + "\n", "dim")
    if not whole and view["figures"]:
        centres = [f for f in view["figures"] if f["id"] == acting] or [
            f for f in view["figures"] if f["side"] == "dwarves"
        ]
        cells = {at: cell for at, cell in cells.items() if _near(at, centres)} or cells
    limit = f" Turn {view['turn']} of {view['turn_limit']}." if view["turn_limit"] else ""
    sheet = Table.grid()
    sheet.add_row(Text(printable(view["scenario"]["aim"] + limit), "dim"))
    sheet.add_row(Columns([_map(cells), roster], padding=(0, 3)))
    sheet.add_row(Text(f"{KEY}\n{RULERS}", "dim"))
    return sheet


def _terrain(view: Json) -> dict[Square, tuple[str, str]]:
    cells = {}
    for number, tile in enumerate(view["layout"]["tiles"]):
        floor = "?" if number in view["facedown"] else "."
        for y, row in enumerate(tile["rows"], tile["y"]):
            for x, ground in enumerate(row, tile["x"]):
                cells[x, y] = (floor, "dim") if ground == "." else (ground, "")
    for x, y in view["layout"]["goal"]:
        cells[x, y] = ("!", "green")
    return cells


def _label_tiles(layout: Layout, cells: dict[Square, tuple[str, str]]) -> None:
    """Name each tile and number its rows and columns, along edges where nothing else matters."""
    for tile in layout.tiles:
        rows, columns = (tile.width, tile.height) if tile.turns % 2 else (tile.height, tile.width)
        name = short_label(tile.label)
        marks = {
            (0, 0): name if len(name) < 3 else name[-2:],
            **{(row, 0): f"r{row}" for row in range(1, rows - 1)},
            **{(0, column): f"c{column}" for column in range(1, columns - 1)},
        }
        for (row, column), mark in marks.items():
            square = tile.square(row, column)
            if cells[square][0] == ("." if layout.outdoor else "#") or not (row or column):
                cells[square] = (mark, "dim" if row or column else "bold")


def _near(square: Square, figures: list[Json]) -> bool:
    across, down = SQUARES_AROUND
    places = (figure["square"] for figure in figures)
    return any(abs(x - square[0]) <= across and abs(y - square[1]) <= down for x, y in places)


def _map(cells: dict[Square, tuple[str, str]]) -> Text:
    text = Text(no_wrap=True, overflow="crop")
    if not cells:
        return text
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    for y in ys:
        text.append("\n" * (y > ys[0]))
        for x in xs:
            mark, style = cells.get((x, y), (" ", ""))
            text.append("##" if mark == "#" else f"{mark:<2.2}", style)
    return text
