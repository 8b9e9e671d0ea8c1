"""Separate staging areas, for a quest that parts the players.

The state's own fields hold the acting player's area and no other, so no rule or card can reach
across. The rest wait here, and change places with it when one of their players acts.
"""

from copy import copy
from dataclasses import dataclass, field

from lonehand.engine.questions import Json
from lonehand.engine.steps import frozen
from lonehand.games.lotr.state.card import Card
from lonehand.games.lotr.state.ongoing import LastingEffect, Watch


@dataclass(slots=True)
class Area:
    seats: tuple[int, ...]
    cards: list[Card] = field(default_factory=list)
    effects: list[LastingEffect] = field(default_factory=list)
    watches: list[Watch] = field(default_factory=list)
    delayed: list[tuple[str, str, str]] = field(default_factory=list)
    stage_open: bool = False

    def copy(self) -> "Area":
        lists = (self.effects.copy(), self.watches.copy(), self.delayed.copy())
        return Area(self.seats, [copy(card) for card in self.cards], *lists, self.stage_open)

    def take_in(self, other: "Area") -> None:
        self.seats = tuple(sorted(self.seats + other.seats))
        self.cards += other.cards
        # An effect on the whole game went with every area, and must still count once.
        self.effects += [effect for effect in other.effects if effect not in self.effects]
        self.watches += other.watches
        self.delayed += other.delayed

    def to_json(self) -> Json:
        return {
            "seats": self.seats,
            "cards": [card.to_json() for card in self.cards],
            "effects": list(self.effects),
            "watches": list(self.watches),
            "delayed": list(self.delayed),
            "stage_open": self.stage_open,
        }

    @staticmethod
    def from_json(data: Json) -> "Area":
        return Area(
            tuple(data["seats"]),
            [Card.from_json(card) for card in data["cards"]],
            [LastingEffect(*effect) for effect in data["effects"]],
            [Watch(*watch) for watch in frozen(data["watches"])],
            list(frozen(data["delayed"])),
            bool(data["stage_open"]),
        )


@dataclass(slots=True)
class Apart:
    token: int  # the seat with the first-player token. Each area has a first player of its own
    here: tuple[int, ...]  # the seats of the acting player's area
    elsewhere: list[Area]

    @property
    def groups(self) -> list[tuple[int, ...]]:
        return [self.here, *[area.seats for area in self.elsewhere]]

    def copy(self) -> "Apart":
        return Apart(self.token, self.here, [area.copy() for area in self.elsewhere])

    def to_json(self) -> Json:
        elsewhere = [area.to_json() for area in self.elsewhere]
        return {"token": self.token, "here": self.here, "elsewhere": elsewhere}

    @staticmethod
    def from_json(data: Json) -> "Apart":
        elsewhere = [Area.from_json(area) for area in data["elsewhere"]]
        return Apart(data["token"], tuple(data["here"]), elsewhere)
