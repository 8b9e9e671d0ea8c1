"""One SQLite file: transactions, migrations, and clear words when the disk lets us down."""

import json
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from lonehand.engine.errors import BadSave
from lonehand.store.errors import StorageFailed
from lonehand.store.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME = "lonehand.sqlite3"
SECONDS_TO_WAIT_FOR_LOCK = 15

_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be written, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk may be full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written, because it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: its folder may be read-only or full",
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_NOTADB: "is damaged, or is not a Lonehand database",
}


def new_id() -> str:
    return secrets.token_hex(6)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def timestamp(text: str) -> str:
    """Any ISO time as `now` writes them, so that times sort as text. Raises ValueError."""
    time = datetime.fromisoformat(text)
    if time.tzinfo is None or not 1970 < time.year < 9999:
        raise ValueError("it needs a time zone and a likely year")
    return time.astimezone(UTC).isoformat(timespec="microseconds")


def compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def pack(value: Any) -> bytes:
    """Compressed JSON. Its checksum is what shows up damage."""
    return zlib.compress(compact(value).encode())


def unpack(blob: bytes, what: str) -> Any:
    try:
        return json.loads(zlib.decompress(blob))
    except (zlib.error, TypeError, ValueError):
        raise BadSave(f"{what} is damaged.") from None


class Database:
    """Threads take turns on one connection; other processes are kept out by SQLite's locks.

    The rollback journal is deliberate. Unlike a write-ahead log it leaves one file to back up,
    and that file can still be read in a read-only folder.
    """

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self._lock = threading.RLock()
        try:
            home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageFailed(f"Cannot make the data folder {home}: {error.strerror}.") from None
        with self._explained():
            self.connection = sqlite3.connect(
                self.path,
                timeout=SECONDS_TO_WAIT_FOR_LOCK,
                isolation_level=None,
                check_same_thread=False,
            )
            self.connection.row_factory = sqlite3.Row
            try:
                self.connection.execute("PRAGMA foreign_keys = ON")
                # FULL leaves the journal's removal unsynced: a power cut could undo the commit.
                self.connection.execute("PRAGMA synchronous = EXTRA")
                self._migrate()
            except BaseException:
                self.connection.close()
                raise

    def close(self) -> None:
        with self._lock:
            self.connection.close()

    def transaction(self) -> AbstractContextManager[sqlite3.Connection]:
        """All or nothing. A transaction inside another commits with the outer one."""
        return self._begin("BEGIN IMMEDIATE")

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Several reads that see one state of the database."""
        return self._begin("BEGIN")

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with self._lock, self._explained():
            return self.connection.execute(query, values).fetchall()

    @contextmanager
    def _begin(self, begin: str) -> Iterator[sqlite3.Connection]:
        db = self.connection
        with self._lock, self._explained():
            nested = db.in_transaction
            db.execute("SAVEPOINT nested" if nested else begin)
            try:
                yield db
                db.execute("RELEASE nested" if nested else "COMMIT")
            except BaseException:
                # After a disk error SQLite has already rolled everything back.
                if nested and db.in_transaction:
                    db.execute("ROLLBACK TO nested")
                    db.execute("RELEASE nested")
                elif db.in_transaction:
                    db.execute("ROLLBACK")
                raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            cause = _CAUSES.get(code, f"cannot be used ({error})")
            raise StorageFailed(f"{self.path} {cause}. Nothing was changed.") from error

    def _migrate(self) -> None:
        with self.reading():
            if self._schema_version() == len(MIGRATIONS):
                return
        with self.transaction() as db:
            version = self._schema_version()  # again, now that no other process can change it
            if 0 < version < len(MIGRATIONS):
                self._back_up(version)
            for migration in MIGRATIONS[version:]:
                migration(db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _schema_version(self) -> int:
        version: int = self.rows("PRAGMA user_version")[0][0]
        ours = self.rows("PRAGMA application_id")[0][0] == APPLICATION_ID
        if not ours and (version or self.rows("SELECT 1 FROM sqlite_master")):
            raise StorageFailed(f"{self.path} is not a Lonehand database. Nothing was changed.")
        if version > len(MIGRATIONS):
            raise StorageFailed(
                f"{self.path} was written by a newer release of Lonehand (schema {version}; "
                f"this one reads up to {len(MIGRATIONS)}). Nothing was changed."
            )
        return version

    def _back_up(self, version: int) -> None:
        path = self.path.with_name(f"lonehand-schema-{version}-backup.sqlite3")
        # SQLite will not copy from a connection that holds the write lock, so open another.
        with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(path)) as copy:
            source.backup(copy)
