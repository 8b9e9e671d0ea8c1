"""Games, decks, campaigns and tile sets as export files."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lonehand import __version__
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.store import Store, limits
from lonehand.store.database import compact, unpack
from lonehand.store.errors import NotFound
from lonehand.store.export_format import DOCUMENT_KINDS, FORMAT, VERSION, checksum
from lonehand.store.games import read_preferences
from lonehand.store.timeline import Timeline

GAME = "game"
ROOM_FOR_HEADER = 1000


class Item(NamedTuple):
    kind: str  # GAME, or a kind of document
    id: str
    name: str


class Export:
    """The things with these ids, or everything. A campaign takes its battles with it."""

    def __init__(self, store: Store, ids: Sequence[str] = ()) -> None:
        self._store = store
        self._chosen = bool(ids)
        games = store.database.rows(
            "SELECT id, scenario, party, campaign FROM games WHERE deleted IS NULL ORDER BY created"
        )
        bundles = {
            heading.id: [Item(heading.kind, heading.id, heading.name)]
            for heading in store.documents.headings()
            if heading.kind in DOCUMENT_KINDS
        }
        battles = {}
        for row in games:
            item = Item(GAME, row["id"], game_name(row["scenario"], row["party"]))
            if row["campaign"] in bundles:
                bundles[row["campaign"]].append(item)
                battles[item.id] = [item]
            else:
                bundles[item.id] = [item]
        known = bundles | battles
        for id in ids:
            if id not in known:
                raise NotFound(f"Nothing saved has the id {id[:40]!r}.")
        self._bundles = [known[id] for id in dict.fromkeys(ids)] or list(bundles.values())
        self.name = self._bundles[0][0].name if len(ids) == 1 else "lonehand"
        self.left_out: list[str] = []  # why, for each damaged thing; known once `files` has run

    def files(self) -> Iterator[str]:
        """One file, or several when one would be too large to import."""
        held: list[tuple[str, str]] = []
        size = ROOM_FOR_HEADER
        for bundle in self._bundles:
            with self._store.database.reading():
                records = list(self._records(bundle))
            added = sum(len(text) + 2 for _, text in records)
            if held and size + added > limits.MOST_IMPORT_BYTES:
                yield _file(held)
                held, size = [], ROOM_FOR_HEADER
            held += records
            size += added
        yield _file(held)

    def _records(self, bundle: list[Item]) -> Iterator[tuple[str, str]]:
        for item in bundle:
            try:
                record = stored_record(self._store, item.kind, item.id)
            except BadInput as error:
                if self._chosen and item is bundle[0]:
                    raise
                self.left_out.append(str(error))
                continue
            if record is not None:
                yield item.kind, compact({**record, "checksum": checksum(record)})


def game_name(scenario: str, party: str) -> str:
    return f"{scenario}, {party}"


def stored_record(store: Store, kind: str, id: str) -> Json | None:
    """A thing as it would be exported, even if it is deleted."""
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
            "points": [
                {
                    **mark._asdict(),
                    "skipped": bool(mark.skipped),
                    "edited": bool(mark.edited),
                    "changes": made,
                    "events": events,
                }
                for mark, made, events in Timeline(db, id).entries()
            ],
        }


def _file(records: list[tuple[str, str]]) -> str:
    games = ",\n".join(text for kind, text in records if kind == GAME)
    documents = ",\n".join(text for kind, text in records if kind != GAME)
    return (
        f'{{"format":"{FORMAT}","version":{VERSION},"release":"{__version__}",\n'
        f'"documents":[\n{documents}\n],\n"games":[\n{games}\n]}}\n'
    )
