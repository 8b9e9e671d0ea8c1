"""The page of one game: the shared frame, around that game's board."""

from fastapi import APIRouter, Request, Response

from lonehand.games.lotr.display.faces import every_face
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.web.context import StoreDep, render

router = APIRouter()

BOARDS = {"lotr": "table/game.html", "sodam": "map/game.html"}


@router.get("/games/{game_id}")
def game_page(request: Request, store: StoreDep, game_id: str) -> Response:
    saved = store.games.get(game_id)
    game = saved.game
    cards = game.type.name == "lotr"
    return render(
        request,
        BOARDS[game.type.name],
        game_id=game_id,
        summary=saved.summary,
        scenario=next(
            (info for info in game.type.scenarios if info.id == game.setup.scenario),
            {"name": game.setup.scenario, "goal": ""},  # one from a content pack
        ),
        rule_texts=[rule.in_words(settings) for rule, settings in game.rules.chosen],
        rule_labels=game.rules.labels(),
        chance_kinds=game.type.chance_kinds,
        faces=every_face() if cards else None,
        region=SCENARIOS[game.setup.scenario].region if cards else None,
    )
