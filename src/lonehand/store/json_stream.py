"""Reads a JSON file of any size a value at a time, so that junk is refused in little memory."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.store import limits
from lonehand.store.errors import TooLarge

CHUNK_BYTES = 64 * 1024
MOST_KEYS = 100  # of an object that is walked; those that Lonehand writes have about a dozen
# A number or a word that a chunk's end has cut short is found within so many characters of it.
_SLACK = 16

_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class Piece(NamedTuple):
    value: Any
    text: str


def value_count(text: str) -> int:
    """Never fewer than the values that this JSON holds. It needs no decoding."""
    return text.count(",") + text.count("[") + text.count("{")


class JsonStream:
    """Walk objects by `keys` and arrays by `items`, and read what stands at each with `piece`."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file = file
        self._name = name
        first = file.read(4)
        self._size = len(first)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(first))()
        self._text = self._decode(first)
        self._at = 0
        self._lines_passed = 0
        self._ended = False

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            assert space is not None
            self._at = space.end()
            if self._at < len(self._text) or self._ended:
                return self._text[self._at : self._at + 1]
            self._read_on()

    def keys(self) -> Iterator[str]:
        for number in self._entries("{", "}"):
            if number >= MOST_KEYS:
                raise self._too_large()
            if self.peek() != '"':
                raise self._unreadable("Expecting a name in double quotes", self._at)
            key = self.piece().value
            self._take(":")
            yield key

    def items(self) -> Iterator[int]:
        return self._entries("[", "]")

    def piece(self, most_values: int = limits.MOST_VALUES) -> Piece:
        """The next value whole, held to what `limits.read_json` allows."""
        self.peek()
        while (found := self._decoded()) is None:
            # All that is unread belongs to this value, so count it before reading any more.
            unread = self._text[self._at :]
            room = most_values - value_count(unread)
            if room < 0 or len(unread) > limits.MOST_PIECE_LENGTH:
                raise self._too_large()
            self._read_on(len(unread), room)
        value, end = found
        text, self._at = self._text[self._at : end], end
        return Piece(limits.checked_json(value, self._name), text)

    def end(self) -> None:
        if self.peek():
            raise self._unreadable("Extra data", self._at)

    def _decoded(self) -> tuple[Any, int] | None:
        """The next value and where it ends, or None if more of the file is needed to tell."""
        near_end = len(self._text) - _SLACK
        try:
            value, end = _DECODER.raw_decode(self._text, self._at)
        except RecursionError:
            raise limits.too_deep(self._name) from None
        except json.JSONDecodeError as error:
            if self._ended or (error.pos < near_end and not error.msg.startswith("Unterminated")):
                raise self._unreadable(error.msg.removesuffix(" at"), error.pos) from None
            return None
        except ValueError:
            raise self._unreadable("A number is too long", self._at) from None
        return (value, end) if self._ended or end < near_end else None

    def _entries(self, opening: str, closing: str) -> Iterator[int]:
        self._take(opening)
        number = 0
        while self.peek() != closing:
            if number:
                self._take(",")
            yield number
            number += 1
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._unreadable(f"Expecting {mark!r}", self._at)
        self._at += 1

    def _read_on(self, length: int = 0, values: int = 0) -> None:
        """Read a chunk, and more until there are so many further characters or values."""
        self._lines_passed += self._text.count("\n", 0, self._at)
        parts = [self._text[self._at :]]
        while not self._ended and length >= 0 and values >= 0:
            chunk = self._file.read(CHUNK_BYTES)
            self._size += len(chunk)
            if self._size > limits.MOST_IMPORT_BYTES:
                raise limits.too_large(self._name, limits.MOST_IMPORT_BYTES)
            self._ended = not chunk
            parts.append(self._decode(chunk))
            length -= len(parts[-1])
            values -= value_count(parts[-1])
        self._text, self._at = "".join(parts), 0

    def _decode(self, chunk: bytes) -> str:
        try:
            return self._decoder.decode(chunk, final=not chunk)
        except UnicodeError:
            raise BadInput(f"{self._name} is not readable JSON (it is not text).") from None

    def _unreadable(self, cause: str, at: int) -> BadInput:
        line = self._lines_passed + self._text.count("\n", 0, at) + 1
        return BadInput(f"{self._name} is not readable JSON ({cause} on line {line}).")

    def _too_large(self) -> TooLarge:
        return TooLarge(
            f"{self._name} is damaged, or was not written by Lonehand: "
            "one part of it is larger than any that Lonehand writes."
        )
