"""The tables. Entry N of `MIGRATIONS` takes a database from schema version N to N + 1."""

import sqlite3
from collections.abc import Callable

APPLICATION_ID = 0x4C4F4E45  # "LONE"


def _first_tables(db: sqlite3.Connection) -> None:
    db.execute(
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            point INTEGER NOT NULL,
            game TEXT NOT NULL,
            scenario TEXT NOT NULL,
            party TEXT NOT NULL,
            rules TEXT NOT NULL,
            round INTEGER NOT NULL,
            phase TEXT NOT NULL,
            won INTEGER,
            cause TEXT,
            score INTEGER,
            at_table INTEGER NOT NULL,
            edited INTEGER NOT NULL,
            rewound INTEGER NOT NULL,
            replay INTEGER NOT NULL,
            campaign TEXT,
            sealed INTEGER NOT NULL,
            preferences TEXT NOT NULL,
            created TEXT NOT NULL,
            updated TEXT NOT NULL,
            deleted TEXT
        )"""
    )
    db.execute("CREATE INDEX games_by_time ON games (updated)")
    db.execute(
        """CREATE TABLE points (
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            round INTEGER NOT NULL,
            phase TEXT NOT NULL,
            prompt TEXT NOT NULL,
            chances INTEGER NOT NULL,
            skipped INTEGER NOT NULL,
            edited INTEGER NOT NULL,
            whole INTEGER NOT NULL,
            changes BLOB NOT NULL,
            events BLOB NOT NULL,
            PRIMARY KEY (game_id, number)
        )"""
    )
    db.execute(
        """CREATE TABLE documents (
            kind TEXT NOT NULL,
            id TEXT NOT NULL,
            name TEXT NOT NULL,
            version INTEGER NOT NULL,
            body BLOB NOT NULL,
            updated TEXT NOT NULL,
            deleted TEXT,
            PRIMARY KEY (kind, id)
        )"""
    )


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_first_tables]
