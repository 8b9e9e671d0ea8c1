"""What a campaign carries into one quest. A set-up holds it as its `campaign` option."""

from typing import NamedTuple

from lonehand.engine.fields import Fields
from lonehand.engine.setup import Setup
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, CardType, Keyword

OPTION = "campaign"
MOST_CARDS = 100
MOST_POINTS = 1000  # of threat or of damage
NO_SEAT = -1

_CAMPAIGN_CARDS = [code for code, card in PRINTED.items() if card.type is CardType.CAMPAIGN]
BOONS_AND_BURDENS = [code for code, card in PRINTED.items() if card.earned_as]
# A contract can make a hero of an ally.
CHARACTERS = frozenset(code for code, card in PRINTED.items() if card.type in (HERO, ALLY))


class Earned(NamedTuple):
    """A card of the campaign pool: a `seat`'s own, bound to a `hero`, or the whole table's."""

    code: str
    seat: int = NO_SEAT
    hero: str = ""
    spent: bool = False  # its once-a-campaign ability

    @property
    def goes_in_a_deck(self) -> bool:
        printed = PRINTED[self.code]
        return bool(printed.sphere) and Keyword.PERMANENT not in printed.keywords


class Wound(NamedTuple):
    hero: str
    damage: int


class Carried(NamedTuple):
    """`card` is the quest's campaign card, and `threat` each seat's penalty."""

    card: str
    threat: tuple[int, ...]
    pool: tuple[Earned, ...] = ()
    wounds: tuple[Wound, ...] = ()
    prisoner: str = ""


def carried_into(setup: Setup) -> Carried | None:
    """Of a completed set-up, which has been checked."""
    if not (data := setup.options.get(OPTION)):
        return None
    pool = tuple(Earned(**each) for each in data["pool"])
    wounds = tuple(Wound(**each) for each in data["wounds"])
    return Carried(data["card"], tuple(data["threat"]), pool, wounds, data["prisoner"])


def read_carried(data: object, seats: int) -> Carried:
    table = Fields("", OPTION, data)
    card = table.choice("card", "campaign card", _CAMPAIGN_CARDS)
    threat = read_points(table, "threat", seats)
    return Carried(card, threat, read_pool(table, seats), read_wounds(table), read_prisoner(table))


def read_points(table: Fields, key: str, seats: int) -> tuple[int, ...]:
    points = table.list_of(int, key)
    if len(points) != seats or not all(0 <= each <= MOST_POINTS for each in points):
        raise table.mistake(key, f"Expected a number from 0 to {MOST_POINTS} for each player.")
    return points


def read_pool(table: Fields, seats: int) -> tuple[Earned, ...]:
    return tuple(_earned(entry, seats) for entry in table.tables("pool", MOST_CARDS))


def _earned(entry: Fields, seats: int) -> Earned:
    earned = Earned(entry.choice("code", "boon or burden", BOONS_AND_BURDENS))
    if earned.goes_in_a_deck:
        return earned._replace(seat=entry.number("seat", 0, seats - 1), spent=entry.flag("spent"))
    if Keyword.PERMANENT in PRINTED[earned.code].keywords:
        return earned._replace(hero=entry.choice("hero", "hero", CHARACTERS))
    return earned


def read_wounds(table: Fields) -> tuple[Wound, ...]:
    return tuple(
        Wound(entry.choice("hero", "hero", CHARACTERS), entry.number("damage", 1, MOST_POINTS))
        for entry in table.tables("wounds", MOST_CARDS)
    )


def read_prisoner(table: Fields) -> str:
    return table.choice("prisoner", "hero", CHARACTERS, "")
