"""The home page, the history and the index of quick helpers."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lonehand.engine.errors import unknown
from lonehand.games import NAMES, game_type
from lonehand.web.context import StoreDep, render

router = APIRouter()

UNFINISHED_AT_HOME = 6
GAMES_A_PAGE = 50


def _scenario_names() -> dict[str, str]:
    return {info.id: info.name for name in NAMES for info in game_type(name).scenarios}


@router.get("/")
def home(request: Request, store: StoreDep) -> Response:
    return render(
        request,
        "home/home.html",
        unfinished=store.history.recent(UNFINISHED_AT_HOME, finished=False),
        names=_scenario_names(),
    )


@router.get("/history")
def history(
    request: Request,
    store: StoreDep,
    game: str | None = None,
    page: Annotated[int, Query(ge=1, le=10**6)] = 1,
) -> Response:
    if game is not None and game not in NAMES:
        raise unknown("game", game, NAMES)
    return render(
        request,
        "history/history.html",
        game=game,
        tallies=store.history.tallies(game),
        games=store.history.recent(GAMES_A_PAGE, (page - 1) * GAMES_A_PAGE, game),
        page=page,
        has_older=store.history.count(game) > page * GAMES_A_PAGE,
        names=_scenario_names(),
    )


@router.get("/helpers")
def helpers(request: Request) -> Response:
    return render(request, "helpers/index.html")
