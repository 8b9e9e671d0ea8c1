"""The routes that create, read and play a game."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import StrictInt

from lonehand.engine.questions import Json
from lonehand.store.database import compact
from lonehand.store.saved_game import SavedGame
from lonehand.web.bodies import MOST_LISTED, Body, NewGame, Preferences, Versioned, Word, Words
from lonehand.web.context import StoreDep, download

router = APIRouter(prefix="/api/games")


class Answers(Versioned):
    options: Words


class Destination(Versioned):
    to: StrictInt | Word | None = None


class Correction(Versioned):
    change: Json
    hold: bool = False


class Stops(Versioned):
    preferences: Preferences


class Ticks(Versioned):
    done: list[StrictInt]


class Supply(Versioned):
    supply: Words


class Rematch(Body):
    same_seed: bool = False


def _reply(saved: SavedGame) -> Response:
    return JSONResponse(saved.to_json())


@router.post("")
def create(body: NewGame, store: StoreDep) -> Response:
    return _reply(store.games.create(body.setup(), body.preferences))


@router.get("")
def recent(
    store: StoreDep,
    limit: Annotated[int, Query(ge=1, le=MOST_LISTED)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[Any]:
    return [summary.to_json() for summary in store.history.recent(limit, offset)]


@router.get("/{id}")
def read(id: str, store: StoreDep) -> Response:
    return _reply(store.games.get(id))


@router.get("/{id}/version")
def version(id: str, store: StoreDep) -> Json:
    return {"version": store.games.version(id)}


@router.get("/{id}/log")
def log(id: str, store: StoreDep) -> Response:
    return JSONResponse({"events": store.games.log(id)})


@router.get("/{id}/fault")
def fault(id: str, store: StoreDep) -> Response:
    report = compact(store.games.fault(id))
    return download(report, f"lonehand-fault-{id}", ".json", "application/json")


@router.post("/{id}/answers")
def answer(id: str, body: Answers, store: StoreDep) -> Response:
    return _reply(store.games.answer(id, body.version, body.options))


@router.post("/{id}/preview")
def preview(id: str, body: Answers, store: StoreDep) -> Response:
    return JSONResponse(store.games.preview(id, body.version, body.options))


@router.post("/{id}/undo")
def undo(id: str, body: Destination, store: StoreDep) -> Response:
    return _reply(store.games.undo(id, body.version, body.to))


@router.post("/{id}/redo")
def redo(id: str, body: Destination, store: StoreDep) -> Response:
    return _reply(store.games.redo(id, body.version, body.to))


@router.post("/{id}/corrections")
def correct(id: str, body: Correction, store: StoreDep) -> Response:
    return _reply(store.games.correct(id, body.version, body.change, body.hold))


@router.post("/{id}/preferences")
def set_preferences(id: str, body: Stops, store: StoreDep) -> Response:
    return _reply(store.games.set_preferences(id, body.version, body.preferences))


@router.post("/{id}/ticks")
def tick_off(id: str, body: Ticks, store: StoreDep) -> Response:
    return _reply(store.games.tick_off(id, body.version, body.done))


@router.post("/{id}/supply")
def set_supply(id: str, body: Supply, store: StoreDep) -> Response:
    return _reply(store.games.set_supply(id, body.version, body.supply))


@router.post("/{id}/rematch")
def rematch(id: str, store: StoreDep, body: Rematch | None = None) -> Response:
    return _reply(store.games.rematch(id, body is not None and body.same_seed))


@router.delete("/{id}")
def delete(id: str, store: StoreDep) -> Json:
    store.games.delete(id)
    return {"id": id}


@router.post("/{id}/restore")
def restore(id: str, store: StoreDep) -> Json:
    return store.games.restore(id).to_json()
