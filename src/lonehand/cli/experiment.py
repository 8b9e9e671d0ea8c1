"""What the lab's commands share: their flags, the progress bar and the printed result."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli.output import print_json
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json

if TYPE_CHECKING:
    from lonehand.lab.plan import Plan

GAMES = 200
MOST_CRASHES_PRINTED = 5

BotFlag = Annotated[str, typer.Option("--bot", metavar="random|rules|search", help="Who plays.")]
EnemyFlag = Annotated[
    str | None,
    typer.Option("--enemy-bot", metavar="BOT", help="Who commands the goblins (sodam)."),
]
PlayoutsFlag = Annotated[
    int | None,
    typer.Option("--playouts", metavar="N", help="The search bot's budget for a decision."),
]
GamesFlag = Annotated[int, typer.Option("--games", metavar="N", help="Games of each set-up.")]
SeedFlag = Annotated[int, typer.Option("--seed", metavar="N", help="Decides every game's seed.")]
JobsFlag = Annotated[
    int | None, typer.Option("--jobs", metavar="N", help="Processes to use; all cores by default.")
]
ClusterFlag = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler.")
]
ReportFlag = Annotated[
    list[Path] | None,
    typer.Option("--report", metavar="FILE", help="Write a report: .html, .csv or .json."),
]


def run_experiment(
    plan: "Plan", jobs: int | None, cluster: str | None, reports: list[Path] | None, as_json: bool
) -> None:
    from lonehand.lab.experiments import begin, conduct
    from lonehand.lab.journal import open_journal
    from lonehand.lab.workers import hire
    from lonehand.store import data_folder

    writers = [(path, _writer(path)) for path in reports or ()]
    with hire(jobs, cluster) as workers, open_journal(data_folder()) as journal:
        run = begin(journal, plan)
        if played := journal.played(run):
            print(f"Resuming after {played:,} of {plan.total():,} games.", file=sys.stderr)
        try:
            with _progress_bar(plan.total()) as progress:
                result = conduct(journal, run, plan, workers, progress)
        except KeyboardInterrupt:
            print("Stopped. Run the same command again to resume.", file=sys.stderr)
            raise typer.Exit(130) from None
    if as_json:
        print_json(result)
    else:
        _print_result(result, run)
    for path, write in writers:
        path.write_text(write(result), encoding="utf-8", newline="")


def _writer(path: Path) -> Callable[[Json], str]:
    """Found before any game is played, so that a slip in the name wastes none."""
    from lonehand.lab.report import FORMATS

    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in FORMATS:
        raise BadInput(f"The name of the report {path} must end in .html, .csv or .json.")
    if path.is_dir() or not path.parent.is_dir():
        raise BadInput(f"Cannot write the report {path}: name a file in a folder that exists.")
    return FORMATS[suffix][0]


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda played: bar.update(task, completed=played)


def _print_result(result: Json, run: int) -> None:
    from rich.console import Console
    from rich.table import Table

    from lonehand.lab import verdict

    rows = verdict.rows(result)
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(result["verdict"], style="bold", end="\n\n")
    table = Table("Set-up", box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    contrasted = any(row["contrast"] for row in rows)
    for name in ("Games", "Won", "95% interval", "Rounds", *["Difference"] * contrasted):
        table.add_column(name, justify="right", no_wrap=True)
    for row in rows:
        rounds = "–" if row["mean_rounds"] is None else f"{row['mean_rounds']:.1f}"
        cells = [f"{row['games']:,}", verdict.percent(row["win_rate"]), verdict.rate_range(row)]
        contrast = [_difference(row["contrast"])] if row["contrast"] else []
        table.add_row(row["label"], *cells, rounds, *contrast)
    console.print(table, "")
    for line in _notes(rows):
        console.print(line)
    console.print(verdict.caveat(result), style="dim")
    console.print(f"To step through any game, run `lonehand` and open /lab/{run}.", style="dim")


def _difference(contrast: Json) -> str:
    from lonehand.lab.verdict import points

    return points(contrast["difference"]) + (" (noise)" if contrast["within_noise"] else "")


def _notes(rows: list[Json]) -> Iterator[str]:
    if len({row["party"] for row in rows}) == 1:
        yield f"Party: {rows[0]['party']}"
    else:
        yield from (f"Party, {row['label']}: {row['party']}" for row in rows)
    for row in rows:
        which = f", {row['label']}" if len(rows) > 1 else ""
        for key, heading in (("defeats", "Defeats"), ("rule_uses", "Uses of house rules")):
            if row[key] and len(rows) <= 2:
                counts = "; ".join(f"{name} {count:,}" for name, count in row[key].items())
                yield f"{heading}{which}: {counts}"
        for crash in row["crashes"][:MOST_CRASHES_PRINTED]:
            yield f"Crashed{which}, seed {crash['seed']}: {crash['error']}"
