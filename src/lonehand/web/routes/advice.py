"""Hints, and "play this for me"."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Literal

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.lab.advice import Adviser, Span
from lonehand.web.bodies import Versioned
from lonehand.web.context import StoreDep


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Adviser()) as app.state.adviser:
        yield


router = APIRouter(prefix="/api/games", lifespan=_lifespan)


class Autoplay(Versioned):
    span: Span = "decision"
    bot: Literal["rules", "search"] | None = None


@router.get("/{id}/advice")
def advice(id: str, request: Request, store: StoreDep) -> Json:
    saved = store.games.get(id)
    question = saved.game.question
    try:
        moves = request.app.state.adviser.hint(saved.game)
    except BadInput:
        raise
    except Exception as error:
        logging.getLogger("lonehand").exception("The adviser failed in game %s.", id)
        detail = f"A rule failed while the adviser looked ahead ({error!r}). The game is unharmed."
        raise HTTPException(500, detail) from error
    return {
        "version": saved.version,
        "enemy": question is not None and question.enemy,
        "moves": moves,
    }


@router.post("/{id}/autoplay")
def autoplay(id: str, body: Autoplay, request: Request, store: StoreDep) -> Response:
    adviser: Adviser = request.app.state.adviser
    if store.games.is_retracing(id):  # the bot's own moves lie ahead, and must not be erased
        stepped = store.games.redo(
            id, body.version, "decision" if body.span == "decision" else "round"
        )
        return JSONResponse(stepped.to_json())
    bot = body.bot or ("search" if body.span == "decision" else "rules")
    saved = store.games.apply(id, body.version, lambda game: adviser.play_for(game, body.span, bot))
    return JSONResponse(saved.to_json())
