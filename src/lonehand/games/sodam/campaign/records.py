"""A campaign as immutable records, and what follows from them."""

from functools import lru_cache
from typing import NamedTuple

from lonehand.engine.campaign import MOST_NOTE as MOST_NOTE
from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import Json
from lonehand.games.sodam.content import read_content
from lonehand.games.sodam.content.records import MOST_TILES, Content
from lonehand.games.sodam.content.records import TRIUMPH_TILES as TRIUMPH_TILES
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.house_rules import RULEBOOK
from lonehand.games.sodam.state import ESCAPED, FLED, GRUESOME, IN_PLAY, KILLED, REMOVED
from lonehand.games.sodam.warband import Member, Warband

FIRST_RUNG = 5
MOST_CHARACTERS = 2

FATES = (IN_PLAY, ESCAPED, FLED, REMOVED, KILLED, GRUESOME)
FIT, HURT, DEAD = HEALTHS = "fit", "hurt", "dead"
RECRUIT, LEADER, UPGRADE, SUCCESSOR = PURCHASES = "recruit", "leader", "upgrade", "successor"


class Pack(NamedTuple):
    name: str
    text: str


class Purchase(NamedTuple):
    """`item` is a profile or an upgrade, and `member` the dwarf who joins or gains by it."""

    kind: str
    item: str = ""
    member: str = ""
    name: str = ""
    cost: int = 0


class Deed(NamedTuple):
    """One dwarf's battle: its `fate` for him, and his `health` after any survival `dice`."""

    member: str
    fate: str = IN_PLAY
    kills: int = 0
    dice: tuple[int, ...] = ()
    health: str = FIT


class Grave(NamedTuple):
    """Where a figure was killed. An enemy's has no `member`."""

    x: int
    y: int
    member: str = ""


class Report(NamedTuple):
    """One battle. It has no `game` if it was fought without the program.

    `purchases` are those made before it, and `remarks` its house rules and circumstances.
    """

    scenario: str
    title: str
    tiles: int
    won: bool
    deeds: tuple[Deed, ...]
    cause: str = ""
    turns: int = 0
    game: str = ""
    date: str = ""
    remarks: tuple[str, ...] = ()
    slain: tuple[tuple[str, int], ...] = ()
    layout: Layout = Layout()
    graves: tuple[Grave, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    note: str = ""

    @property
    def triumph(self) -> bool:
        return self.won and self.tiles >= TRIUMPH_TILES


class Orders(NamedTuple):
    """The choices for one battle. `tile_sets` are the ids of saved sets."""

    scenario: str = "clear"
    rules: tuple[str, ...] = ()
    supply: tuple[str, ...] = ()
    tile_sets: tuple[str, ...] = ()


class Campaign(NamedTuple):
    """`camp` is the band as the last battle left it, and `band` that with `purchases` made.

    `rules` are the house rules that act between battles. `battle` is the game being fought.
    """

    seed: int
    camp: Warband
    band: Warband
    rules: tuple[str, ...] = ()
    packs: tuple[Pack, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    reports: tuple[Report, ...] = ()
    dead: tuple[Member, ...] = ()
    orders: Orders = Orders()
    battle: str = ""
    retired: bool = False

    @property
    def game_name(self) -> str:
        return "sodam"

    @property
    def content(self) -> Content:
        return content_with(self.packs)

    @property
    def house_rules(self) -> ActiveRules:
        return RULEBOOK.resolve(self.rules)

    @property
    def wins(self) -> int:
        return sum(report.won for report in self.reports)

    @property
    def victory_points(self) -> int:
        earlier = [purchase for report in self.reports for purchase in report.purchases]
        return self.wins - sum(purchase.cost for purchase in (*earlier, *self.purchases))

    @property
    def rung(self) -> int:
        """The ladder: how many tiles the next dungeon has."""
        return min(FIRST_RUNG + self.wins, MOST_TILES)

    @property
    def triumph(self) -> bool:
        return any(report.triumph for report in self.reports)

    @property
    def over(self) -> bool:
        return self.retired or not self.band.members

    @property
    def everyone(self) -> dict[str, Member]:
        """The living and the dead, by id."""
        return {member.id: member for member in (*self.band.members, *self.dead)}

    @property
    def hurt(self) -> set[str]:
        deeds = self.reports[-1].deeds if self.reports else ()
        return {deed.member for deed in deeds if deed.health == HURT}

    def check_in_camp(self) -> None:
        if not self.band.members:
            raise BadInput("No dwarf lives, so the campaign is over.")
        if self.retired:
            raise BadInput("The band has retired.")
        if self.battle:
            raise BadInput("The band is in the middle of a battle. Finish that first.")


@lru_cache(maxsize=8)
def content_with(packs: tuple[Pack, ...]) -> Content:
    return read_content(packs_json(packs))


def packs_json(packs: tuple[Pack, ...]) -> list[Json]:
    return [pack._asdict() for pack in packs]


def is_leader(member: Member) -> bool:
    return "leader" in member.profile.rules
