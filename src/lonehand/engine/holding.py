"""Keeping a game where it is while a player makes several corrections.

A correction can take away the open question: with the last enemy gone, combat ends. A held game
waits just short of that, so that the next correction can put another enemy there.
"""

from collections.abc import Mapping
from typing import Any

from lonehand.engine.game import Game
from lonehand.engine.steps import planned

PROMPT = "The game waits while you correct it"


def wait_for_corrections(g: Game[Any]) -> None:
    g.wait(PROMPT)


_HOLD = planned(wait_for_corrections)


def is_held(game: Game[Any]) -> bool:
    return _HOLD in game.stack


def correct(game: Game[Any], change: Mapping[str, Any], hold: bool = False) -> None:
    """Apply a correction. With `hold`, the game waits rather than leave the step that it is at."""
    if hold and game.question is not None and not is_held(game):
        game.stack.append(_HOLD)
    game.type.correct(game, change)
    if game.stack[-1:] == [_HOLD] and _would_stay(game):
        _release(game)


def _release(game: Game[Any]) -> None:
    game.stack.pop()
    game.ask_again()


def _would_stay(game: Game[Any]) -> bool:
    twin = game.copy()
    _release(twin)
    return twin.stack == game.stack[:-1] and not twin.events
