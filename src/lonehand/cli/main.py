"""The `lonehand` command: every module in `commands`, and one way of reporting bad input."""

import atexit
import gc
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from lonehand import __version__
from lonehand.cli import commands
from lonehand.cli.output import printable, tolerate_encodings
from lonehand.engine.errors import BadInput

SERVE_FLAGS = ("--port", "--no-browser", "--lan", "--images", "--plugin")
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_lonehand)
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)
    return app


def _lonehand(
    version: Annotated[bool, typer.Option("--version", help="Print the release.")] = False,
) -> None:
    """A referee and house-rule lab for solo tabletop games. With no command, it runs `serve`."""
    if version:
        print(f"lonehand {__version__}")
        raise typer.Exit


def _collect_less() -> None:
    """The cards' tables are many objects and no garbage: spare them at start-up and at exit."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def main(arguments: Sequence[str] | None = None) -> None:
    tolerate_encodings()
    if arguments is None:
        _collect_less()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or words[0].partition("=")[0] in SERVE_FLAGS:
        words.insert(0, "serve")
    try:
        build_app()(words, prog_name="lonehand")
    except Exception as error:
        from lonehand.store.errors import StorageFailed

        if not isinstance(error, BadInput | StorageFailed | OSError):
            raise
        cause = str(error)
        if isinstance(error, OSError) and error.filename:
            cause = f"Cannot use {error.filename}: {error.strerror}."
        print(printable(f"Error: {cause}"), file=sys.stderr)
        sys.exit(2)
