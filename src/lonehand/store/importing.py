"""Reads an export file. It runs no code from the file and overwrites nothing."""

import hashlib
import io
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO, Any, Literal, NamedTuple

from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.questions import Json
from lonehand.games import load_game
from lonehand.store import Store, experiments, limits, preferences
from lonehand.store.database import new_id
from lonehand.store.export_format import DOCUMENTS, checksum
from lonehand.store.exporting import GAME, scratch_file, stored_rows
from lonehand.store.games import insert_game
from lonehand.store.staging import Scratch, Staged, scratch_space, stage
from lonehand.store.timeline import Entry, Mark, Timeline
from lonehand.store.vetting import Vetted, kind_of, vet

Outcome = Literal["added", "copied", "kept", "present", "refused"]

MOST_FILES_IN_A_ZIP = 100

_WORDS = {
    "added": "added",
    "copied": "added as a copy, because the one already here differs",
    "kept": "left out, because your choice here differs",
    "present": "already here",
}
# Decks, tile sets and rules are played by name, so a newcomer must not take another's.
_PLAYED_BY_NAME = ("deck", "tile-set", "rule")


class Imported(NamedTuple):
    """What became of one thing in the file."""

    kind: str
    id: str
    name: str
    outcome: Outcome
    detail: str


class _Placed(NamedTuple):
    """A thing under the ids that it will have here: `ids` has those of a copy, by the file's."""

    thing: Vetted
    ids: dict[str, str]

    @property
    def id(self) -> str:
        return self.ids.get(self.thing.id, self.thing.id)

    @property
    def name(self) -> str:
        if not self.ids or self.thing.kind == GAME:
            return self.thing.name
        return self.thing.name[: limits.MOST_NAME_LENGTH - len(" (copy)")] + " (copy)"

    def record(self) -> Json:
        record = self.thing.record() | {"id": self.id, "name": self.name}
        if self.ids and self.thing.kind == GAME:
            record["campaign"] = self.ids.get(record["campaign"])
        elif self.ids:
            record["body"] = _with_ids(record["body"], self.ids)
        return record

    def became(self, outcome: Outcome, detail: str = "") -> Imported:
        return Imported(self.thing.kind, self.id, self.name, outcome, detail or _WORDS[outcome])


def import_file(store: Store, content: bytes | IO[bytes], file_name: str) -> list[Imported]:
    """Add what is sound and name what is not. A file that cannot be read at all is BadInput."""
    file = io.BytesIO(content) if isinstance(content, bytes | bytearray) else content
    with scratch_space() as scratch:
        staged = list(_unpacked(file, file_name, scratch))
        report, bundles = _bundled(sorted(staged, key=lambda each: each.section is not DOCUMENTS))
        with store.transaction():
            shelf = _Shelf(store)
            for bundle in bundles:
                if bundle[0].kind != experiments.KIND:
                    report += shelf.add(bundle)
        # The lab has a database of its own.
        runs = [bundle[0] for bundle in bundles if bundle[0].kind == experiments.KIND]
        return report + [_add_experiment(store, run) for run in runs]


def _unpacked(file: IO[bytes], name: str, scratch: Scratch) -> Iterator[Staged]:
    """The things in an export, or in every export of a zip."""
    with ExitStack() as stack:
        if not file.seekable():  # a pipe
            pipe, file = file, stack.enter_context(scratch_file())
            shutil.copyfileobj(pipe, file)
        file.seek(0)
        zipped = file.read(2) == b"PK"
        file.seek(0)
        if not zipped:
            yield from stage(file, name, scratch)
            return
        try:
            archive = stack.enter_context(zipfile.ZipFile(file))
            parts = [part for part in archive.namelist() if _is_export(part)]
            if not 0 < len(parts) <= MOST_FILES_IN_A_ZIP:
                raise BadSave(f"{name} is a zip archive, but not one of Lonehand's exports.")
            for part in parts:
                with archive.open(part) as inner:
                    yield from stage(inner, f"{part[:80]} in {name}", scratch)
        except BadInput:
            raise
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            OSError,
            RuntimeError,
            ValueError,
        ) as error:
            raise BadSave(f"{name} is a zip archive that cannot be read ({error}).") from None


def _is_export(path: str) -> bool:
    """macOS adds a hidden companion for each file that it zips."""
    return path.lower().endswith(".json") and not path.rpartition("/")[2].startswith(".")


def _bundled(staged: list[Staged]) -> tuple[list[Imported], list[list[Vetted]]]:
    """The refusals, and the sound things: each alone, but a campaign with its battles."""
    refused: list[Imported] = []
    bundles: dict[tuple[str, ...], list[Vetted]] = {}
    broken_campaigns = set()
    seen = set()
    for each in staged:
        thing = _vetted(each)
        if isinstance(thing, str):
            refusal, campaign = _refusal(each, thing)
            refused.append(refusal)
            broken_campaigns.add(("campaign", campaign))
            continue
        if (thing.kind, thing.id, thing.checksum) in seen:
            continue
        seen.add((thing.kind, thing.id, thing.checksum))
        key: tuple[str, ...] = ("campaign", thing.campaign or "")
        if key not in bundles or any(thing.id == other.id for other in bundles[key]):
            key = (thing.kind, thing.id)
            key += (thing.checksum,) * (key in bundles)  # a zip may hold two states of one thing
        bundles.setdefault(key, []).append(thing)
    for key in [key for key in bundles if key in broken_campaigns]:
        reason = "The campaign's battle in progress was refused."
        refused += [_Placed(thing, {}).became("refused", reason) for thing in bundles.pop(key)]
    return refused, list(bundles.values())


def _vetted(staged: Staged) -> Vetted | str:
    try:
        return vet(staged)
    except BadSave as error:
        return str(error)[:500]


def _refusal(staged: Staged, reason: str) -> tuple[Imported, str]:
    """With the id of any campaign that waits on this battle."""
    raw = staged.record()
    fields = raw if isinstance(raw, dict) else {}
    kind, id, name, campaign = (
        str(fields.get(key, "?"))[:80] for key in ("kind", "id", "name", "campaign")
    )
    awaited = kind_of(staged) == GAME and not fields.get("sealed")
    return Imported(kind_of(staged) or kind, id, name, "refused", reason), campaign * awaited


def _add_experiment(store: Store, thing: Vetted) -> Imported:
    try:
        id, outcome = experiments.add(store.home, thing.record())
    except BadInput as error:
        return _Placed(thing, {}).became("refused", str(error))
    return _Placed(thing, {}).became(outcome)._replace(id=id)


class _Shelf:
    """Puts things into the store, inside the caller's transaction."""

    def __init__(self, store: Store) -> None:
        self._store = store
        headings = store.documents.headings()
        self._ids = {(each.kind, each.id) for each in headings}
        self._names = {(each.kind, each.name.casefold()) for each in headings}

    def add(self, bundle: list[Vetted]) -> list[Imported]:
        """Add a campaign with its battles, or one other thing. On any clash, add it as a copy."""
        first = bundle[0]
        placed = [_Placed(thing, {}) for thing in bundle]
        if first.kind == preferences.KIND and self._matches(placed[0]) is False:
            return [placed[0].became("kept")]
        outcome: Outcome = "added"
        copies = _copies(bundle)
        if self._has_namesake(first):
            placed, outcome = next(copies), "copied"
        while False in (matches := [self._matches(each) for each in placed]):
            placed, outcome = next(copies), "copied"
        for each, match in zip(placed, matches, strict=True):
            if match is None:
                self._insert(each, in_campaign=first.kind == "campaign")
            elif each.thing.kind == GAME:
                self._store.games.restore(each.id)
            else:
                self._store.documents.restore(each.thing.kind, each.id)
        self._ids.add((first.kind, placed[0].id))
        self._names.add((first.kind, placed[0].name.casefold()))
        return [
            each.became("present" if match else outcome)
            for each, match in zip(placed, matches, strict=True)
        ]

    def _has_namesake(self, thing: Vetted) -> bool:
        return (
            thing.kind in _PLAYED_BY_NAME
            and (thing.kind, thing.id) not in self._ids
            and (thing.kind, thing.name.casefold()) in self._names
        )

    def _matches(self, placed: _Placed) -> bool | None:
        """Whether the stored thing of this id is the same, or None if there is none."""
        kind = placed.thing.kind
        ignored = {"campaign": None} | ({"name": None} if kind == GAME else {})
        try:
            stored = stored_rows(self._store, kind, placed.id)
            if stored is None:
                return None
            return checksum(stored | ignored) == checksum(placed.record() | ignored)
        except BadInput:
            return False

    def _insert(self, placed: _Placed, in_campaign: bool) -> None:
        thing, record = placed.thing, placed.record()
        if thing.kind != GAME:
            self._store.documents.put(thing.kind, placed.id, placed.name, record["body"])
            return
        staged, point = thing.staged, record["point"]
        assert staged.rows is not None
        game = load_game(staged.scratch.value(thing.position))
        columns = {
            key: record[key] for key in ("created", "updated", "sealed", "rewound", "replay")
        }
        columns["campaign"] = record["campaign"] if in_campaign else None
        columns["edited"] = staged.scratch.value(staged.rows[point])["edited"]
        with self._store.database.transaction() as db:
            insert_game(db, placed.id, game, point, record["preferences"], **columns)
            Timeline(db, placed.id).write_entries(0, map(_entry, record["points"]))


def _entry(point: Json) -> Entry:
    return Entry(Mark(*(point[key] for key in Mark._fields)), point["changes"], point["events"])


def _copies(bundle: list[Vetted]) -> Iterator[list[_Placed]]:
    """The first copy's ids follow from its content, so importing it again adds no second copy."""
    salt = checksum({"records": [thing.record() for thing in bundle]})
    while True:
        ids = {
            thing.id: hashlib.sha256(f"{salt}{thing.id}".encode()).hexdigest()[:12]
            for thing in bundle
        }
        yield [_Placed(thing, ids) for thing in bundle]
        salt = new_id()


def _with_ids(value: Any, ids: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {ids.get(key, key): _with_ids(item, ids) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_ids(item, ids) for item in value]
    return ids.get(value, value) if isinstance(value, str) else value
