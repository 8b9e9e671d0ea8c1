"""The review of a finished game. Its page asks for one short job after another."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic import StrictInt

from lonehand.engine.questions import Json
from lonehand.games import scenario_name
from lonehand.lab.review import Review, next_job, review_json
from lonehand.store.reviewing import finished, play_again, record_of
from lonehand.web.bodies import Versioned
from lonehand.web.context import StoreDep, render

MOST_KEPT = 50
_UNBEGUN = Review()

Reviews = dict[tuple[str, int], Review]  # by a game's id and version, the latest last


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.reviews = Reviews()
    yield


router = APIRouter(lifespan=_lifespan)


class Decision(Versioned):
    point: StrictInt


@router.get("/games/{id}/review")
def review_page(id: str, request: Request, store: StoreDep) -> Response:
    summary = finished(store, id).summary
    title = scenario_name(summary.game, summary.scenario)
    return render(request, "review/review.html", saved=summary, title=title)


@router.post("/api/games/{id}/review")
def review_further(id: str, body: Versioned, request: Request, store: StoreDep) -> Json:
    reviews: Reviews = request.app.state.reviews
    record, key = record_of(store, finished(store, id, body.version)), (id, body.version)
    known = review = reviews.get(key, _UNBEGUN)
    if (job := next_job(record, review)) is not None:
        review = request.app.state.adviser.review(record.game, job)
    if reviews.get(key, _UNBEGUN) is known:  # or a second tab has got further meanwhile
        reviews[key] = review
    for oldest in list(reviews)[:-MOST_KEPT]:
        reviews.pop(oldest, None)
    return {"version": body.version, **review_json(record, review)}


@router.post("/api/games/{id}/review/replays")
def replay_decision(id: str, body: Decision, store: StoreDep) -> Response:
    return JSONResponse(play_again(store, id, body.version, body.point).to_json())
