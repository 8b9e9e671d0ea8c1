"""Printing, for programs and for terminals."""

import codecs
import io
import json
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]

# Minus, dashes, middle dot, times and curly quotes.
_PLAIN_MARKS = str.maketrans(
    "\u2212\u2013\u2014\u00b7\u00d7\u2018\u2019\u201c\u201d", "----x''\"\""
)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def printable(text: str) -> str:
    """Text from a player or a file, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def tolerate_encodings() -> None:
    """Not every console can show Éowyn or a minus sign, and not every byte typed is a letter.

    A file or a pipe can hold any letter, so it gets UTF-8 in place of the system's code page.
    """
    codecs.register_error("lonehand-plain", _plainly)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # No system's default is ASCII: whoever set it asked for it.
            as_it_is = stream.isatty() or codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding=None if as_it_is else "utf-8", errors="lonehand-plain")


def can_print(text: str) -> bool:
    """Whether standard output takes this text with no letter changed."""
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    marks = error.object[error.start : error.end].translate(_PLAIN_MARKS)
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", marks) if not unicodedata.combining(c)
    )
    return letters.encode("ascii", "replace").decode(), error.end


@contextmanager
def progress_bar(total: int | None, doing: str = "Playing") -> Iterator[Callable[..., None]]:
    """Tell it how much is done, and the total if that was not known. Only a terminal shows it."""
    if not sys.stderr.isatty():
        yield lambda done, total=None: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda done, total=None: bar.update(task, completed=done, total=total)
