"""Which questions a player need not be shown."""

from collections.abc import Mapping
from typing import Any

from lonehand.games.lotr.steps import Game


def routine(g: Game, preferences: Mapping[str, Any]) -> str | None:
    """Take the responses that nobody would decline."""
    question = g.question
    if question is None or question.kind != "response":
        return None
    for option, use in question.options.items():
        if use is not None and use.ability.obvious:
            return option
    return None
