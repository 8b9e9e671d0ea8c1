"""The `lonehand` command: every module in `commands`, and one way of reporting bad input."""

import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from lonehand import __version__
from lonehand.cli import commands
from lonehand.cli.output import printable
from lonehand.engine.errors import BadInput


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_lonehand)
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)
    return app


def _lonehand(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the release.")] = False,
) -> None:
    """A referee and house-rule lab for solo tabletop games. With no command, it runs `serve`."""
    if version:
        print(f"lonehand {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from lonehand.cli.commands.serve import serve

        serve()


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can show Éowyn
    try:
        build_app()(arguments, prog_name="lonehand")
    except Exception as error:
        from lonehand.store.errors import StorageFailed

        if not isinstance(error, BadInput | StorageFailed | OSError):
            raise
        print(printable(f"Error: {error}"), file=sys.stderr)
        sys.exit(2)
