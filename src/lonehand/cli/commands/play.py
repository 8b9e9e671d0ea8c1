"""`lonehand play` and `resume`: a game in the terminal, saved where the browser finds it too."""

from typing import Annotated

import typer

from lonehand.cli.setup_flags import PluginFlag, load_plugins, with_setup
from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup

app = typer.Typer()


@app.command()
@with_setup
def play(
    setup: Setup,
    seed: Annotated[int | None, typer.Option(metavar="N", help="A random one otherwise.")] = None,
    table: Annotated[
        bool, typer.Option("--table", help="You roll the dice and turn the cards.")
    ] = False,
    supply: Annotated[
        list[str] | None, typer.Option(metavar="KIND", help="You supply only this kind of chance.")
    ] = None,
    bot_player: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="The bot plays this player. The first partner is 2."),
    ] = None,
) -> None:
    """Play a new game in the terminal."""
    from lonehand.cli.terminal.prompt import Terminal
    from lonehand.engine.luck import fresh_seed
    from lonehand.games import game_type
    from lonehand.store import Store

    kinds = supply or (game_type(setup.game).chance_kinds if table else ())
    setup = setup._replace(seed=fresh_seed() if seed is None else seed, table=tuple(kinds))
    with Store() as store:
        Terminal(store, store.games.create(_with_bots(setup, bot_player or []))).run()


def _with_bots(setup: Setup, players: list[int]) -> Setup:
    """The terminal counts players from 1, as it shows them. A set-up counts seats from 0."""
    if not players:
        return setup
    seated = 1 + len(setup.options.get("partners", ()))
    if seated == 1:
        raise BadInput("--bot-player needs a --partner.")
    if not all(1 <= player <= seated for player in players):
        raise BadInput(f"--bot-player takes a player from 1 to {seated}.")
    return setup._replace(options={**setup.options, "bot_seats": [n - 1 for n in players]})


@app.command()
def resume(
    id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="The last unfinished game otherwise.")
    ] = None,
    plugin: PluginFlag = None,
) -> None:
    """Go on with a saved game in the terminal."""
    from lonehand.cli.terminal.prompt import Terminal
    from lonehand.store import Store

    load_plugins(plugin)
    with Store() as store:
        if id is None:
            unfinished = store.history.recent(1, finished=False)
            if not unfinished:
                raise BadInput("No game is in progress. Start one with `lonehand play`.")
            id = unfinished[0].id
        Terminal(store, store.games.get(id)).run()
