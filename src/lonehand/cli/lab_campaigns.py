"""`lonehand lab campaign` and `lonehand lab shop`: the dungeon's campaign, measured."""

from typing import Annotated

import typer

from lonehand.cli.experiment import (
    BotFlag,
    ClusterFlag,
    EnemyBotFlag,
    JobsFlag,
    PlayoutsFlag,
    SeedFlag,
)
from lonehand.cli.lab_results import MOST_CRASHES_PRINTED
from lonehand.cli.output import JsonFlag, print_json, printable, progress_bar
from lonehand.cli.setup_flags import with_setup
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup

app = typer.Typer()


@app.command()
@with_setup
def campaign(
    setup: Setup,
    policy: Annotated[
        str, typer.Option(metavar="none|recruits|upgrades|best", help="What the band buys.")
    ] = "best",
    games: Annotated[int, typer.Option(metavar="N", help="Campaigns to play.")] = 50,
    seed: SeedFlag = 0,
    bot: BotFlag = "rules",
    enemy_bot: EnemyBotFlag = None,
    playouts: PlayoutsFlag = None,
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play whole dungeon campaigns under a buying policy."""
    from lonehand.lab.bots import Bots
    from lonehand.lab.campaigns import plan_campaigns, run_campaigns
    from lonehand.lab.workers import start_workers

    plan = plan_campaigns(setup._replace(seed=seed), policy, Bots.named(bot, enemy_bot, playouts))
    with start_workers(jobs, cluster) as workers, progress_bar(games) as progress:
        result = run_campaigns(plan, games, workers, progress)
    (print_json if as_json else _print_campaigns)(result)


@app.command()
@with_setup
def shop(
    setup: Setup,
    games: Annotated[int, typer.Option(metavar="N", help="Battles to play, in all.")] = 1000,
    seed: SeedFlag = 0,
    bot: BotFlag = "rules",
    enemy_bot: EnemyBotFlag = None,
    playouts: PlayoutsFlag = None,
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Find what each upgrade and recruit is worth for its price."""
    from lonehand.lab.bots import Bots
    from lonehand.lab.wares import plan_wares, run_wares
    from lonehand.lab.workers import start_workers

    plan = plan_wares(setup._replace(seed=seed), Bots.named(bot, enemy_bot, playouts))
    with start_workers(jobs, cluster) as workers, progress_bar(games) as progress:
        result = run_wares(plan, games, workers, progress)
    (print_json if as_json else _print_wares)(result)


def _print_campaigns(result: Json) -> None:
    from lonehand.lab.verdict import percent, rate_range

    if finished := result["games"] - result["errors"]:
        print(
            f"With the policy {result['policy']}, the {result['bot']} bot triumphed in "
            f"{percent(result['triumph_rate'])} of its campaigns: {result['triumphs']:,} of "
            f"{finished:,} (95% interval {rate_range(result)})."
        )
        print(
            f"A campaign took {result['battles']:.1f} battles and cost {result['deaths']:.1f} "
            f"dwarves. Bands wiped out: {result['wiped_out']:,}."
        )
    if bought := "; ".join(f"{name} ({times:.1f})" for name, times in result["bought"].items()):
        print(printable(f"Bought in a campaign: {bought}."))
    _print_crashes(result)


def _print_wares(result: Json) -> None:
    from rich.console import Console
    from rich.table import Table

    from lonehand.lab.verdict import points

    table = Table("Ware", box=None, pad_edge=False)
    for name in ("VP", "Saves", "95% interval", "For a VP", "Won"):
        table.add_column(name, justify="right", no_wrap=True)
    for row in result["wares"]:
        interval = "{:.2f} to {:.2f}".format(*row["ci95"])
        figures = f"{row['saves']:.2f}", interval, f"{row['saves_per_vp']:.2f}"
        table.add_row(printable(row["name"]), str(row["cost"]), *figures, points(row["wins"]))
    Console(markup=False, highlight=False, emoji=False).print(table, "")
    if result["deaths"] is not None:
        print(
            f"Saves is in deaths a battle, of {result['deaths']:.2f}; Won is in points of win rate."
        )
    _print_crashes(result)


def _print_crashes(result: Json) -> None:
    if result["errors"]:
        print(f"Crashed, and left out of the figures: {result['errors']:,} of {result['games']:,}.")
    for crash in result["crashes"][:MOST_CRASHES_PRINTED]:
        print(printable(f"Seed {crash['seed']}: {crash['error']}"))
