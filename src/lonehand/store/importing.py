"""Reads an export file. It runs no code from the file and overwrites nothing."""

import hashlib
from importlib import import_module
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.game import Game
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games import game_type, load_game
from lonehand.store import Store, faults, limits
from lonehand.store.advancing import point_at, routine_answer
from lonehand.store.changes import changed
from lonehand.store.database import new_id
from lonehand.store.export_format import (
    DOCUMENT_KINDS,
    FORMAT,
    VERSION,
    DocumentRecord,
    GameRecord,
    Standing,
    checksum,
)
from lonehand.store.exporting import GAME, stored_record
from lonehand.store.games import insert_game
from lonehand.store.saved_game import position_json
from lonehand.store.timeline import Entry, Mark, Timeline

Outcome = Literal["added", "copied", "present", "refused"]

_WORDS = {
    "added": "added",
    "copied": "added as a copy, because the one already here differs",
    "present": "already here",
}


class Imported(NamedTuple):
    """What became of one thing in the file."""

    kind: str
    id: str
    name: str
    outcome: Outcome
    detail: str


class _Checked(NamedTuple):
    kind: str
    record: Json
    game: Game[Any] | None = None

    def became(self, outcome: Outcome, detail: str = "") -> Imported:
        record = self.record
        return Imported(self.kind, record["id"], record["name"], outcome, detail or _WORDS[outcome])


def import_file(store: Store, content: bytes, file_name: str) -> list[Imported]:
    """Add what is sound and name what is not. A file that cannot be read at all is BadInput."""
    data = _read(content, file_name)
    report: list[Imported] = []
    bundles: dict[tuple[str, str], list[_Checked]] = {}
    broken_campaigns = []
    listed = [(None, raw) for raw in data["documents"]] + [(GAME, raw) for raw in data["games"]]
    seen = set()
    for kind, raw in listed:
        try:
            item = _check(kind, raw)
        except BadSave as error:
            fields = raw if isinstance(raw, dict) else {}
            label = [str(fields.get(key, "?"))[:80] for key in ("kind", "id", "name")]
            report.append(Imported(kind or label[0], label[1], label[2], "refused", str(error)))
            if kind == GAME and not fields.get("sealed"):
                broken_campaigns.append(fields.get("campaign"))
            continue
        key = (item.kind, item.record["id"])
        if key not in seen:
            seen.add(key)
            campaign = ("campaign", item.record.get("campaign") or "")
            bundles.setdefault(campaign if campaign in bundles else key, []).append(item)
    with store.transaction():
        for (kind, id), bundle in bundles.items():
            if kind == "campaign" and id in broken_campaigns:
                reason = "The campaign's battle in progress was refused."
                report += [item.became("refused", reason) for item in bundle]
            else:
                report += _add(store, bundle)
    return report


def _read(content: bytes, name: str) -> Json:
    if len(content) > limits.MOST_IMPORT_BYTES:
        raise limits.too_large(name, limits.MOST_IMPORT_BYTES)
    if content.startswith(b"PK"):
        raise BadSave(f"{name} is a zip archive. Unpack it and import the files inside.")
    data = limits.read_json(content, name)
    found = data.get("format") if isinstance(data, dict) else None
    if found == faults.FORMAT:
        raise BadSave(f"{name} is a fault file. Run it with `lonehand replay`.")
    if found != FORMAT:
        raise BadSave(f"{name} is not a Lonehand export.")
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadSave(
            f"{name} was written by a newer release of Lonehand "
            f"(format {version}; this one reads up to {VERSION})."
        )
    lists = [data.get("games"), data.get("documents")]
    if version != VERSION or not all(isinstance(things, list) for things in lists):
        raise BadSave(f"{name} is damaged: it lacks its version or its lists.")
    if sum(map(len, lists)) > limits.MOST_IMPORTED_THINGS:
        raise BadSave(f"{name} holds more than {limits.MOST_IMPORTED_THINGS:,} things.")
    return dict(data)


def _check(kind: str | None, raw: Any) -> _Checked:
    try:
        item = _check_game(raw) if kind == GAME else _check_document(raw)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))[:80]
        raise BadSave(f"It is damaged ({place}: {problem['msg']}).") from None
    except BadInput as error:
        raise BadSave(str(error)) from error
    except Exception as error:  # damage can show as any error, in any rule that reads the state
        raise BadSave(f"It is damaged ({type(error).__name__}: {error}).") from error
    if checksum(raw) != raw["checksum"]:
        raise BadSave("It is damaged: it has changed since it was exported.")
    return item


def _check_game(raw: Any) -> _Checked:
    record = GameRecord.model_validate(raw).model_dump(exclude={"checksum"})
    if record["point"] >= len(record["points"]):
        raise BadSave("It is damaged: part of its history is missing.")
    saved: Any = None
    options = None
    for number, point in enumerate(record["points"]):
        saved = changed(saved, point["changes"])
        if saved["setup"]["options"] != options:
            options = saved["setup"]["options"]
            _check_setup(saved)
        if number == record["point"]:
            game = load_game(saved)
    if game.result is None:
        game.type.check(game)
    position_json(game)
    point_at(game, ())
    routine_answer(game, record["preferences"])
    game.type.party(game.setup, game.rules)
    result = game.result and tuple(game.result)
    Standing.model_validate({**game.state.moment()._asdict(), "result": result})
    return _Checked(GAME, record, game)


def _check_setup(saved: Json) -> None:
    """Hold a set-up to the limits of a new game, before any rule deals a billion cards from it."""
    kind = game_type(saved["setup"]["game"])
    setup = Setup.from_json(snapshot.migrated(kind, saved)["setup"])
    if any(spec.partition(".")[0] not in kind.rulebook for spec in setup.rules):
        load_game(saved)  # refuses it in the right words
    kind.resolve(setup)


def _check_document(raw: Any) -> _Checked:
    record = DocumentRecord.model_validate(raw).model_dump(exclude={"checksum"})
    if record["kind"] not in DOCUMENT_KINDS:
        raise BadSave("This release does not know that kind of document.")
    import_module(DOCUMENT_KINDS[record["kind"]]).check_document(record["body"])
    return _Checked(record["kind"], record)


def _add(store: Store, bundle: list[_Checked]) -> list[Imported]:
    """Add a campaign with its battles, or one other thing. On any clash, add it all as a copy."""
    outcome: Outcome = "added"
    # The first copy's ids follow from its content, so importing it again adds no second copy.
    salt = checksum({"records": [item.record for item in bundle]})
    placed = bundle
    if _has_namesake(store, bundle[0]):
        placed, outcome, salt = _as_copy(bundle, salt), "copied", new_id()
    while False in (matches := [_matches_stored(store, item) for item in placed]):
        placed, outcome, salt = _as_copy(bundle, salt), "copied", new_id()
    for item, match in zip(placed, matches, strict=True):
        if match is None:
            _insert(store, item, in_campaign=bundle[0].kind == "campaign")
        elif item.kind == GAME:
            store.games.restore(item.record["id"])
        else:
            store.documents.restore(item.kind, item.record["id"])
    return [
        item.became("present" if match else outcome)
        for item, match in zip(placed, matches, strict=True)
    ]


def _has_namesake(store: Store, item: _Checked) -> bool:
    """Decks and tile sets are played by name, so a newcomer must not take another's."""
    if item.kind not in ("deck", "tile-set"):
        return False
    others = (each for each in store.documents.headings() if each.kind == item.kind)
    names = {each.id: each.name.casefold() for each in others}
    return item.record["id"] not in names and item.record["name"].casefold() in names.values()


def _matches_stored(store: Store, item: _Checked) -> bool | None:
    """Whether the stored thing of this id is the same, or None if there is none."""
    ignored = {"campaign": None} | ({"name": None} if item.kind == GAME else {})
    try:
        stored = stored_record(store, item.kind, item.record["id"])
    except BadInput:
        return False
    return None if stored is None else checksum(stored | ignored) == checksum(item.record | ignored)


def _as_copy(bundle: list[_Checked], salt: str) -> list[_Checked]:
    ids = {
        id: hashlib.sha256(f"{salt}{id}".encode()).hexdigest()[:12]
        for id in (item.record["id"] for item in bundle)
    }
    copies = []
    for item in bundle:
        record = item.record | {"id": ids[item.record["id"]]}
        if item.kind == GAME:
            record["campaign"] = ids.get(record["campaign"])
        else:
            name = record["name"][: limits.MOST_NAME_LENGTH - len(" (copy)")]
            record |= {"name": f"{name} (copy)", "body": _with_ids(record["body"], ids)}
        copies.append(item._replace(record=record))
    return copies


def _with_ids(value: Any, ids: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {ids.get(key, key): _with_ids(item, ids) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_ids(item, ids) for item in value]
    return ids.get(value, value) if isinstance(value, str) else value


def _insert(store: Store, item: _Checked, in_campaign: bool) -> None:
    record = item.record
    if item.game is None:
        store.documents.put(item.kind, record["id"], record["name"], record["body"])
        return
    entries = [
        Entry(Mark(*(point[key] for key in Mark._fields)), point["changes"], point["events"])
        for point in record["points"]
    ]
    columns = {key: record[key] for key in ("created", "updated", "sealed", "rewound", "replay")}
    columns["campaign"] = record["campaign"] if in_campaign else None
    columns["edited"] = entries[record["point"]].mark.edited
    with store.database.transaction() as db:
        insert_game(db, record["id"], item.game, record["point"], record["preferences"], **columns)
        Timeline(db, record["id"]).write_entries(0, entries)
