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
) -> None:
    """Play a new game in the terminal."""
    from lonehand.cli.terminal.prompt import Terminal
    from lonehand.engine.luck import fresh_seed
    from lonehand.games import game_type
    from lonehand.store import Store

    kinds = supply or (game_type(setup.game).chance_kinds if table else ())
    setup = setup._replace(seed=fresh_seed() if seed is None else seed, table=tuple(kinds))
    with Store() as store:
        Terminal(store, store.games.create(setup)).run()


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
