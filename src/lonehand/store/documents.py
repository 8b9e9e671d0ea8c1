"""Named JSON documents by kind and id: decks, campaigns, tile sets and preferences."""

import sqlite3
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple

from lonehand.engine.errors import BadSave
from lonehand.engine.questions import Json
from lonehand.store.database import Database, new_id, now, pack, unpack
from lonehand.store.errors import NotFound, Stale
from lonehand.store.limits import clean_name


class Document(NamedTuple):
    kind: str
    id: str
    name: str
    version: int  # rises with every change
    body: Json
    updated: str
    deleted: str | None


class Heading(NamedTuple):
    """A document without its body, so that even a damaged one can be listed."""

    kind: str
    id: str
    name: str
    updated: str
    deleted: str | None


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    def transaction(self) -> AbstractContextManager[object]:
        """For a check and a change that must not be parted."""
        return self._database.transaction()

    def add(self, kind: str, name: str, body: Json) -> Document:
        return self.put(kind, new_id(), name, body)

    def put(
        self, kind: str, id: str, name: str, body: Json, version: int | None = None
    ) -> Document:
        """Insert or replace. With `version`, only if that is still the stored one."""
        name = clean_name(name)
        with self._database.transaction() as db:
            query = "SELECT version FROM documents WHERE kind = ? AND id = ?"
            row = db.execute(query, (kind, id)).fetchone()
            stored = row["version"] if row else 0
            if version is not None and version != stored:
                raise Stale(f"The {kind} {name!r} was changed elsewhere. Reload it and try again.")
            db.execute(
                "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, NULL)",
                (kind, id, name, stored + 1, pack(body), now()),
            )
            return self.get(kind, id)

    def find(self, kind: str, id: str) -> Document | None:
        query = "SELECT * FROM documents WHERE kind = ? AND id = ? AND deleted IS NULL"
        rows = self._database.rows(query, kind, id)
        return _document(rows[0]) if rows else None

    def get(self, kind: str, id: str) -> Document:
        document = self.find(kind, id)
        if document is None:
            query = "SELECT name FROM documents WHERE kind = ? AND id = ?"
            for [name] in self._database.rows(query, kind, id):
                raise NotFound(f"The {kind} {name!r} was deleted. The Data page can restore it.")
            raise _not_found(kind, id)
        return document

    def named(self, kind: str, name: str) -> Document | None:
        """The latest document of this name, in any case."""
        for heading in self.headings():
            if heading.kind == kind and heading.name.casefold() == name.strip().casefold():
                return self.find(kind, heading.id)
        return None

    def all(self, kind: str) -> list[Document]:
        """Latest first. A damaged document is left out, so that it hides no other."""
        query = "SELECT * FROM documents WHERE kind = ? AND deleted IS NULL ORDER BY updated DESC"
        documents = []
        for row in self._database.rows(query, kind):
            with suppress(BadSave):
                documents.append(_document(row))
        return documents

    def headings(self, deleted: bool = False) -> list[Heading]:
        rows = self._database.rows(
            "SELECT kind, id, name, updated, deleted FROM documents"
            " WHERE (deleted IS NOT NULL) = ? ORDER BY updated DESC",
            deleted,
        )
        return [Heading(*row) for row in rows]

    def delete(self, kind: str, id: str) -> None:
        self._mark_deleted(kind, id, now())

    def restore(self, kind: str, id: str) -> Document:
        self._mark_deleted(kind, id, None)
        return self.get(kind, id)

    def _mark_deleted(self, kind: str, id: str, deleted: str | None) -> None:
        with self._database.transaction() as db:
            query = "UPDATE documents SET deleted = ? WHERE kind = ? AND id = ?"
            if not db.execute(query, (deleted, kind, id)).rowcount:
                raise _not_found(kind, id)


def _document(row: sqlite3.Row) -> Document:
    body = unpack(row["body"], f"The {row['kind']} {row['name']!r}")
    return Document(**{**dict(row), "body": body})


def _not_found(kind: str, id: str) -> NotFound:
    return NotFound(f"There is no {kind} {id[:40]!r}.")
