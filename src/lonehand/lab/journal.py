"""The lab's own database: every experiment and each of its games, written as they finish.

It lets an interrupted experiment resume, and keeps memory flat however many games are played.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.lab.batch import Outcome

FILE = "lab.sqlite3"
FORMAT = 4
RUNS_KEPT = 100
BLOCK = 10_000

SCHEMA = f"""
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, began TEXT NOT NULL,
    title TEXT NOT NULL, total INTEGER NOT NULL, plan TEXT NOT NULL, result TEXT
);
CREATE TABLE IF NOT EXISTS games (
    run INTEGER NOT NULL, arm INTEGER NOT NULL, number INTEGER NOT NULL, won INTEGER,
    cause TEXT NOT NULL, rounds INTEGER NOT NULL, decisions INTEGER NOT NULL,
    cpu_seconds REAL NOT NULL, rule_uses TEXT, moves TEXT, deaths INTEGER, tallies TEXT,
    measures TEXT, PRIMARY KEY (run, arm, number)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
"""

# What each format after the first added to a game.
LATER_COLUMNS = ("deaths INTEGER", "tallies TEXT", "measures TEXT")

ENDINGS = {"all": "1", "won": "won = 1", "lost": "won = 0", "crashed": "won IS NULL"}


class Run(NamedTuple):
    """One experiment. It has no `result` until all its `total` games are played."""

    id: int
    began: str
    title: str
    total: int
    plan: Json
    result: Json | None


@contextmanager
def open_journal(home: Path) -> Iterator["Journal"]:
    """A journal for one thread."""
    path = home / FILE
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"The lab cannot keep its results in {home}: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(path, timeout=30)) as db:
            [version] = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise BadInput(f"{path} was written by a newer release of Lonehand.")
            if version == 0:
                db.executescript(SCHEMA)
            elif version < FORMAT:
                _add_columns(db)
            db.execute("PRAGMA synchronous = NORMAL")  # a lost game is simply played again
            yield Journal(db)
    except sqlite3.DatabaseError as error:
        raise BadInput(f"The lab cannot keep its results in {path}: {error}.") from error


@contextmanager
def scratch_journal() -> Iterator["Journal"]:
    """A journal in memory, which leaves nothing behind."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(SCHEMA)
        yield Journal(db)


def _add_columns(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        [version] = db.execute("PRAGMA user_version").fetchone()  # another thread may be first
        for column in LATER_COLUMNS[version - 1 :]:
            db.execute(f"ALTER TABLE games ADD COLUMN {column}")
        db.execute(f"PRAGMA user_version = {FORMAT}")


class Journal:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def begin(self, key: str, title: str, total: int, plan: Json) -> int:
        """The unfinished run with this key, or else a new one."""
        with self._db as db:
            found = db.execute("SELECT id FROM runs WHERE key = ? AND result IS NULL", (key,))
            if row := found.fetchone():
                return int(row[0])
            began = datetime.now(UTC).isoformat(timespec="seconds")
            values = (key, began, title, total, json.dumps(plan))
            run = db.execute("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, NULL)", values)
            assert run.lastrowid is not None
            # Finished and unfinished runs age apart: quick runs never push out a long one.
            for state in ("result IS NULL", "result IS NOT NULL"):
                old = (
                    f"SELECT id FROM runs WHERE {state} "
                    "ORDER BY id = ? DESC, began DESC, id DESC LIMIT -1 OFFSET ?"
                )
                db.execute(f"DELETE FROM games WHERE run IN ({old})", (run.lastrowid, RUNS_KEPT))
                db.execute(f"DELETE FROM runs WHERE id IN ({old})", (run.lastrowid, RUNS_KEPT))
            return run.lastrowid

    def adopt(self, key: str, run: Run, outcomes: Iterable[tuple[int, Outcome]]) -> int:
        """Add a run from elsewhere, with each game's arm and outcome, under a new id."""
        result = None if run.result is None else json.dumps(run.result)
        values = (key, run.began, run.title, run.total, json.dumps(run.plan), result)
        with self._db as db:
            id = db.execute("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?)", values).lastrowid
            assert id is not None
            self._insert(id, outcomes)
            return id

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several reads that see the same games, though the run goes on."""
        with self._db as db:
            db.execute("BEGIN")
            yield

    def finish(self, run: int, result: Json) -> None:
        with self._db as db:
            db.execute("UPDATE runs SET result = ? WHERE id = ?", (json.dumps(result), run))

    def runs(self) -> list[Run]:
        """The newest first."""
        return self._runs("ORDER BY began DESC, id DESC")

    def begun_at(self, time: str) -> list[Run]:
        return self._runs("WHERE began = ?", time)

    def key(self, run: int) -> str:
        return str(self._db.execute("SELECT key FROM runs WHERE id = ?", (run,)).fetchone()[0])

    def run(self, run: int) -> Run | None:
        return next(iter(self._runs("WHERE id = ?", run)), None)

    def _runs(self, clause: str, *values: int | str) -> list[Run]:
        query = f"SELECT id, began, title, total, plan, result FROM runs {clause}"
        return [
            Run(run, began, title, total, json.loads(plan), json.loads(result or "null"))
            for run, began, title, total, plan, result in self._db.execute(query, values)
        ]

    def record(self, run: int, arm: int, outcomes: Iterable[Outcome]) -> None:
        with self._db:
            self._insert(run, ((arm, outcome) for outcome in outcomes))

    def _insert(self, run: int, outcomes: Iterable[tuple[int, Outcome]]) -> None:
        rows = (
            (
                run,
                arm,
                *plain,
                _text(uses or None),
                _text(moves),
                deaths,
                _text(cards),
                _text(measures),
            )
            for arm, (*plain, uses, moves, deaths, cards, measures) in outcomes
        )
        self._db.executemany("INSERT OR IGNORE INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)", rows)

    def played(self, run: int) -> int:
        query = "SELECT count(*) FROM games WHERE run = ?"
        return int(self._db.execute(query, (run,)).fetchone()[0])

    def missing(self, run: int, arm: int, numbers: range) -> Iterator[range]:
        """The stretches of `numbers` that are still to be played."""
        query = (
            "SELECT number FROM games WHERE run = ? AND arm = ? AND number >= ? AND number < ? "
            "ORDER BY number LIMIT ?"
        )
        start = numbers.start
        while rows := self._db.execute(query, (run, arm, start, numbers.stop, BLOCK)).fetchall():
            for (number,) in rows:
                if number > start:
                    yield range(start, number)
                start = number + 1
        if start < numbers.stop:
            yield range(start, numbers.stop)

    def every_outcome(self, run: int) -> Iterator[tuple[int, Outcome]]:
        """Each with its arm."""
        query = "SELECT arm, max(number) FROM games WHERE run = ? GROUP BY arm ORDER BY arm"
        for arm, last in self._db.execute(query, (run,)).fetchall():
            yield from ((arm, outcome) for outcome in self.outcomes(run, arm, range(last + 1)))

    def outcomes(
        self, run: int, arm: int, numbers: range, ending: str = "all"
    ) -> Iterator[Outcome]:
        """In order of number, read as they are needed."""
        query = (
            "SELECT number, won, cause, rounds, decisions, cpu_seconds, rule_uses, moves, deaths, "
            "tallies, measures FROM games WHERE run = ? AND arm = ? AND number >= ? AND number < ? "
            f"AND {ENDINGS[ending]} ORDER BY number"
        )
        rows = self._db.execute(query, (run, arm, numbers.start, numbers.stop))
        for number, won, cause, rounds, decisions, seconds, uses, moves, deaths, *later in rows:
            yield Outcome(
                number,
                None if won is None else bool(won),
                cause,
                rounds,
                decisions,
                seconds,
                json.loads(uses) if uses else {},
                json.loads(moves) if moves else None,
                deaths,
                *(json.loads(text) if text else None for text in later),
            )


def _text(value: object) -> str | None:
    return None if value is None else json.dumps(value, separators=(",", ":"))
