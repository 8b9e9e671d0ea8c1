"""The quests: their stages and encounter sets."""

import tomllib
from importlib.resources import files
from typing import NamedTuple

from lonehand.games.lotr.printed import PRINTED, Printed


class Scenario(NamedTuple):
    id: str
    name: str
    goal: str
    stages: tuple[tuple[str, ...], ...]  # a stage with several cards takes one at random
    encounter_cards: tuple[Printed, ...]


def _read() -> dict[str, Scenario]:
    table = files(__package__).joinpath("scenarios.toml").read_text(encoding="utf-8")
    return {
        id: Scenario(
            id,
            row["name"],
            row["goal"],
            tuple(map(tuple, row["stages"])),
            tuple(
                card
                for card in PRINTED.values()
                if card.encounter_set in row["sets"] and card.type != "quest"
            ),
        )
        for id, row in tomllib.loads(table).items()
    }


SCENARIOS = _read()
