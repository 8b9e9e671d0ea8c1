"""`lonehand sim`: a bot's win rate with one set-up."""

import typer

from lonehand.cli import experiment as lab
from lonehand.cli.output import JsonFlag
from lonehand.cli.setup_flags import with_setup
from lonehand.engine.setup import Setup

app = typer.Typer()


@app.command()
@with_setup
def sim(
    setup: Setup,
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
    """Let a bot play many games, and give its win rate."""
    from lonehand.lab.bots import Bots
    from lonehand.lab.plan import Plan

    plan = Plan("sim", setup._replace(seed=seed), Bots.named(bot, enemy_bot, playouts), games)
    lab.run_experiment(plan, jobs, cluster, report, as_json)
