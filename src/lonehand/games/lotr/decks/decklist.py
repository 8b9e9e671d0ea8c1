"""A deck, as card codes."""

from collections.abc import Mapping
from typing import NamedTuple

from lonehand.engine.questions import Json
from lonehand.games.lotr.rules.parties import deck_cards


class DeckList(NamedTuple):
    """`cards` maps each code to its copies, in order of code, and leaves the heroes out."""

    name: str
    heroes: tuple[str, ...]
    cards: Mapping[str, int]

    @property
    def size(self) -> int:
        """Without the contract and the cards with the Encounter keyword."""
        return sum(deck_cards(self.cards).values())

    def to_json(self) -> Json:
        return {"name": self.name, "heroes": list(self.heroes), "cards": dict(self.cards)}
