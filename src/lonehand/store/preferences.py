"""Choices that are no part of any game: the packs that a player owns, and the last set-ups."""

from pydantic import TypeAdapter

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json

KIND = "preferences"
OWNED_PACKS = "owned-packs"
LAST_SETUP = "setup-"  # and the game's name

_LISTS_OF_WORDS = TypeAdapter(dict[str, list[str]])


def check(id: str, body: Json) -> None:
    if id == OWNED_PACKS or id.startswith(LAST_SETUP):
        _LISTS_OF_WORDS.validate_python(body)
    if id == OWNED_PACKS and "packs" not in body:
        raise BadInput("It is damaged: it lists no packs.")
