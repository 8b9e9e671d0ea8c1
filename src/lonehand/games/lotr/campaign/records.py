"""A campaign as immutable records, and what follows from them."""

from collections.abc import Iterable
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.carried import Earned, Wound
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.printed import PRINTED


class Part(NamedTuple):
    scenario: str
    card: str  # the code of its campaign card


class Path(NamedTuple):
    name: str
    description: str
    parts: tuple[Part, ...]


PASSAGE = Part("passage-through-mirkwood", "01129")
ANDUIN = Part("journey-along-the-anduin", "01130")
DOL_GULDUR = Part("escape-from-dol-guldur", "01131")
OATH = Part("the-oath", "41050")
CAVES = Part("the-caves-of-nibin-dum", "41051")

PATHS = {
    "mirkwood-paths": Path(
        "Mirkwood Paths",
        "The three Core Set quests with Mendor, then the two of The Dark of Mirkwood.",
        (PASSAGE, ANDUIN, DOL_GULDUR, OATH, CAVES),
    ),
    "core": Path(
        "The Revised Core campaign",
        "Only the three Core Set quests, from Mirkwood to Dol Guldur.",
        (PASSAGE, ANDUIN, DOL_GULDUR),
    ),
    "dark-of-mirkwood": Path(
        "The Dark of Mirkwood",
        "Only The Oath and The Caves of Nibin-Dûm, on a fresh log.",
        (OATH, CAVES),
    ),
}


def titles(codes: Iterable[str]) -> list[str]:
    """The log goes by names: every version of a hero is that hero."""
    return [PRINTED[code].name for code in codes]


class Player(NamedTuple):
    """One seat's choices. `deck` has the heroes who set out; `source` is its saved list's id."""

    deck: DeckList
    source: str = ""
    bot: bool = False
    healed: tuple[str, ...] = ()  # heroes, in expert mode
    left_out: tuple[str, ...] = ()  # boons


class Orders(NamedTuple):
    """The choices for one quest."""

    players: tuple[Player, ...] = ()
    rules: tuple[str, ...] = ()
    supply: tuple[str, ...] = ()


class Log(NamedTuple):
    """The campaign log. It is blank until a quest is won.

    A fallen hero stays in their party until another takes the place. `penalty` is everyone's, and
    `healing` what each player has added to their own.
    """

    parties: tuple[tuple[str, ...], ...] = ()
    fallen: tuple[str, ...] = ()
    pool: tuple[Earned, ...] = ()
    penalty: int = 0
    healing: tuple[int, ...] = ()
    wounds: tuple[Wound, ...] = ()
    prisoner: str = ""
    legacy: tuple[str, ...] = ()  # boons that are promised to the next campaign

    @property
    def threat(self) -> tuple[int, ...]:
        """What each player adds to their starting threat."""
        return tuple(self.penalty + own for own in self.healing)

    def has_fallen(self, code: str) -> bool:
        return PRINTED[code].name in titles(self.fallen)

    def damage_on(self, hero: str) -> int:
        name = PRINTED[hero].name
        return sum(wound.damage for wound in self.wounds if PRINTED[wound.hero].name == name)

    def borne_by(self, hero: str) -> list[str]:
        name = PRINTED[hero].name
        return [card.code for card in self.pool if card.hero and PRINTED[card.hero].name == name]


class Company(NamedTuple):
    """One seat in a report. `penalty` is what the campaign added to its starting threat."""

    deck: str
    heroes: tuple[str, ...]
    bot: bool = False
    penalty: int = 0


class Report(NamedTuple):
    """One try at a quest. `log` is what a win left; a defeat leaves nothing."""

    scenario: str
    title: str
    won: bool
    companies: tuple[Company, ...]
    cause: str = ""
    rounds: int = 0
    score: int = 0
    game: str = ""
    date: str = ""
    remarks: tuple[str, ...] = ()
    log: Log = Log()
    note: str = ""


class Campaign(NamedTuple):
    """`legacy` has the boons that an earlier campaign left it. `battle` is the game in progress."""

    seed: int
    path: str
    expert: bool = False
    legacy: tuple[str, ...] = ()
    reports: tuple[Report, ...] = ()
    orders: Orders = Orders()
    battle: str = ""
    retired: bool = False

    @property
    def game_name(self) -> str:
        return "lotr"

    @property
    def parts(self) -> tuple[Part, ...]:
        return PATHS[self.path].parts

    @property
    def victories(self) -> list[Report]:
        return [report for report in self.reports if report.won]

    @property
    def log(self) -> Log:
        return self.victories[-1].log if self.victories else Log()

    @property
    def score(self) -> int:
        return sum(report.score for report in self.victories)

    @property
    def complete(self) -> bool:
        return len(self.victories) == len(self.parts)

    @property
    def over(self) -> bool:
        return self.retired or self.complete

    @property
    def next_part(self) -> Part:
        return self.parts[len(self.victories)]

    def check_in_camp(self) -> None:
        if self.complete:
            raise BadInput("The last quest is won, so the campaign is over.")
        if self.retired:
            raise BadInput("The company has retired.")
        if self.battle:
            raise BadInput("The company is in the middle of a quest. Finish that first.")
