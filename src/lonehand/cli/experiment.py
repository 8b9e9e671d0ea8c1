"""What the lab's commands share: their flags, and running a plan under a progress bar."""

import functools
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lonehand.cli.lab_results import Publisher
from lonehand.cli.output import JsonFlag, printable, progress_bar
from lonehand.cli.rule_flags import rule_specs
from lonehand.cli.setup_flags import with_setup
from lonehand.engine.house_rules import rule_named
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.engine.words import counted

if TYPE_CHECKING:
    from lonehand.lab.plan import Plan

_SETUP_FLAGS = ("scenario", "deck", "fourth_hero", "partner", "tiles", "warband", "content", "rule")
_VARYING_FLAGS = {"changes": "with", "variant": "set", "over": "over"}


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
ReportFlag = Annotated[
    list[Path] | None, _flag("--report", "FILE", "Write a report: .html, .md, .csv or .json.")
]
FiguresFlag = Annotated[
    Path | None, _flag("--figures", "DIR", "Write each table and plot as Markdown, PNG and SVG.")
]


def _plan_and_run(
    bot: BotFlag = "rules",
    games: Annotated[
        int | None,
        _flag("--games", "N", "Games of each set-up: 200, or at most 20,000 until sure."),
    ] = None,
    until_sure: Annotated[
        float | None,
        _flag("--until-sure", "POINTS", "Stop once every interval is within this, either way."),
    ] = None,
    seed: SeedFlag = 0,
    enemy_bot: EnemyBotFlag = None,
    playouts: PlayoutsFlag = None,
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
    report: ReportFlag = None,
    figures: FiguresFlag = None,
    as_json: JsonFlag = False,
    *,
    setup: Setup,
    kind: str,
    fields: Json,
) -> None:
    from lonehand.lab.bots import Bots
    from lonehand.lab.plan import Plan, usual_games

    bots, games = Bots.named(bot, enemy_bot, playouts), usual_games(games, until_sure)
    plan = Plan(kind, setup._replace(seed=seed), bots, games, until_sure=until_sure, **fields)
    run_plan(plan, jobs, cluster, Publisher(report or (), figures, as_json))


def experiment(command: Callable[..., Json]) -> Callable[..., None]:
    """Make a command of a function that is named for a kind of plan and returns its own fields."""
    own = inspect.signature(command).parameters
    every = inspect.signature(_plan_and_run).parameters.values()
    shared = [parameter for parameter in every if parameter.kind != parameter.KEYWORD_ONLY]

    @functools.wraps(command)
    def run(typed: tuple[str, ...], **values: Any) -> None:
        flags = {parameter.name: values.pop(parameter.name) for parameter in shared}
        for name in filter(values.get, _VARYING_FLAGS):
            values["setup"], values[name] = _with_rules(values["setup"], values[name])
        fields = {**command(**values), "flags": typed}
        _plan_and_run(**flags, setup=values["setup"], kind=command.__name__, fields=fields)

    run.__dict__["__signature__"] = inspect.Signature([*own.values(), *shared])
    with_flags = with_setup(run)

    @functools.wraps(with_flags)
    def noting_flags(**values: Any) -> None:
        from lonehand.lab.command import flags, partner_heroes

        typed = flags({name: values[name] for name in _SETUP_FLAGS})
        typed += partner_heroes(values["partner_fourth_hero"] or ())
        typed += flags({flag: values.get(name) for name, flag in _VARYING_FLAGS.items()})
        with_flags(typed=tuple(typed), **values)

    return noting_flags


def _with_rules(setup: Setup, texts: list[str]) -> tuple[Setup, list[str]]:
    """The set-up, carrying each workshop rule named; and the texts, with names for files."""
    from lonehand.lab.axes import OPTIONS

    named = []
    for text in texts:
        if setup.game in OPTIONS and rule_named(text) not in ("scenario", *OPTIONS[setup.game]):
            *defined, text = rule_specs(setup.game, [text], setup.rules)
            setup = setup._replace(rules=(*defined, *setup.rules))
        named.append(text)
    return setup, named


def of_the_card_game(command: Callable[..., None]) -> Callable[..., None]:
    """Its game may be left out."""
    signature = inspect.signature(command)
    game, *others = signature.parameters.values()
    parameters = [game.replace(default="lotr"), *others]
    command.__dict__["__signature__"] = signature.replace(parameters=parameters)
    return command


def run_plan(plan: "Plan", jobs: int | None, cluster: str | None, publisher: Publisher) -> None:
    from lonehand.lab.experiments import begin, conduct
    from lonehand.lab.journal import open_journal
    from lonehand.lab.workers import start_workers
    from lonehand.store import data_folder

    with start_workers(jobs, cluster) as workers, open_journal(data_folder()) as journal:
        run, total = begin(journal, plan), plan.total()
        for warning in plan.warnings():
            print(printable(f"Warning: {warning}"), file=sys.stderr)
        if played := journal.played(run):
            print(f"Resuming after {played:,} of {counted(total, 'game')}.", file=sys.stderr)
        try:
            with progress_bar(total if plan.until_sure is None else None) as progress:
                result = conduct(journal, run, plan, workers, progress)
        except KeyboardInterrupt:
            print("Stopped. Run the same command again to resume.", file=sys.stderr)
            raise typer.Exit(130) from None
    publisher.publish(result, run)
