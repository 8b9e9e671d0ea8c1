"""One game's undo history: a numbered point for every question, with the events that led to it."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, overload

from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.questions import Json
from lonehand.store.changes import Change, changed, changes
from lonehand.store.database import Database, pack, unpack
from lonehand.store.limits import MOST_POINTS

# Most points hold only what changed since the one before. Every so many hold a whole snapshot.
WHOLE_EVERY = 64
MARKS_A_READ = 8

_MARKS = (
    "SELECT number, round, phase, prompt, chances, skipped, edited FROM points WHERE game_id = ?"
)
_LAST = "SELECT MAX(number) FROM points WHERE game_id = ?"


class Mark(NamedTuple):
    """What undo needs to know of a point without opening it."""

    round: int
    phase: str
    prompt: str
    chances: int
    skipped: bool  # answered for the player, by their stop preferences
    edited: bool  # a correction lies at or before it


class Point(NamedTuple):
    mark: Mark
    snapshot: Json  # as decoded from JSON: lists, never tuples
    events: list[Json]


class Entry(NamedTuple):
    """A point as it is stored and exported."""

    mark: Mark
    changes: list[Change]
    events: list[Json]


class Marks(Sequence[Mark]):
    """A game's marks, read when they are first asked for, so that a long history costs nothing."""

    def __init__(self, database: Database, game_id: str, point: int) -> None:
        self._database = database
        self._id = game_id
        self._read: dict[int, Mark] = {}
        [[last]] = database.rows(_LAST, game_id)
        self._numbers = range(0 if last is None else last + 1)
        self._read_around(point)

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Mark: ...
    @overload
    def __getitem__(self, index: slice) -> list[Mark]: ...
    def __getitem__(self, index: int | slice) -> Mark | list[Mark]:
        if isinstance(index, slice):
            return [self[number] for number in self._numbers[index]]
        number = self._numbers[index]
        if number not in self._read:
            self._read_around(number)
        return self._read[number]

    def _read_around(self, number: int) -> None:
        first = number - number % MARKS_A_READ
        query = f"{_MARKS} AND number >= ? AND number < ?"
        for found, *mark in self._database.rows(query, self._id, first, first + MARKS_A_READ):
            self._read[found] = Mark(*mark)
        if number not in self._read:
            raise _missing(self._id)


class Timeline:
    def __init__(self, db: sqlite3.Connection, game_id: str) -> None:
        self._db = db
        self._id = game_id
        self._name = f"The game {game_id}"

    def marks(self) -> list[Mark]:
        rows = self._db.execute(f"{_MARKS} ORDER BY number", (self._id,))
        return [Mark._make(row[1:]) for row in rows]

    def snapshot(self, number: int) -> Json:
        query = (
            "SELECT number FROM points WHERE game_id = ? AND number <= ? AND whole"
            " ORDER BY number DESC"
        )
        whole = self._db.execute(query + " LIMIT 1", (self._id, number)).fetchone()
        snapshot: Any = None
        for _, made in self._read("changes", whole[0] if whole else 0, number):
            snapshot = changed(snapshot, made)
        return dict(snapshot)

    def events(self, first: int, last: int) -> list[Json]:
        """The events that led to these points, each with its point's number."""
        return [
            {**event, "point": number}
            for number, events in self._read("events", max(first, 0), last)
            for event in events
        ]

    def entries(self) -> list[Entry]:
        return list(self)

    def __iter__(self) -> Iterator[Entry]:
        """Every entry, with only a few in memory at a time."""
        marks = self.marks()
        for first in range(0, len(marks) or 1, WHOLE_EVERY):
            last = min(first + WHOLE_EVERY, len(marks)) - 1
            made, events = (self._read(column, first, last) for column in ("changes", "events"))
            for (number, change), (_, log) in zip(made, events, strict=True):
                yield Entry(marks[number], change, log)

    def write(self, first: int, points: Iterable[Point]) -> None:
        """Put these points at `first` and onwards, in place of any that were there."""
        before = self.snapshot(first - 1) if first else None
        entries = []
        for number, point in enumerate(points, first):
            made = changes(before if number % WHOLE_EVERY else None, point.snapshot)
            entries.append(Entry(point.mark, made, point.events))
            before = point.snapshot
        self.write_entries(first, entries)

    def write_entries(self, first: int, entries: Iterable[Entry]) -> None:
        self._db.execute("DELETE FROM points WHERE game_id = ? AND number >= ?", (self._id, first))
        for number, (mark, made, events) in enumerate(entries, first):
            if number >= MOST_POINTS:
                raise BadInput(f"A game holds at most {MOST_POINTS:,} positions.")
            whole = any(not path for path, _ in made)
            self._db.execute(
                "INSERT INTO points VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self._id, number, *mark, whole, pack(made), pack(events)),
            )

    def set_skipped(self, number: int, skipped: bool) -> None:
        query = "UPDATE points SET skipped = ? WHERE game_id = ? AND number = ?"
        self._db.execute(query, (skipped, self._id, number))

    def set_ticks(self, number: int, ticks: Sequence[bool]) -> None:
        """Say of each event that led to a point whether it is done on a real table."""
        [(_, events)] = self._read("events", number, number)
        for event, tick in zip(events, ticks, strict=True):
            event.pop("done", None)
            event.update({"done": True} if tick else {})
        query = "UPDATE points SET events = ? WHERE game_id = ? AND number = ?"
        self._db.execute(query, (pack(events), self._id, number))

    def _read(self, column: str, first: int, last: int) -> list[tuple[int, Any]]:
        rows = self._db.execute(
            f"SELECT number, {column} FROM points"
            " WHERE game_id = ? AND number BETWEEN ? AND ? ORDER BY number",
            (self._id, first, last),
        ).fetchall()
        if not rows or len(rows) != last - first + 1:
            raise _missing(self._id)
        return [(number, unpack(blob, self._name)) for number, blob in rows]


def _missing(game_id: str) -> BadSave:
    return BadSave(f"The game {game_id} is damaged: part of its history is missing.")
