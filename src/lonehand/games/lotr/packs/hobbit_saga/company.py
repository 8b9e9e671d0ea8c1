"""What the Dwarves of both boxes share."""

from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.groups import dwarves_with

FULL_COMPANY = 5


def in_full_company(g: Game, this: Card, _: object = None) -> bool:
    """Whether the controller of `this` has five Dwarves or more."""
    return dwarves_with(g, this) >= FULL_COMPANY
