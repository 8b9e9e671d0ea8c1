"""Checks each thing from an export file, before any of it is stored."""

from importlib import import_module
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games import game_type, load_game
from lonehand.store import experiments, limits, preferences
from lonehand.store.advancing import point_at, routine_answer
from lonehand.store.changes import changed
from lonehand.store.database import compact
from lonehand.store.export_format import (
    DOCUMENT_KINDS,
    DOCUMENTS,
    EXPERIMENTS,
    GAMES,
    DocumentRecord,
    ExperimentRecord,
    GameRecord,
    Rows,
    Standing,
    checksum,
    damage,
)
from lonehand.store.exporting import GAME
from lonehand.store.json_stream import value_count
from lonehand.store.saved_game import position_json
from lonehand.store.staging import Staged

_MODELS: dict[str, type[BaseModel]] = {
    DOCUMENTS.name: DocumentRecord,
    GAMES.name: GameRecord,
    EXPERIMENTS.name: ExperimentRecord,
}


class Vetted(NamedTuple):
    """A sound thing, still in the scratch database. So is a game's current `position`."""

    kind: str
    id: str
    name: str
    checksum: str
    staged: Staged
    campaign: str | None = None
    position: int = 0

    def record(self) -> Json:
        return _record(self.staged, self.staged.record())


def kind_of(staged: Staged) -> str | None:
    """None for a document, which names its own."""
    if staged.section is DOCUMENTS:
        return None
    return GAME if staged.section is GAMES else experiments.KIND


def vet(staged: Staged) -> Vetted:
    """Raises BadSave, with the reason to refuse it."""
    try:
        return _vet(staged)
    except ValidationError as error:
        raise BadSave(damage(error)) from None
    except BadInput as error:
        raise BadSave(str(error)) from error
    except Exception as error:  # damage can show as any error, in any rule that reads the state
        raise BadSave(f"It is damaged ({type(error).__name__}: {error}).") from error


def _vet(staged: Staged) -> Vetted:
    if staged.flaw:
        raise BadSave(staged.flaw)
    raw, kind = staged.record(), kind_of(staged)
    if kind is None and staged.rows:  # a campaign's reports are gathered only once they hold
        _check_checksum(raw)
    record, position = _record(staged, raw), 0
    if kind == GAME:
        position = staged.scratch.keep(compact(_check_game(record, len(staged.rows or ()))))
    elif kind == experiments.KIND:
        experiments.check(record)
    else:
        _check_document(record)
    _check_checksum(raw)
    heading = (kind or record["kind"], record["id"], record["name"], raw["checksum"])
    return Vetted(*heading, staged, record.get("campaign"), position)


def _record(staged: Staged, raw: Any) -> Json:
    record = dict(_MODELS[staged.section.name].model_validate(raw))
    del record["checksum"]
    if "body" in record:
        body = record["body"].items()
        record["body"] = {key: list(v) if isinstance(v, Rows) else v for key, v in body}
    return record


def _check_checksum(raw: Json) -> None:
    if checksum(raw) != raw.get("checksum"):
        raise BadSave("It is damaged: it has changed since it was exported.")


def _check_document(record: Json) -> None:
    if record["kind"] == preferences.KIND:
        preferences.check(record["id"], record["body"])
    elif record["kind"] in DOCUMENT_KINDS:
        import_module(DOCUMENT_KINDS[record["kind"]]).check_document(record["body"])
    else:
        raise BadSave("This release does not know that kind of document.")


def _check_game(record: Json, points: int) -> Any:
    """Returns the snapshot at which the game stands."""
    if record["point"] >= points:
        raise BadSave("It is damaged: part of its history is missing.")
    if points > limits.MOST_POINTS:
        raise BadSave(f"A game holds at most {limits.MOST_POINTS:,} positions.")
    saved: Any = None
    options, grown = None, 0
    for number, point in enumerate(record["points"]):
        saved = changed(saved, point["changes"])
        grown += value_count(compact(point["changes"]))
        if grown > limits.MOST_VALUES:  # changes can add up to more than any one piece may hold
            grown = 0
            if value_count(compact(saved)) > limits.MOST_VALUES:
                raise BadSave("It is damaged: a position is larger than any that Lonehand writes.")
        if saved["setup"]["options"] != options:
            options = saved["setup"]["options"]
            _check_setup(saved)
        if number == record["point"]:
            current = saved
    game = load_game(current)
    if game.result is None:
        game.type.check(game)
    position_json(game)
    point_at(game, ())
    routine_answer(game, record["preferences"])
    game.type.party(game.setup, game.rules)
    result = game.result and tuple(game.result)
    Standing.model_validate({**game.state.moment()._asdict(), "result": result})
    return current


def _check_setup(saved: Json) -> None:
    """Hold a set-up to the limits of a new game, before any rule deals a billion cards from it."""
    kind = game_type(saved["setup"]["game"])
    setup = Setup.from_json(snapshot.migrated(kind, saved)["setup"])
    if kind.rulebook.missing(setup.rules):
        load_game(saved)  # refuses it in the right words
    kind.resolve(setup)
