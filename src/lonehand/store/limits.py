"""Limits on what a player may bring, and the readers that hold input to them."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from lonehand.engine.errors import BadInput
from lonehand.store.errors import TooLarge

MEGABYTE = 1024 * 1024
MOST_FILE_BYTES = MEGABYTE  # a deck, a warband or a content pack
MOST_REQUEST_BYTES = 4 * MEGABYTE
MOST_IMPORT_BYTES = 4096 * MEGABYTE
MOST_IMPORTED_THINGS = 20_000
# An import is read a piece at a time: one position, one battle's report, one deck.
MOST_VALUES = 1_000_000
MOST_PIECE_LENGTH = 64 * MEGABYTE
MOST_DEPTH = 40
MOST_NAME_LENGTH = 200
MOST_POINTS = 50_000  # positions in one game's undo history

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def too_large(what: str, most: int) -> TooLarge:
    return TooLarge(f"{what} is larger than the limit of {most // MEGABYTE:,} MB.")


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def read_file(path: Path, most: int = MOST_FILE_BYTES) -> bytes:
    content = bytearray()
    with opened(path) as file:
        while len(content) <= most and (chunk := file.read(MEGABYTE)):
            content += chunk
    if len(content) > most:
        raise too_large(str(path), most)
    return bytes(content)


def read_json(content: bytes | str, what: str) -> Any:
    """Decode JSON that can be stored and sent back: finite, valid Unicode and not too deep."""
    try:
        value = json.loads(content)
    except RecursionError:
        raise too_deep(what) from None
    except ValueError as error:
        raise BadInput(f"{what} is not readable JSON ({error}).") from None
    return checked_json(value, what)


def checked_json(value: Any, what: str) -> Any:
    level = [value]
    for _ in range(MOST_DEPTH):
        below: list[Any] = []
        for item in level:
            if isinstance(item, dict):
                below += item
                below += item.values()
            elif isinstance(item, list):
                below += item
            elif isinstance(item, str) and not item.isascii() and _SURROGATE.search(item):
                raise BadInput(f"{what} holds text that is not valid Unicode.")
            elif isinstance(item, float) and not math.isfinite(item):
                raise BadInput(f"{what} holds a number that is not finite.")
        if not below:
            return value
        level = below
    raise too_deep(what)


def clean_name(text: str) -> str:
    """A player's name for something, on one line."""
    name = _CONTROL.sub(" ", text).strip()
    if not name:
        raise BadInput("The name is empty.")
    if len(name) > MOST_NAME_LENGTH:
        raise BadInput(f"The name is longer than the limit of {MOST_NAME_LENGTH} characters.")
    return name


def too_deep(what: str) -> BadInput:
    return BadInput(f"{what} is nested deeper than the limit of {MOST_DEPTH} levels.")
