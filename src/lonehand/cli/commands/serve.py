"""`lonehand serve`: the pages and routes."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lonehand.cli.setup_flags import PluginFlag, load_plugins
from lonehand.engine.words import counted

app = typer.Typer()

DEFAULT_PORT = 8437


@app.command()
def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="If it is busy, another is picked.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let a phone on this network in, by QR code.")
    ] = False,
    images: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Your card images, named by card code or OCTGN id."),
    ] = None,
    plugin: PluginFlag = None,
) -> None:
    """Play in the browser."""
    import secrets
    import threading
    import webbrowser
    from contextlib import suppress

    from lonehand.store import Store
    from lonehand.web import server
    from lonehand.web.app import create_app
    from lonehand.web.images import find_images

    load_plugins(plugin)
    pictures = find_images(images) if images else {}
    token = secrets.token_urlsafe(16) if lan else None
    host = server.EVERY_INTERFACE if lan else server.LOOPBACK
    with Store() as store, server.listen(host, port) as listener:
        web_app = create_app(store, token, pictures)
        taken = listener.getsockname()[1]
        path = f":{taken}/?token={token}" if lan else f":{taken}/"
        address = f"http://{server.LOOPBACK}{path}"
        print(f"Lonehand is at {address}")
        if port not in (0, taken):
            print(f"Port {port} was busy.")
        if images:
            print(f"Found images of {counted(len(pictures), 'card')} in {images}.")
        if lan:
            _invite([f"http://{ours}{path}" for ours in server.lan_addresses()], address)
        print(f"Games are saved in {store.home}. Ctrl+C stops the server.", flush=True)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.server_for(web_app).run([listener])


def _invite(addresses: list[str], fallback: str) -> None:
    import segno

    if not addresses:
        print("This computer is on no local network, so only it can use this code.")
    code = segno.make_qr(addresses[0] if addresses else fallback)
    code.terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    for address in addresses:
        print(f"On your phone: {address}")
    print("Anyone with that address can play and read your games until the server stops.")
