"""The home page, the history and the index of quick helpers."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lonehand import games
from lonehand.engine.errors import unknown
from lonehand.web.context import StoreDep, render

router = APIRouter()

UNFINISHED_AT_HOME = 6
GAMES_A_PAGE = 50


@router.get("/")
def home(request: Request, store: StoreDep) -> Response:
    return render(
        request,
        "home/home.html",
        unfinished=store.history.recent(UNFINISHED_AT_HOME, finished=False),
        scenario_name=games.scenario_name,
    )


@router.get("/history")
def history(
    request: Request,
    store: StoreDep,
    game: str | None = None,
    page: Annotated[int, Query(ge=1, le=10**6)] = 1,
) -> Response:
    if game is not None and game not in games.NAMES:
        raise unknown("game", game, games.NAMES)
    return render(
        request,
        "history/history.html",
        game=game,
        tallies=store.history.tallies(game),
        games=store.history.recent(GAMES_A_PAGE, (page - 1) * GAMES_A_PAGE, game),
        page=page,
        has_older=store.history.count(game) > page * GAMES_A_PAGE,
        scenario_name=games.scenario_name,
    )


@router.get("/helpers")
def helpers(request: Request) -> Response:
    return render(request, "helpers/index.html")
