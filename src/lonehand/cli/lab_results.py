"""An experiment's result in the terminal, and in the files that were asked for."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from lonehand.cli.output import print_json, printable
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json

if TYPE_CHECKING:
    from rich.console import Console

    from lonehand.lab.tables import Table

IDLE_CARDS = {"never_played": "Drawn but never played", "never_used": "In play but never used"}
MOST_CRASHES_PRINTED = 5
_GAP = 2
_NAME_WIDTH = 28  # that a long name may be folded to


class Publisher:
    """Made before any game is played, so that a slip in a name wastes none."""

    def __init__(self, reports: Iterable[Path], figures: Path | None, as_json: bool) -> None:
        self._writers = [(path, _writer(path)) for path in reports]
        self._figures = figures
        self._as_json = as_json
        if figures and not figures.is_dir() and (figures.exists() or not figures.parent.is_dir()):
            raise BadInput(f"Cannot write the figures in {figures}: name a folder, old or new.")

    def publish(self, result: Json, run: int) -> None:
        try:
            if self._as_json:
                print_json(result)
            else:
                _print_result(result, run)
        finally:  # `| head` must not cost the reports
            for path, write in self._writers:
                path.write_text(write(result), encoding="utf-8", newline="")
            if self._figures:
                _write_figures(result, self._figures)


def _print_table(console: "Console", table: "Table") -> None:
    """Intervals stand beside their figures if the terminal is wide enough, and else beneath."""
    from rich.table import Table as Grid

    first, *others = (
        max(len(cell.in_a_line()) for cell in column) + _GAP
        for column in zip(*table.rows, strict=True)
    )
    beside = min(first, _NAME_WIDTH) + sum(others) <= console.width
    grid = Grid(box=None, pad_edge=False)
    for place, name in enumerate(table.columns):
        cells = [
            cell.in_a_line() if beside else cell.text for cell in (r[place] for r in table.rows)
        ]
        details = [] if beside else [row[place].detail for row in table.rows]
        if place:  # a long heading folds, and a figure never does
            width = max(map(len, (*cells, *details, *name.split())))
            grid.add_column(printable(name), justify="right", width=width)
        else:
            grid.add_column(printable(name), overflow="fold")
    for row in table.rows:
        lines = (c.in_a_line() if beside else "\n".join(filter(None, c)) for c in row)
        grid.add_row(*map(printable, lines))
    console.print(printable(table.title), style="bold")
    console.print(grid)
    if table.note:
        console.print(printable(table.note), style="dim")
    console.print()


def _writer(path: Path) -> Callable[[Json], str]:
    from lonehand.lab.report import FORMATS

    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in FORMATS:
        raise BadInput(f"The name of the report {path} must end in .md, .html, .csv or .json.")
    if path.is_dir() or not path.parent.is_dir():
        raise BadInput(f"Cannot write the report {path}: name a file in a folder that exists.")
    return FORMATS[suffix][0]


def _write_figures(result: Json, folder: Path) -> None:
    from lonehand.lab.figures import MEDIA_TYPES, figure, figure_names

    folder.mkdir(exist_ok=True)
    for name in figure_names(result):
        for suffix in MEDIA_TYPES:
            (folder / f"{name}.{suffix}").write_bytes(figure(result, name, suffix))


def _print_result(result: Json, run: int) -> None:
    from rich.console import Console

    from lonehand.lab import verdict
    from lonehand.lab.tables import setting, tables

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(printable(result["verdict"]), style="bold", end="\n\n")
    for table in tables(result):
        _print_table(console, table)
    for line in (setting(result), *result.get("warnings", ()), *_notes(verdict.rows(result))):
        console.print(printable(line))
    console.print(verdict.caveat(result), style="dim")
    if "command" in result:
        console.print(printable(f"To repeat it: {result['command']}"), style="dim", soft_wrap=True)
    console.print(f"To step through any game, run `lonehand` and open /lab/{run}.", style="dim")


def _notes(rows: list[Json]) -> Iterator[str]:
    for row in rows:
        which = f", {row['name']}" if len(rows) > 1 else ""
        if row["defeats"] and len(rows) <= 2:
            counts = "; ".join(f"{name} ({count:,})" for name, count in row["defeats"].items())
            yield f"Defeats{which}: {counts}"
        for key, heading in IDLE_CARDS.items():
            if row.get(key) and len(rows) <= 2:
                yield f"{heading}{which}: {'; '.join(row[key])}"
        for crash in row["crashes"][:MOST_CRASHES_PRINTED]:
            yield f"Crashed{which}, seed {crash['seed']}: {crash['error']}"
