"""`lonehand serve`: the pages and routes."""

from typing import Annotated

import typer

from lonehand.cli.setup_flags import PluginFlag, load_plugins

app = typer.Typer()

DEFAULT_PORT = 8437


@app.command()
def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="If it is busy, another is picked.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    plugin: PluginFlag = None,
) -> None:
    """Play in the browser."""
    import webbrowser

    from lonehand.store import Store
    from lonehand.web import server
    from lonehand.web.app import create_app

    load_plugins(plugin)
    with Store() as store, server.listen(server.LOOPBACK, port) as listener:
        address = f"http://{server.LOOPBACK}:{listener.getsockname()[1]}/"
        web_app = create_app(store)
        print(f"Lonehand is at {address}", flush=True)
        if not no_browser:
            webbrowser.open(address)
        server.server_for(web_app).run([listener])
