"""What `import lonehand` offers."""

import json
from collections.abc import Iterable
from numbers import Integral
from typing import Any

from lonehand.engine import luck, snapshot
from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.game import Game
from lonehand.engine.house_rules import HouseRule, Rulebook, Setting
from lonehand.engine.setup import Setup
from lonehand.games import game_type, load_game

__all__ = ["BadInput", "Game", "HouseRule", "Setting", "house_rules", "load", "save", "start"]


def start(
    game: str,
    scenario: str = "",
    *,
    rules: Iterable[str] = (),
    seed: int | None = None,
    table: bool | Iterable[str] = False,
    **options: Any,
) -> Game[Any]:
    """A new game of "lotr" or "sodam", at its first question.

    `rules` are written as on the command line. `table` is True, or the kinds of chance that the
    caller supplies. `options` are the game's own, such as `deck`, `partners` or `tiles`.
    """
    chosen = game_type(game)
    if options.get("bot_seats"):
        raise BadInput("Only a saved game takes `bot_seats`. Here you answer for every seat.")
    if isinstance(table, bool):
        table = chosen.chance_kinds if table else ()
    seed = luck.fresh_seed() if seed is None else seed
    if not isinstance(seed, Integral):  # a save holds an integer, so its luck would differ
        raise BadInput(f"The seed must be a whole number, not {seed!r}.")
    return chosen.start(Setup(game, scenario, _words(rules), int(seed), _words(table), options))


def save(game: Game[Any]) -> str:
    """The position as JSON text. It holds the seed and the hidden cards, but not the log."""
    return json.dumps(snapshot.save(game))


def load(text: str | bytes) -> Game[Any]:
    """The game that `save` wrote, at the same question."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadSave(f"The saved game is not readable JSON ({error}).") from None
    return load_game(data)


def house_rules(game: str) -> Rulebook:
    """A game's house-rule records: iterate over them, look one up by name, or `add` your own."""
    return game_type(game).rulebook


def _words(given: Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)
