"""Printing, for programs and for terminals."""

import codecs
import io
import json
import re
import sys
import unicodedata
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
    """Not every console can show Éowyn or a minus sign, and not every byte typed is a letter."""
    codecs.register_error("lonehand-plain", _plainly)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "lonehand-plain")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    marks = error.object[error.start : error.end].translate(_PLAIN_MARKS)
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", marks) if not unicodedata.combining(c)
    )
    return letters.encode("ascii", "replace").decode(), error.end
