"""What the lab's commands share: their flags, the progress bar and the printed result."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lonehand.cli.output import JsonFlag, print_json, printable, progress_bar
from lonehand.cli.setup_flags import with_setup
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.engine.words import counted

if TYPE_CHECKING:
    from lonehand.lab.plan import Plan

IDLE_CARDS = {"never_played": "Drawn but never played", "never_used": "In play but never used"}
MOST_CRASHES_PRINTED = 5


def _flag(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help)


BotFlag = Annotated[str, _flag("--bot", "random|rules|search", "Who plays.")]
SeedFlag = Annotated[int, _flag("--seed", "N", "Decides every game's seed.")]
EnemyBotFlag = Annotated[
    str | None, _flag("--enemy-bot", "cards|BOT", "Who commands the goblins (sodam).")
]
PlayoutsFlag = Annotated[
    int | None, _flag("--playouts", "N", "The search bot's budget for a decision.")
]
JobsFlag = Annotated[int | None, _flag("--jobs", "N", "Processes; all cores by default.")]
ClusterFlag = Annotated[str | None, _flag("--cluster", "ADDRESS", "Play on this Dask scheduler.")]


def _plan_and_run(
    bot: BotFlag = "rules",
    games: Annotated[int, _flag("--games", "N", "Games of each set-up.")] = 200,
    seed: SeedFlag = 0,
    enemy_bot: EnemyBotFlag = None,
    playouts: PlayoutsFlag = None,
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
    report: Annotated[
        list[Path] | None, _flag("--report", "FILE", "Write a report: .html, .csv or .json.")
    ] = None,
    as_json: JsonFlag = False,
    *,
    setup: Setup,
    kind: str,
    fields: Json,
) -> None:
    from lonehand.lab.bots import Bots
    from lonehand.lab.plan import Plan

    bots = Bots.named(bot, enemy_bot, playouts)
    _run(
        Plan(kind, setup._replace(seed=seed), bots, games, **fields), jobs, cluster, report, as_json
    )


def experiment(command: Callable[..., Json]) -> Callable[..., None]:
    """Make a command of a function that is named for a kind of plan and returns its own fields."""
    own = inspect.signature(command).parameters
    every = inspect.signature(_plan_and_run).parameters.values()
    shared = [parameter for parameter in every if parameter.kind != parameter.KEYWORD_ONLY]

    @functools.wraps(command)
    def run(**values: Any) -> None:
        flags = {parameter.name: values.pop(parameter.name) for parameter in shared}
        fields = command(**values)
        _plan_and_run(**flags, setup=values["setup"], kind=command.__name__, fields=fields)

    run.__dict__["__signature__"] = inspect.Signature([*own.values(), *shared])
    return with_setup(run)


def _run(
    plan: "Plan", jobs: int | None, cluster: str | None, reports: list[Path] | None, as_json: bool
) -> None:
    from lonehand.lab.experiments import begin, conduct
    from lonehand.lab.journal import open_journal
    from lonehand.lab.workers import start_workers
    from lonehand.store import data_folder

    writers = [(path, _writer(path)) for path in reports or ()]
    with start_workers(jobs, cluster) as workers, open_journal(data_folder()) as journal:
        run = begin(journal, plan)
        if twins := plan.twins():
            warning = f"Warning: {twins[0]!r} and {twins[1]!r} are the same game."
            print(printable(warning), file=sys.stderr)
        if played := journal.played(run):
            print(f"Resuming after {played:,} of {counted(plan.total(), 'game')}.", file=sys.stderr)
        try:
            with progress_bar(plan.total()) as progress:
                result = conduct(journal, run, plan, workers, progress)
        except KeyboardInterrupt:
            print("Stopped. Run the same command again to resume.", file=sys.stderr)
            raise typer.Exit(130) from None
    try:
        if as_json:
            print_json(result)
        else:
            _print_result(result, run)
    finally:  # `| head` must not cost the reports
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
    mortal = all(row.get("deaths") is not None for row in rows)
    extra = [*["Deaths"] * mortal, *["Difference"] * contrasted]
    for name in ("Games", "Won", "95% interval", "Rounds", *extra):
        table.add_column(name, justify="right", no_wrap=True)
    for row in rows:
        rounds = "–" if row["mean_rounds"] is None else f"{row['mean_rounds']:.1f}"
        cells = [f"{row['games']:,}", verdict.percent(row["win_rate"]), verdict.rate_range(row)]
        contrast = [_difference(row["contrast"])] if row["contrast"] else []
        deaths = [f"{row['deaths']:.2f}"] if mortal else []
        table.add_row(row["label"], *cells, rounds, *deaths, *contrast)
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
                counts = "; ".join(f"{name} ({count:,})" for name, count in row[key].items())
                yield f"{heading}{which}: {counts}"
        for key, heading in IDLE_CARDS.items():
            if row.get(key) and len(rows) <= 2:
                yield f"{heading}{which}: {'; '.join(row[key])}"
        for crash in row["crashes"][:MOST_CRASHES_PRINTED]:
            yield f"Crashed{which}, seed {crash['seed']}: {crash['error']}"
