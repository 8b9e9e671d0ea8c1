"""What is printed on each card, read from the packs' tables."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from importlib.resources import files

from lonehand.games.lotr.printed.terms import PLAYER_TYPES, CardType, Keyword, Sphere, Trait

_FOLDER = files(__package__)


def _rows(*path: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_FOLDER.joinpath(*path).read_text(encoding="utf-8").splitlines()))


# Each pack's name by its id, and the product that it belongs to by its name.
PACKS = {row["id"]: row["name"] for row in _rows("packs.csv")}
PRODUCTS = {row["name"]: row["product"] for row in _rows("packs.csv")}
# A table has a folder of the same name under `packs`.
TABLES = sorted(table.name.removesuffix(".csv") for table in _FOLDER.joinpath("tables").iterdir())


@dataclass(frozen=True, slots=True, eq=False)
class Printed:
    """A number that the card lacks, or prints as X, is 0. A hero's `cost` is its threat cost."""

    code: str
    name: str
    slug: str  # its id in options: its name, and its code too if an earlier card has that name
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
    _: KW_ONLY
    secrecy: int = 0
    deck_limit: int = 3
    earned_as: str = ""  # "boon" or "burden", for a card that only a campaign gives
    front: str = ""  # for the second side of a card, the code of the first

    def amount(self, keyword: Keyword) -> int:
        """The number printed after a keyword, as in "Archery 2"."""
        return _value_of(keyword, ";".join(self.keywords))


def slug(name: str) -> str:
    """A name as it appears in option ids: "Éowyn" becomes "eowyn"."""
    letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))


def _value_of(keyword: str, keywords: str) -> int:
    found = re.search(rf"{keyword} (\d+)", keywords)
    return int(found[1]) if found else 0


def _read(table: str) -> Iterator[Printed]:
    for row in _rows("tables", f"{table}.csv"):
        # A table leaves out the columns that none of its cards has.
        number = Counter({column: int(text) for column, text in row.items() if text.isdigit()})
        for_player = row["type"] in PLAYER_TYPES
        yield Printed(
            code=row["code"],
            name=row["name"],
            slug=row.get("id") or slug(row["name"]),
            type=CardType(row["type"]),
            pack=PACKS[row.get("pack", table)],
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
            doomed=_value_of("Doomed", row["keywords"]),
            secrecy=_value_of("Secrecy", row["keywords"]),
            deck_limit=number.get("deck_limit", 3),
            earned_as=row.get("earned_as", ""),
            traits=tuple(map(Trait, filter(None, row["traits"].split(";")))),
            keywords=tuple(filter(None, row["keywords"].split(";"))),
            copies=number["copies"],
            easy_copies=number["easy_copies"],
        )


def _read_all() -> dict[str, Printed]:
    cards = [card for table in TABLES for card in _read(table)]
    return {card.code: card for card in sorted(cards, key=lambda card: card.code)}


PRINTED = _read_all()
