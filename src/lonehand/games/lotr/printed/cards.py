"""What is printed on each card, read from the packs' tables."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

from lonehand.games.lotr.printed.terms import PLAYER_TYPES, CardType, Sphere, Trait

# Each pack's table and name. A new pack goes last, so that no card's id changes.
PACKS = {
    "core": "Core Set",
    "hunt_for_gollum": "The Hunt for Gollum",
    "carrock": "Conflict at the Carrock",
    "rhosgobel": "A Journey to Rhosgobel",
    "emyn_muil": "The Hills of Emyn Muil",
    "dead_marshes": "The Dead Marshes",
    "return_to_mirkwood": "Return to Mirkwood",
}
# Two cards that never meet their earlier namesakes, and whose ids are in saves.
_SHARING_AN_ID = ("02071", "02130")


@dataclass(frozen=True, slots=True, eq=False)
class Printed:
    """A number that the card lacks, or prints as X, is 0. A hero's `cost` is its threat cost."""

    code: str
    name: str
    slug: str  # its id in options
    type: CardType
    pack: str = ""
    sphere: Sphere = Sphere.NONE
    encounter_set: str = ""
    unique: bool = False
    x_cost: bool = False
    cost: int = 0
    engagement: int = 0
    threat: int = 0
    willpower: int = 0
    attack: int = 0
    defence: int = 0
    hit_points: int = 0
    quest_points: int = 0
    victory: int = 0
    escape: int = 0
    doomed: int = 0
    traits: tuple[Trait, ...] = ()
    keywords: tuple[str, ...] = ()
    copies: int = 0
    easy_copies: int = 0


def slug(name: str) -> str:
    """A name as it appears in option ids: "Éowyn" becomes "eowyn"."""
    letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))


def _new_id(code: str, name: str, taken: set[str]) -> str:
    """The first card of a name goes by that name, and a later one adds its code."""
    plain = slug(name)
    card_id = f"{plain}-{code}" if plain in taken and code not in _SHARING_AN_ID else plain
    taken.add(plain)
    return card_id


def _read(folder: str, taken: set[str]) -> Iterator[Printed]:
    table = files(__package__).joinpath("tables", f"{folder}.csv").read_text(encoding="utf-8")
    for row in csv.DictReader(table.splitlines()):
        number = {column: int(text) if text.isdigit() else 0 for column, text in row.items()}
        for_player = row["type"] in PLAYER_TYPES
        doomed = re.search(r"Doomed (\d+)", row["keywords"])
        yield Printed(
            code=row["code"],
            name=row["name"],
            slug=_new_id(row["code"], row["name"], taken),
            type=CardType(row["type"]),
            pack=PACKS[folder],
            sphere=Sphere(row["group"] if for_player else ""),
            encounter_set="" if for_player else row["group"],
            unique=row["unique"] == "yes",
            x_cost=row["cost"] == "X",
            cost=number["cost"],
            engagement=number["engagement"],
            threat=number["threat"],
            willpower=number["willpower"],
            attack=number["attack"],
            defence=number["defence"],
            hit_points=number["hit_points"],
            quest_points=number["quest_points"],
            victory=number["victory"],
            escape=number["escape"],
            doomed=int(doomed[1]) if doomed else 0,
            traits=tuple(map(Trait, filter(None, row["traits"].split(";")))),
            keywords=tuple(filter(None, row["keywords"].split(";"))),
            copies=number["copies"],
            easy_copies=number["easy_copies"],
        )


def _read_all() -> dict[str, Printed]:
    taken: set[str] = set()
    return {card.code: card for pack in PACKS for card in _read(pack, taken)}


PRINTED = _read_all()
