"""The quests: their stages and encounter sets."""

import tomllib
from importlib.resources import files
from typing import Any, NamedTuple

from lonehand.games.lotr.printed import PRINTED, PRODUCTS, Printed


class Scenario(NamedTuple):
    id: str
    name: str
    goal: str
    stages: tuple[tuple[str, ...], ...]  # a stage with several cards takes one at random
    encounter_cards: tuple[Printed, ...]
    asks: str = ""  # of a deck
    region: str = ""
    bars: tuple[str, ...] = ()  # titles that no hero may have, and that are taken out of decks
    bars_heroes: tuple[str, ...] = ()  # titles that the quest's own characters have

    @property
    def pack(self) -> str:
        return PRINTED[self.stages[0][0]].pack

    @property
    def product(self) -> str:
        return PRODUCTS[self.pack]


def _scenario(id: str, row: dict[str, Any]) -> Scenario:
    cards = [card for card in PRINTED.values() if card.encounter_set in row["sets"]]
    return Scenario(
        id,
        row["name"],
        row["goal"],
        tuple(map(tuple, row["stages"])),
        tuple(card for card in cards if card.type != "quest"),
        row["asks"],
        row["region"],
        bars=tuple(row.get("bars", ())),
        bars_heroes=tuple(row.get("bars_heroes", ())),
    )


def _read() -> dict[str, Scenario]:
    quests = [
        _scenario(id, row)
        for table in files(__package__).joinpath("printed", "quests").iterdir()
        for id, row in tomllib.loads(table.read_text(encoding="utf-8")).items()
    ]
    # A pack's own quests keep the order of their table.
    quests.sort(key=lambda quest: list(PRODUCTS).index(quest.pack))
    return {quest.id: quest for quest in quests}


SCENARIOS = _read()
