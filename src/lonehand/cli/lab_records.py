"""The lab's past experiments and replays, and the log of one bot's game."""

from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli.experiment import (
    BotFlag,
    ClusterFlag,
    EnemyBotFlag,
    FiguresFlag,
    JobsFlag,
    PlayoutsFlag,
    ReportFlag,
    run_plan,
)
from lonehand.cli.lab_results import Publisher
from lonehand.cli.output import JsonFlag, print_json, printable
from lonehand.cli.setup_flags import PluginFlag, load_plugins, with_setup
from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup

if TYPE_CHECKING:
    from lonehand.lab.journal import Run

app = typer.Typer()

RunArgument = Annotated[int, typer.Argument(metavar="NUMBER", help="As `lab list` gives it.")]


@app.command("list")
def list_runs(as_json: JsonFlag = False) -> None:
    """List the experiments, the latest first."""
    from lonehand.lab.listing import entry

    entries = list(map(entry, _runs()))
    if as_json:
        print_json([each._asdict() for each in entries])
        return
    for each in entries:
        about = filter(None, (each.scenario, each.party, each.size, each.began[:10]))
        unfinished = "" if each.verdict else " (not finished)"
        print(printable(f"{each.id:>3}  {each.title}{unfinished}\n     {' · '.join(about)}"))
    if not entries:
        print("No experiments yet.")


@app.command()
def show(
    number: RunArgument,
    report: ReportFlag = None,
    figures: FiguresFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a finished experiment again, or write its reports and figures."""
    result = _run(number).result
    if result is None:
        raise BadInput(f"It has not finished. Run `lonehand lab resume {number}`.")
    Publisher(report or (), figures, as_json).publish(result, number)


@app.command()
def resume(
    number: RunArgument,
    plugin: PluginFlag = None,
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
    report: ReportFlag = None,
    figures: FiguresFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play what an interrupted experiment lacks."""
    from lonehand.lab.plan import Plan

    load_plugins(plugin)
    run, publisher = _run(number), Publisher(report or (), figures, as_json)
    if run.result is None:
        run_plan(Plan.from_json(run.plan), jobs, cluster, publisher)
    else:
        publisher.publish(run.result, number)


@app.command()
def replays(
    delete: Annotated[
        list[str] | None, typer.Option(metavar="ID|all", help="Delete this replay.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the bot's games that were opened with Step through, or delete some."""
    from lonehand.games import scenario_name
    from lonehand.store import Store

    with Store() as store:
        ids = [replay.id for replay in store.history.replays()]
        for id in delete or ():
            if id not in ("all", *ids):
                raise BadInput(f"There is no replay {id[:40]!r}.")
        for id in ids if "all" in (delete or ()) else dict.fromkeys(delete or ()):
            store.games.delete(id)
        left = store.history.replays()
    if as_json:
        print_json([replay.to_json() for replay in left])
        return
    for replay in left:
        about = scenario_name(replay.game, replay.scenario), replay.party, replay.created[:10]
        print(printable(f"{replay.id}  {' · '.join(about)}"))
    if not left:
        print("No replays.")


@app.command()
@with_setup
def log(
    setup: Setup,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The game's own seed, as a report lists it.")
    ] = 0,
    bot: BotFlag = "rules",
    enemy_bot: EnemyBotFlag = None,
    playouts: PlayoutsFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Let a bot play one game, and print its log."""
    from lonehand.games import game_type
    from lonehand.lab.batch import fault_text
    from lonehand.lab.bots import Bots, play

    bots, chosen = Bots.named(bot, enemy_bot, playouts), game_type(setup.game)
    game = chosen.deal(*chosen.resolve(setup._replace(seed=seed)))
    fault = None
    try:
        play(game, bots)
    except Exception as error:  # the log up to a crash is what its finder wants
        fault = fault_text(error)
    lines = [text for event in game.events if (text := event.text())]
    if as_json:
        result = game.result._asdict() if game.result else None
        print_json({"seed": seed, "log": lines, "result": result, "error": fault})
    else:
        print(printable("\n".join([*lines, *([f"Crashed: {fault}"] if fault else [])])))
    if fault:
        raise typer.Exit(1)


def _runs() -> "list[Run]":
    from lonehand.store import data_folder, experiments

    return list(reversed(experiments.listed(data_folder()).values()))


def _run(number: int) -> "Run":
    for run in _runs():
        if run.id == number:
            return run
    raise BadInput(f"The lab has no experiment {number}. `lonehand lab list` shows them.")
