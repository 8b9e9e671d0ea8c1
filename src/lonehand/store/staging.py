"""Takes an export file apart into a scratch database, so that no more than a piece is in memory."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import IO, Any, NamedTuple

from pydantic import ValidationError

from lonehand.engine.errors import BadSave
from lonehand.engine.questions import Json
from lonehand.store import faults, limits
from lonehand.store.errors import StorageFailed
from lonehand.store.export_format import FORMAT, SECTIONS, VERSION, Rows, Section, damage
from lonehand.store.json_stream import JsonStream, value_count

MOST_BAD_ROWS = 1000  # past this the file is junk, and reading on would only take time


class Scratch:
    """Numbered JSON texts, in a temporary file."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._db.execute("CREATE TABLE texts (number INTEGER PRIMARY KEY, text TEXT)")
        self.count = 0

    def keep(self, text: str) -> int:
        self._db.execute("INSERT INTO texts VALUES (?, ?)", (self.count, text))
        self.count += 1
        return self.count - 1

    def value(self, number: int) -> Any:
        [text] = self._db.execute("SELECT text FROM texts WHERE number = ?", (number,)).fetchone()
        return json.loads(text)


class Staged(NamedTuple):
    """One thing from the file. `flaw` says what is wrong with its first bad row, if any."""

    section: Section
    scratch: Scratch
    head: int
    rows: range | None
    flaw: str

    def record(self) -> Any:
        """The thing as the file has it, with `Rows` in place of its long list."""
        holder = record = self.scratch.value(self.head)
        if (numbers := self.rows) is not None:
            *above, key = self.section.path
            for name in above:
                holder = holder[name]
            holder[key] = Rows(lambda: map(self.scratch.value, numbers))
        return record


@contextmanager
def scratch_space() -> Iterator[Scratch]:
    try:
        with closing(sqlite3.connect("")) as db:  # SQLite's name for a file that it cleans up
            yield Scratch(db)
    except sqlite3.OperationalError as error:
        raise StorageFailed(f"The temporary folder cannot hold the import ({error}).") from error


def stage(file: IO[bytes], name: str, scratch: Scratch) -> list[Staged]:
    """Everything in the file, or BadInput if it is no export that this release reads."""
    return _Stager(JsonStream(file, name), name, scratch).things()


class _Stager:
    def __init__(self, stream: JsonStream, name: str, scratch: Scratch) -> None:
        self._stream = stream
        self._name = name
        self._scratch = scratch
        self._things: list[Staged] = []
        self._bad_rows = 0
        self._room = 0  # for values in the thing being read, apart from its rows
        self._rows: range | None = None
        self._flaw = ""

    def things(self) -> list[Staged]:
        stream = self._stream
        if stream.peek() != "{":
            stream.piece()
            stream.end()
            raise BadSave(f"{self._name} is not a Lonehand export.")
        header: Json = {}
        listed = set()
        for key in stream.keys():  # noqa: SIM118 (it is no dict)
            if key in SECTIONS and stream.peek() == "[":
                listed.add(key)
                for _ in stream.items():
                    self._stage(SECTIONS[key])
            elif key in ("format", "version"):
                header[key] = stream.piece().value
                self._check_header({"format": FORMAT, **header})
            else:
                stream.piece()
        stream.end()
        self._check_header(header)
        if (
            header.get("version") not in range(1, VERSION + 1)
            or not {"documents", "games"} <= listed
        ):
            raise BadSave(f"{self._name} is damaged: it lacks its version or its lists.")
        return self._things

    def _check_header(self, header: Json) -> None:
        if header.get("format") == faults.FORMAT:
            raise BadSave(f"{self._name} is a fault file. Run it with `lonehand replay`.")
        if header.get("format") != FORMAT:
            raise BadSave(f"{self._name} is not a Lonehand export.")
        version = header.get("version")
        if isinstance(version, int) and version > VERSION:
            raise BadSave(
                f"{self._name} was written by a newer release of Lonehand "
                f"(format {version}; this one reads up to {VERSION})."
            )

    def _stage(self, section: Section) -> None:
        if len(self._things) >= limits.MOST_IMPORTED_THINGS:
            raise BadSave(f"{self._name} holds more than {limits.MOST_IMPORTED_THINGS:,} things.")
        self._room, self._rows, self._flaw = limits.MOST_VALUES, None, ""
        head = self._scratch.keep(self._without_rows(section, section.path))
        self._things.append(Staged(section, self._scratch, head, self._rows, self._flaw))

    def _without_rows(self, section: Section, path: Sequence[str]) -> str:
        """The next value's JSON, with the list at `path` set aside."""
        stream = self._stream
        if stream.peek() != ("{" if path else "["):
            return self._whole()
        if not path:
            self._set_rows_aside(section)
            return "[]"
        fields: dict[str, str] = {}
        for key in stream.keys():  # noqa: SIM118
            if key in fields:
                raise BadSave(f"{self._name} is damaged: something has two of {key[:40]!r}.")
            fields[key] = self._without_rows(section, path[1:]) if key == path[0] else self._whole()
        return "{" + ",".join(f"{json.dumps(key)}:{text}" for key, text in fields.items()) + "}"

    def _whole(self) -> str:
        text = self._stream.piece(self._room).text
        self._room -= value_count(text)
        return text

    def _set_rows_aside(self, section: Section) -> None:
        first = self._scratch.count
        for number in self._stream.items():
            row = self._stream.piece()
            try:
                section.row.validate_python(row.value)
            except ValidationError as error:
                self._flaw = self._flaw or damage(error, *section.path, number)
                self._bad_rows += 1
                if self._bad_rows > MOST_BAD_ROWS:
                    raise BadSave(f"{self._name} is damaged throughout.") from None
            if not self._flaw:
                self._scratch.keep(row.text)
        self._rows = range(first, self._scratch.count)
