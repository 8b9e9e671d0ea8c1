"""Everything that a player has saved, as export files."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from lonehand import __version__
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.lab.journal import Run, open_journal
from lonehand.store import Store, experiments, limits, preferences
from lonehand.store.database import unpack
from lonehand.store.errors import NotFound
from lonehand.store.export_format import (
    DOCUMENT_KINDS,
    DOCUMENTS,
    EXPERIMENTS,
    FORMAT,
    GAMES,
    SECTIONS,
    VERSION,
    Rows,
    checksum,
    texts,
)
from lonehand.store.games import read_preferences
from lonehand.store.timeline import Timeline

GAME = "game"
ROOM_FOR_HEADER = 1000

_SECTION_OF = {GAME: GAMES, experiments.KIND: EXPERIMENTS}
_COMMA = b",\n"
_dumps = partial(json.dumps, separators=(",", ":"), allow_nan=False)


class Item(NamedTuple):
    kind: str  # GAME, an experiment, or a kind of document
    id: str
    name: str


class _Written(NamedTuple):
    """Where a record lies in the scratch file."""

    section: str
    start: int
    size: int


def scratch_file() -> IO[bytes]:
    return SpooledTemporaryFile(limits.MEGABYTE)


class Export:
    """The things with these ids, or everything. A campaign takes its battles with it."""

    def __init__(self, store: Store, ids: Sequence[str] = ()) -> None:
        self._store = store
        self._chosen = bool(ids)
        self.left_out: list[str] = []  # why, for each damaged thing; known once `files` has run
        games = store.database.rows(
            "SELECT id, scenario, party, campaign FROM games WHERE deleted IS NULL ORDER BY created"
        )
        bundles = {
            heading.id: [Item(heading.kind, heading.id, heading.name)]
            for heading in store.documents.headings()
            if heading.kind in (*DOCUMENT_KINDS, preferences.KIND)
        }
        battles = {}
        for row in games:
            item = Item(GAME, row["id"], game_name(row["scenario"], row["party"]))
            if row["campaign"] in bundles:
                bundles[row["campaign"]].append(item)
                battles[item.id] = [item]
            else:
                bundles[item.id] = [item]
        self._runs = {} if ids and {*ids} <= {*bundles, *battles} else self._experiments()
        bundles |= {id: [Item(experiments.KIND, id, run.title)] for id, run in self._runs.items()}
        known = bundles | battles
        for id in ids:
            if id not in known:
                raise NotFound(f"Nothing saved has the id {id[:40]!r}.")
        self._bundles = [known[id] for id in dict.fromkeys(ids)] or list(bundles.values())
        self.name = self._bundles[0][0].name if len(ids) == 1 else "lonehand"

    def files(self) -> Iterator[str]:
        for part in self.parts():
            with part:
                yield part.read().decode()

    def parts(self) -> Iterator[IO[bytes]]:
        """One temporary file, or several if one would pass an import's limits. Close each."""
        with scratch_file() as scratch:
            held: list[_Written] = []
            size = 0
            for bundle in self._bundles:
                written = self._write(bundle, scratch)
                added = sum(each.size + len(_COMMA) for each in written)
                if not _fits(len(written), added):
                    self._leave_out(BadInput(f"{bundle[0].name} is too large to import."), True)
                    continue
                if not _fits(len(held) + len(written), size + added):
                    yield _assembled(held, scratch)
                    held, size = [], 0
                held += written
                size += added
            yield _assembled(held, scratch)

    def _experiments(self) -> dict[str, Run]:
        try:
            return experiments.listed(self._store.home)
        except BadInput as error:
            self._leave_out(error, True)
            return {}

    def _write(self, bundle: list[Item], scratch: IO[bytes]) -> list[_Written]:
        written = []
        with self._store.database.reading():
            for item in bundle:
                start = scratch.seek(0, 2)
                try:
                    with self._record(item) as record:
                        if record is None:
                            continue
                        for text in texts({**record, "checksum": checksum(record)}, _dumps, ","):
                            scratch.write(text.encode())
                except BadInput as error:
                    self._leave_out(error, item is bundle[0])
                    continue
                section = _SECTION_OF.get(item.kind, DOCUMENTS).name
                written.append(_Written(section, start, scratch.tell() - start))
        return written

    @contextmanager
    def _record(self, item: Item) -> Iterator[Json | None]:
        if item.kind != experiments.KIND:
            yield stored_rows(self._store, item.kind, item.id)
            return
        with open_journal(self._store.home) as lab, lab.reading():
            run = lab.run(self._runs[item.id].id)
            yield experiments.record_of(lab, run) if run else None

    def _leave_out(self, error: BadInput, asked_for: bool) -> None:
        if self._chosen and asked_for:
            raise error
        self.left_out.append(str(error))


def game_name(scenario: str, party: str) -> str:
    return f"{scenario}, {party}"


def stored_record(store: Store, kind: str, id: str) -> Json | None:
    """A thing as it would be exported, even if it is deleted."""
    with store.database.reading():
        record = stored_rows(store, kind, id)
        return record | {"points": list(record["points"])} if record and kind == GAME else record


def stored_rows(store: Store, kind: str, id: str) -> Json | None:
    """`stored_record` with a game's points as `Rows`, to be read in the caller's transaction."""
    with store.database.reading() as db:
        if kind != GAME:
            query = "SELECT name, body FROM documents WHERE kind = ? AND id = ?"
            for name, blob in db.execute(query, (kind, id)).fetchall():
                body = unpack(blob, f"The {kind} {name!r}")
                return {"kind": kind, "id": id, "name": name, "body": body}
            return None
        row = db.execute("SELECT * FROM games WHERE id = ?", (id,)).fetchone()
        if row is None:
            return None
        return {
            "id": id,
            "name": game_name(row["scenario"], row["party"]),
            **{column: row[column] for column in ("created", "updated", "campaign", "point")},
            **{column: bool(row[column]) for column in ("sealed", "rewound", "replay")},
            "preferences": read_preferences(row),
            "points": Rows(partial(_points, Timeline(db, id))),
        }


def _points(timeline: Timeline) -> Iterator[Json]:
    for mark, made, events in timeline:
        flags = {"skipped": bool(mark.skipped), "edited": bool(mark.edited)}
        yield {**mark._asdict(), **flags, "changes": made, "events": events}


def _fits(things: int, size: int) -> bool:
    return (
        things <= limits.MOST_IMPORTED_THINGS and size + ROOM_FOR_HEADER <= limits.MOST_IMPORT_BYTES
    )


def _assembled(records: list[_Written], scratch: IO[bytes]) -> IO[bytes]:
    file = scratch_file()
    file.write(f'{{"format":"{FORMAT}","version":{VERSION},"release":"{__version__}"'.encode())
    for section in SECTIONS:
        file.write(f',\n"{section}":[\n'.encode())
        for number, record in enumerate(each for each in records if each.section == section):
            file.write(_COMMA * (number > 0))
            scratch.seek(record.start)
            for left in range(record.size, 0, -limits.MEGABYTE):
                file.write(scratch.read(min(left, limits.MEGABYTE)))
        file.write(b"\n]")
    file.write(b"}\n")
    file.seek(0)
    return file
