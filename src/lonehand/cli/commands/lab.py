"""`lonehand lab`: experiments that say what a house rule does."""

from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli import experiment as lab
from lonehand.cli.output import JsonFlag
from lonehand.cli.setup_flags import deck_option, warband_option, with_setup
from lonehand.engine.setup import Setup

if TYPE_CHECKING:
    from lonehand.lab.axes import Axis

app = typer.Typer(name="lab", help="Measure house rules with bots.")

WithFlag = Annotated[
    list[str],
    typer.Option("--with", metavar="RULE[.SETTING=VALUE]", help="What the variant adds."),
]
OverFlag = Annotated[
    list[str],
    typer.Option(
        "--over",
        metavar="WHAT[=VALUES]",
        help="A rule, RULE.SETTING, scenario, deck, fourth-hero, warband or tiles; "
        "and values as A,B or 1..4 or 0..1:0.25.",
    ),
]
TargetFlag = Annotated[
    float | None,
    typer.Option(metavar="RATE", help="From 0 to 1. By default, the game without the tuned rules."),
]


@app.command()
@with_setup
def compare(
    setup: Setup,
    changes: WithFlag,
    bot: lab.BotFlag = "rules",
    games: lab.GamesFlag = lab.GAMES,
    seed: lab.SeedFlag = 0,
    enemy_bot: lab.EnemyFlag = None,
    playouts: lab.PlayoutsFlag = None,
    jobs: lab.JobsFlag = None,
    cluster: lab.ClusterFlag = None,
    report: lab.ReportFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play the same seeds with and without a house rule."""
    from lonehand.lab.bots import Bots
    from lonehand.lab.plan import Plan

    bots = Bots.named(bot, enemy_bot, playouts)
    plan = Plan("compare", setup._replace(seed=seed), bots, games, tuple(changes))
    lab.run_experiment(plan, jobs, cluster, report, as_json)


@app.command()
@with_setup
def sweep(
    setup: Setup,
    over: OverFlag,
    bot: lab.BotFlag = "rules",
    games: lab.GamesFlag = lab.GAMES,
    seed: lab.SeedFlag = 0,
    enemy_bot: lab.EnemyFlag = None,
    playouts: lab.PlayoutsFlag = None,
    jobs: lab.JobsFlag = None,
    cluster: lab.ClusterFlag = None,
    report: lab.ReportFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play the same seeds with every combination of some values."""
    from lonehand.lab.bots import Bots
    from lonehand.lab.plan import Plan

    bots = Bots.named(bot, enemy_bot, playouts)
    plan = Plan("sweep", setup._replace(seed=seed), bots, games, axes=_axes(setup, over))
    lab.run_experiment(plan, jobs, cluster, report, as_json)


@app.command()
@with_setup
def tune(
    setup: Setup,
    over: OverFlag,
    target: TargetFlag = None,
    bot: lab.BotFlag = "rules",
    games: lab.GamesFlag = lab.GAMES,
    seed: lab.SeedFlag = 0,
    enemy_bot: lab.EnemyFlag = None,
    playouts: lab.PlayoutsFlag = None,
    jobs: lab.JobsFlag = None,
    cluster: lab.ClusterFlag = None,
    report: lab.ReportFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the settings nearest a win rate, and confirm them on fresh seeds."""
    from lonehand.lab.bots import Bots
    from lonehand.lab.plan import Plan

    bots = Bots.named(bot, enemy_bot, playouts)
    plan = Plan("tune", setup._replace(seed=seed), bots, games, (), _axes(setup, over), target)
    lab.run_experiment(plan, jobs, cluster, report, as_json)


def _axes(setup: Setup, texts: list[str]) -> "tuple[Axis, ...]":
    from lonehand.games import game_type
    from lonehand.lab.axes import read_axes

    readers = {"deck": deck_option, "warband": warband_option}
    return tuple(read_axes(game_type(setup.game), texts, readers))
