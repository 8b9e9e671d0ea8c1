"""The games by name. Each is imported on first use, so that the command line starts quickly."""

from importlib import import_module
from typing import Any

from lonehand.engine import snapshot
from lonehand.engine.errors import BadSave, unknown
from lonehand.engine.game import Game
from lonehand.engine.game_type import GameType, Strategy
from lonehand.engine.questions import Json

NAMES = ("lotr", "sodam")


def game_type(name: str) -> GameType[Any]:
    found: GameType[Any] = _part(name, "definition").GAME
    return found


def strategy(name: str) -> Strategy[Any]:
    found: Strategy[Any] = _part(name, "bot.strategy").STRATEGY
    return found


def scenario_name(game: str, scenario: str) -> str:
    """A scenario from a player's content pack goes by its id."""
    return next((info.name for info in game_type(game).scenarios if info.id == scenario), scenario)


def load_game(data: Json) -> Game[Any]:
    """Open a snapshot of either game."""
    setup = data.get("setup") if isinstance(data, dict) else None
    name = setup.get("game") if isinstance(setup, dict) else None
    if name not in NAMES:
        raise BadSave("The saved game is damaged, or is of a game that this release lacks.")
    return snapshot.load(game_type(name), data)


def _part(name: str, module: str) -> Any:
    if name not in NAMES:
        raise unknown("game", name, NAMES)
    return import_module(f"{__name__}.{name}.{module}")
