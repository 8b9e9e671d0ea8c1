"""When a rule raises an error: the file that reproduces it, and its replay."""

import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lonehand import __version__
from lonehand.engine import holding, snapshot
from lonehand.engine.errors import BadInput
from lonehand.engine.events import SupplyChanged
from lonehand.engine.game import Game
from lonehand.engine.questions import Json
from lonehand.games import load_game
from lonehand.store.advancing import run_to_stop
from lonehand.store.saved_game import position_json

FORMAT = "lonehand-fault"


class NotedAnswers(list[tuple[str, str]]):
    """Stands in for `Game.answers`, which is cleared step by step, and keeps every option given."""

    def __init__(self, answers: Iterable[tuple[str, str]]) -> None:
        super().__init__(answers)
        self.given: list[str] = []

    def append(self, answer: tuple[str, str]) -> None:
        super().append(answer)
        self.given.append(answer[1])


def report(before: Json, preferences: Json, action: Json, error: Exception) -> Json:
    """`action` holds the `options` given, and any `correction` or new `supply` ahead of them."""
    # File names alone: the player may post this file, and their folders are their own business.
    frames = [
        f"{Path(frame.filename).name}:{frame.lineno} in {frame.name}"
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    return {
        "format": FORMAT,
        "release": __version__,
        "error": f"{type(error).__name__}: {error}",
        "traceback": frames,
        "preferences": preferences,
        **action,
        "snapshot": before,
    }


def change_supply(game: Game[Any], kinds: Iterable[str]) -> None:
    """Change which kinds of chance the player supplies. Answers given so far still stand."""
    game.setup = game.setup._replace(table=tuple(kinds))
    described = game.type.chance_kinds
    game.emit(SupplyChanged(tuple([described.get(kind, kind) for kind in game.setup.table])))
    game.play(lambda game, question: None)


def replay(fault: Any) -> Game[Any]:
    """Do again what failed. While the fault is there, this raises the rule's own error."""
    shape = {"options": list, "preferences": dict, "correction": dict | None, "supply": list | None}
    if not (
        isinstance(fault, dict)
        and fault.get("format") == FORMAT
        and all(isinstance(fault.get(key), kind) for key, kind in shape.items())
    ):
        raise BadInput("This is not a Lonehand fault file.")
    game = load_game(fault.get("snapshot", {}))
    if fault.get("correction") is not None:
        holding.correct(game, fault["correction"], fault.get("hold") is True)
    if fault.get("supply") is not None:
        change_supply(game, fault["supply"])
    for option in fault["options"]:
        game.answer(str(option))
    run_to_stop(game, fault["preferences"])
    position_json(snapshot.load(game.type, snapshot.save(game)))
    return game
