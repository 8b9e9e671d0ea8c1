"""What the dungeon's page needs beyond any game's routes: its pictures, and marching."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from pydantic import StrictInt

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.game import Game
from lonehand.engine.questions import Json
from lonehand.games.sodam import destinations, intents, marching, walking
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.dungeon import svg
from lonehand.games.sodam.dungeon.laying import Choices
from lonehand.games.sodam.skirmish.grid import xy
from lonehand.games.sodam.state import Battle, State
from lonehand.store.advancing import routine_answer
from lonehand.web.bodies import Versioned, Word
from lonehand.web.context import StoreDep

router = APIRouter(prefix="/api/games")


class Destination(Versioned):
    square: tuple[StrictInt, StrictInt]


class Intention(Destination):
    dice: Word | None = None


def _battle(game: Game[State]) -> Battle:
    if game.type.name != "sodam":
        raise BadInput("This game is not played on a map.")
    return game


@router.get("/{id}/ground")
def ground(id: str, store: StoreDep) -> Json:
    """What changes only while the dungeon is laid, and so is not sent with every move."""
    game = _battle(store.games.get(id).game)
    content, question = content_of(game.setup), game.question
    about = question.about if question else None
    offered = question.options if question and question.kind == "layout" else ()
    layout = game.state.layout  # while tiles are being laid, an open side is not yet a wall
    held = about.design if isinstance(about, Choices) else ""
    return {
        "ground": svg.ground(layout._replace(finished=False) if offered else layout),
        "held": held or None,
        "designs": {
            key: (svg.held_picture if held else svg.tile_picture)(tile)
            for key, tile in content.tiles.items()
            if key == held or key in offered
        },
        "profiles": {key: profile.name for key, profile in content.profiles.items()},
    }


@router.get("/{id}/way")
def way(id: str, store: StoreDep, x: int, y: int, figure: Word | None = None) -> Json:
    """One figure's straight moves to a square, or with no figure the line of a march."""
    game = _battle(store.games.get(id).game)
    s = game.state
    square = walking.open_square(s, x, y)
    if figure is None:
        return {"path": [xy(q) for q in destinations.band_way(s, square)]}
    on_map = {s.figures[index].id: index for index in s.occupant.values()}
    if figure not in on_map:
        raise unknown("figure", figure, on_map)
    legs = walking.way(game, on_map[figure], square)
    path = [s.at[on_map[figure]], *[leg.square for leg in legs]]
    return {"path": [xy(q) for q in path], "costs": [leg.cost for leg in legs]}


@router.post("/{id}/walk")
def walk(id: str, body: Destination, store: StoreDep) -> Response:
    def order(game: Battle) -> None:
        walking.walk(game, walking.open_square(_battle(game).state, *body.square))

    return JSONResponse(store.games.apply(id, body.version, order).to_json())


@router.get("/{id}/intent")
def forecast(id: str, store: StoreDep, x: int, y: int) -> Json:
    """What each choice of dice would make of going to a square, or at whoever stands there."""
    game = _battle(store.games.get(id).game)
    return intents.forecast(game, walking.open_square(game.state, x, y))


@router.post("/{id}/intent")
def carry_out(id: str, body: Intention, store: StoreDep) -> Response:
    def order(game: Battle) -> None:
        intents.carry_out(game, walking.open_square(_battle(game).state, *body.square), body.dice)

    return JSONResponse(store.games.apply(id, body.version, order).to_json())


@router.post("/{id}/march")
def march(id: str, body: Destination, store: StoreDep) -> Response:
    preferences = store.games.get(id, body.version).preferences

    def order(game: Battle) -> None:
        square = walking.open_square(_battle(game).state, *body.square)
        marching.march(game, square, lambda: routine_answer(game, preferences))

    return JSONResponse(store.games.apply(id, body.version, order).to_json())


@router.post("/{id}/draw")
def draw(id: str, body: Versioned, store: StoreDep) -> Response:
    """Let the program roll or draw what the player is being asked for."""

    def supply(game: Battle) -> None:
        question = _battle(game).question
        if question is None or not question.chance:
            raise BadInput("No roll or card is being asked for.")
        with marching.program_rolls(game, question.kind):
            game.advance()

    return JSONResponse(store.games.apply(id, body.version, supply).to_json())
