"""The workshop: the shelf of rules written as data, their editor and their files."""

import json
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictInt

from lonehand.decoding import decode, unfenced
from lonehand.engine.fields import Fields, one_line
from lonehand.engine.questions import Json
from lonehand.engine.workshop import recipes
from lonehand.engine.workshop.files import write_rule_file
from lonehand.engine.workshop.recipes import Recipe
from lonehand.games import game_type
from lonehand.games.workshop import WORKSHOP_GAMES, phrasebook, read_rule, read_rule_file
from lonehand.store.errors import NotFound
from lonehand.store.workshop import SavedRule, Workshop, example_rules
from lonehand.web.bodies import Body
from lonehand.web.context import StoreDep, download, render

router = APIRouter()

GAME_NAMES = {"lotr": "Card game", "sodam": "Dungeon"}
# Where a rule is tried unless its author chooses. The bot both wins and loses these.
PROVING_GROUNDS = {"lotr": "journey-along-the-anduin", "sodam": "escape"}
LIMITS = {
    "clauses": recipes.MOST_CLAUSES,
    "conditions": recipes.MOST_CONDITIONS,
    "settings": recipes.MOST_SETTINGS,
    "title": recipes.MOST_TITLE,
    "notes": recipes.MOST_NOTES,
}


class Written(Body):
    """`version` is the one that an edit began from. With `copy`, a taken title gets a number."""

    rule: Json
    version: StrictInt = 0
    as_copy: bool = Field(False, alias="copy")

    def recipe(self) -> Recipe:
        return read_rule(Fields("", "", self.rule))


class RuleFile(Body):
    name: Annotated[str, Field(max_length=300)] = "The text"
    text: str


@router.get("/workshop")
def shelf(request: Request, store: StoreDep) -> Response:
    return render(
        request,
        "workshop/shelf.html",
        own=[saved for game in WORKSHOP_GAMES for saved in Workshop(store.documents).own(game)],
        examples=[saved for game in WORKSHOP_GAMES for saved in example_rules(game)],
        games=GAME_NAMES,
        grounds=PROVING_GROUNDS,
    )


@router.get("/workshop/new/{game}")
def new(request: Request, game: str) -> Response:
    if game not in WORKSHOP_GAMES:
        raise NotFound(f"There is no game named {game[:80]!r}.")
    return _editor(request, game, None)


@router.get("/workshop/{id}")
def edit(request: Request, store: StoreDep, id: str) -> Response:
    saved = Workshop(store.documents).get(id)
    return _editor(request, saved.recipe.book.game, saved)


def _editor(request: Request, game: str, saved: SavedRule | None) -> Response:
    start = {
        "game": game,
        "book": phrasebook(game).to_json(),
        "limits": LIMITS,
        "saved": saved and saved.to_json(),
    }
    return render(
        request,
        "workshop/editor.html",
        game=game_type(game),
        game_name=GAME_NAMES[game],
        ground=PROVING_GROUNDS[game],
        saved=saved,
        start=json.dumps(start),  # the tojson filter would sort the menus
        limits=LIMITS,
    )


@router.get("/api/workshop")
def listing(store: StoreDep) -> list[Json]:
    return [
        saved.to_json() for game in WORKSHOP_GAMES for saved in Workshop(store.documents).all(game)
    ]


@router.post("/api/workshop/check")
def check(body: Written) -> Json:
    return {"sentences": body.recipe().sentences()}


@router.post("/api/workshop")
def add(body: Written, store: StoreDep) -> Json:
    workshop = Workshop(store.documents)
    return (workshop.add_copy if body.as_copy else workshop.add)(body.recipe()).to_json()


@router.post("/api/workshop/files")
def add_file(body: RuleFile, store: StoreDep) -> Json:
    name = one_line(body.name)
    recipe = read_rule_file(name, unfenced(decode(body.text, f"{name} is not a text file.")))
    return Workshop(store.documents).add_copy(recipe).to_json()


@router.put("/api/workshop/{id}")
def replace(id: str, body: Written, store: StoreDep) -> Json:
    return Workshop(store.documents).replace(id, body.version, body.recipe()).to_json()


@router.get("/api/workshop/{id}/file")
def file(id: str, store: StoreDep) -> Response:
    saved = Workshop(store.documents).get(id)
    return download(write_rule_file(saved.recipe), saved.name, ".toml", "application/toml")
