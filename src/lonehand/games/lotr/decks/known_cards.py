"""Every published player card, so that one we do not play is named and never taken for ours."""

import csv
import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from lonehand.games.lotr.printed import PACKS, PRINTED, PRODUCTS, slug

_CORE = PACKS["core"]
# What else players write for a pack, or for several.
_PACK_ALIASES = {
    "Revised Core Set": {_CORE, "Revised Core Set (Campaign Only)"},
    "Revised Core": {_CORE},
    "RevCore": {_CORE},
    **{
        product.rpartition(" and ")[2]: {pack for pack in PRODUCTS if PRODUCTS[pack] == product}
        for product in PRODUCTS.values()
    },
}
MESSENGER_OF_THE_KING = "22134"
# RingsDB lists an ally whom that contract makes a hero as a card of its own.
MESSENGER_MARK, _MESSENGER_PREFIX = "(MotK)", "99"
_FAN_MADE = "ALeP - "
_SAGA_SPHERES = ("baggins", "fellowship")
_LEFT_OUT = {"21072": "the numbers on his Gollum side are not known to us"}
_ARTICLES = ("a", "an", "the")
SMALL_WORDS = (*_ARTICLES, "and", "at", "for", "from", "in", "of", "on", "to")
_SHORTEST_PART = 4


class KnownCard(NamedTuple):
    """A card's first printing. `packs` and `octgn_ids` go on to those of its reprints."""

    code: str
    name: str
    type: str
    sphere: str
    threat_cost: int
    packs: list[str]
    octgn_ids: list[str]

    @property
    def played(self) -> bool:
        return not self.refusal

    @property
    def deck_code(self) -> str:
        """The code that a deck holds it by: for a Messenger of the King hero, the ally's."""
        is_messenger = self.name.startswith(MESSENGER_MARK)
        return self.code.removeprefix(_MESSENGER_PREFIX) if is_messenger else self.code

    @property
    def refusal(self) -> str:
        """Why no deck may hold it, or nothing."""
        if self.packs[0].startswith(_FAN_MADE):
            return "it is fan-made"
        if self.sphere in _SAGA_SPHERES:
            return f"{self.sphere.title()} cards are only for their own saga's quests"
        if self.type == "treasure":
            return "it is a campaign card, which is earned in play and never listed in a deck"
        if self.deck_code in _LEFT_OUT:
            return _LEFT_OUT[self.deck_code]
        return "" if self.deck_code in PRINTED else "its text is not implemented"


class Index(NamedTuple):
    by_code: dict[str, KnownCard]
    by_octgn_id: dict[str, KnownCard]
    # These two are keyed by `fold`.
    by_name: dict[str, list[KnownCard]]
    packs: dict[str, set[str]]


def fold(name: str) -> str:
    """A name without case, accents, punctuation or a leading article."""
    words = words_of(name)
    return "".join(words[1:] if len(words) > 1 and words[0] in _ARTICLES else words)


def words_of(name: str) -> list[str]:
    return slug(name.replace("&", " and ")).split("-")


def unfolded(text: str) -> str:
    """The letters of other scripts, which `fold` leaves out."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text) if c.isalpha() and not c.isascii()
    )


def may_mean_pack(written: str, pack: str) -> bool:
    """Players make up initials ("THFG", "AJtR"), or write a part of the name ("Rhosgobel")."""
    word, words = fold(written), words_of(pack.removeprefix(_FAN_MADE))
    bare = words[1:] if words[0] in _ARTICLES else words
    spellings = (bare, [each for each in bare if each not in SMALL_WORDS])
    initials = {"".join(each[0] for each in spelling) for spelling in spellings}
    if len(word) > 1 and {word, word.removeprefix("t"), word.removeprefix("a")} & initials:
        return True
    part = "-".join(words_of(written))
    return len(word) >= _SHORTEST_PART and f"-{part}-" in f"-{'-'.join(words)}-"


def named(name: str) -> list[KnownCard]:
    """The different cards that bear a name, oldest first."""
    return index().by_name.get(fold(name), [])


def as_messenger(ally: KnownCard) -> KnownCard | None:
    """The hero that Messenger of the King makes of an ally, if it can."""
    return index().by_code.get(_MESSENGER_PREFIX + ally.code)


@cache
def index() -> Index:
    pack_names = {row["code"]: row["name"] for row in _rows("known_packs.csv")}
    by_code: dict[str, KnownCard] = {}
    by_name: dict[str, list[KnownCard]] = defaultdict(list)
    for row in sorted(_rows("known_cards.csv"), key=lambda row: bool(row["reprint_of"])):
        if row["reprint_of"]:
            card = by_code[row["reprint_of"]]
        else:
            threat_cost = int(row["threat_cost"] or 0)
            card = KnownCard(
                row["code"], row["name"], row["type"], row["sphere"], threat_cost, [], []
            )
            by_name[fold(card.name)].append(card)
        card.packs.append(pack_names[row["pack"]])
        card.octgn_ids.extend(row["octgn_ids"].split())
        by_code[row["code"]] = card
    for card in by_code.values():
        if card.deck_code != card.code and card.deck_code in by_code:
            card.packs.extend(by_code[card.deck_code].packs)

    packs: dict[str, set[str]] = defaultdict(set)
    for code, name in pack_names.items():
        for spelling in (code, name, name.removeprefix(_FAN_MADE)):
            packs[fold(spelling)].add(name)
    for alias, names in _PACK_ALIASES.items():
        packs[fold(alias)] |= names
    by_octgn_id = {each: card for card in by_code.values() for each in card.octgn_ids}
    return Index(by_code, by_octgn_id, dict(by_name), dict(packs))


def _rows(table: str) -> list[dict[str, str]]:
    text = files(__package__).joinpath(table).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))
