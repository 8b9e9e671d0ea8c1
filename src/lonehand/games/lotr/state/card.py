"""A card on the table."""

from dataclasses import replace
from functools import cache

from lonehand.engine.questions import Json
from lonehand.games.lotr.printed import PRINTED, CardType, Printed
from lonehand.games.lotr.state.seat import NOBODY
from lonehand.games.lotr.state.zones import ENGAGED, Zone

# A card whose face nobody has seen.
FACEDOWN = Printed("facedown", "Shadow card", "shadow-card", CardType.FACEDOWN)
TOKENS = {FACEDOWN.code: FACEDOWN}  # stand-ins that cards define, by code


def printed_of(code: str) -> Printed:
    return PRINTED.get(code) or TOKENS[code]


@cache
def retyped(code: str, card_type: CardType) -> Printed:
    """A card that has lost its printed type and gained another."""
    printed = printed_of(code)
    return printed if printed.type is card_type else replace(printed, type=card_type)


class Card:
    """A card on the table. Its id is never reused, so a card that returns is a new card."""

    __slots__ = (
        "code",
        "committed",
        "controller",
        "damage",
        "exhausted",
        "facedown",
        "host",
        "id",
        "name",
        "owner",
        "printed",
        "progress",
        "resources",
        "ticket",
        "zone",
    )

    def __init__(
        self,
        printed: Printed,
        id: str,
        zone: Zone,
        host: str = "",
        damage: int = 0,
        resources: int = 0,
        progress: int = 0,
        exhausted: bool = False,
        committed: bool = False,
        facedown: bool = False,
        ticket: int = 0,
        owner: int = 0,
        controller: int = 0,
    ) -> None:
        self.printed = printed
        self.code = printed.code
        self.name = printed.name
        self.id = id
        self.zone = zone
        self.host = host  # what it is attached to, guarded by or dealt to
        self.damage = damage
        self.resources = resources
        self.progress = progress
        self.exhausted = exhausted
        self.committed = committed
        self.facedown = facedown  # a known card, turned down and so without text or traits
        self.ticket = ticket  # an unseen card's ticket in its deck
        self.owner = owner  # the seat whose piles a player's card goes to
        # A seat or NOBODY. An encounter card has the player whom it is engaged with, attached to
        # or resolving against.
        self.controller = controller

    @property
    def engaged_with(self) -> int:
        return self.controller if self.zone == ENGAGED else NOBODY

    def to_json(self) -> Json:
        values = {name: getattr(self, name) for name in self.__slots__}
        del values["printed"], values["name"]
        if self.printed is not printed_of(self.code):
            values["type"] = self.printed.type
        return {name: value for name, value in values.items() if value}

    @staticmethod
    def from_json(saved: Json) -> "Card":
        values = dict(saved)
        printed = printed_of(values.pop("code"))
        if "type" in values:
            printed = retyped(printed.code, CardType(values.pop("type")))
        return Card(printed, zone=Zone(values.pop("zone")), **values)

    def __repr__(self) -> str:
        return f"<{self.id} in {self.zone}>"
