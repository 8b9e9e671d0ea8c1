"""Typed reading of a table that a player wrote. Every refusal names the file, key and cause."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from lonehand.engine.errors import BadInput, unknown

MOST_NAME = 60
MOST_TEXT = 300
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def one_line(text: str) -> str:
    """`text` with single spaces, and without the characters that no page or file can hold."""
    spaced = " ".join(text.split())
    if spaced.isprintable():
        return spaced
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs", "Cn")).strip()


class Fields:
    """A key with no default is required."""

    def __init__(self, file: str, path: str, data: Any) -> None:
        self.file = file
        self.path = path
        if not isinstance(data, Mapping):
            raise self.mistake("", f"Expected a table, found {_shown(data)}.")
        self.data: Mapping[str, Any] = data

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def mistake(self, key: str, cause: object) -> BadInput:
        return BadInput(": ".join(filter(None, (self.file, self._path(key), str(cause)))))

    def only(self, *keys: str) -> None:
        for key in self.data:
            if key not in keys:
                raise self.mistake(key, unknown("key", str(key), keys))

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self.value(key, default)
        if type(value) is not int or not low <= value <= high:
            raise self._expected(key, f"a whole number from {low} to {high}")
        return value

    def flag(self, key: str) -> bool:
        value = self.value(key, False)
        if not isinstance(value, bool):
            raise self._expected(key, "true or false")
        return value

    def text(self, key: str, default: str | None = None, most: int = MOST_NAME) -> str:
        value = self.value(key, default)
        if not isinstance(value, str) or len(value) > most:
            raise self._expected(key, f"text of up to {most} characters")
        if not one_line(value) and default != "":
            raise self.mistake(key, "It must not be empty.")
        return one_line(value)

    def id(self, key: str, value: Any) -> str:
        if not isinstance(value, str) or len(value) > MOST_NAME or not _ID.fullmatch(value):
            raise self.mistake(
                key, f"An id is up to {MOST_NAME} lower-case letters, digits and hyphens."
            )
        return value

    def choice(
        self, key: str, what: str, known: Collection[str], default: str | None = None
    ) -> str:
        value = self.text(key, default)
        return value if value == default else self.among(key, what, known, value)

    def choices(self, key: str, what: str, known: Collection[str]) -> tuple[str, ...]:
        values = self.value(key, ())
        if not isinstance(values, list | tuple) or not all(isinstance(v, str) for v in values):
            raise self._expected(key, "a list of names in quotes")
        if len(values) > 100:
            raise self.mistake(key, "A list holds 100 names at most.")
        return tuple(self.among(key, what, known, value) for value in values)

    def list_of(self, kind: type, key: str) -> tuple[Any, ...]:
        values = self.value(key, [])
        if not isinstance(values, list) or not all(type(value) is kind for value in values):
            raise self.mistake(key, f"Expected a list of {kind.__name__}.")
        return tuple(values)

    def among(self, key: str, what: str, known: Collection[str], value: str) -> str:
        if value not in known:
            raise self.mistake(key, unknown(what, str(value), known))
        return value

    def table(self, key: str) -> "Fields":
        return Fields(self.file, self._path(key), self.value(key, {}))

    def tables(self, key: str, most: int) -> list["Fields"]:
        values = self.value(key, ())
        if not isinstance(values, list | tuple) or len(values) > most:
            raise self._expected(key, f"a list of up to {most} tables")
        return [Fields(self.file, f"{self._path(key)}[{n}]", v) for n, v in enumerate(values, 1)]

    def entries(self, most: int) -> Iterator[tuple[str, "Fields"]]:
        """The tables inside this one, by id."""
        if len(self.data) > most:
            raise self.mistake("", f"It holds {len(self.data)} entries; the limit is {most}.")
        for key in self.data:
            yield self.id(key, key), self.table(key)

    def value(self, key: str, default: Any = None) -> Any:
        if key not in self.data and default is None:
            raise self.mistake(key, "This key is missing.")
        return self.data.get(key, default)

    def _path(self, key: str) -> str:
        return ".".join(filter(None, (self.path, one_line(str(key)[:MOST_NAME]))))

    def _expected(self, key: str, wanted: str) -> BadInput:
        return self.mistake(key, f"Expected {wanted}, found {_shown(self.data.get(key))}.")


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return repr(value) if len(value) <= MOST_NAME else f"{len(value)} characters"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return "a huge number" if abs(value) > 1e12 else str(value)
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    if isinstance(value, Mapping):
        return "a table"
    return "nothing" if value is None else "a date or time"
