"""What the dungeon is made of, as immutable records."""

from collections.abc import Mapping
from typing import NamedTuple

from lonehand.engine.errors import unknown

# The squares of a tile, as drawn in text.
FLOOR = "."
WALL = "#"
PILLAR = "O"
RUBBLE = ":"
LOW_WALL = "="
HIGH_GROUND = "^"
SQUARES = {
    FLOOR: "floor",
    WALL: "wall",
    PILLAR: "pillar",
    RUBBLE: "rubble",
    LOW_WALL: "low wall",
    HIGH_GROUND: "higher ground",
}
SOLID = WALL + PILLAR  # these block movement and sight

PREY = ("nearest", "leader", "shooter", "fallen", "weakest")
# What a warband upgrade can give, each a number of times a battle.
BENEFITS = (
    "reroll-activation",
    "reroll-combat",
    "reroll-morale",
    "ignore-turnover",
    "ignore-ambush",
    "survive-kill",
)
GOALS = ("clear", "escape", "break-out", "recovery", "pursuit")
MOST_TILES = 200
TRIUMPH_TILES = 10  # the last rung of a campaign's ladder


class Profile(NamedTuple):
    """`kind` is what Lethal goes by, and `lethal` the kind that this figure is Lethal against."""

    id: str
    name: str
    quality: int
    combat: int
    rules: tuple[str, ...] = ()
    kind: str = "dwarf"
    lethal: str = ""
    points: int = 0
    recruit: int = 0  # the price in Victory Points; 0 if it is not for sale


class Tile(NamedTuple):
    id: str
    name: str
    rows: tuple[str, ...]

    @property
    def size(self) -> str:
        return "large" if len(self.rows) == 8 else "small"


class Map(NamedTuple):
    """Open ground in whole 8 x 8 tiles. The band starts on the first; `goal` holds (x, y)."""

    id: str
    name: str
    rows: tuple[str, ...]
    goal: tuple[tuple[int, int], ...]


class Reaction(NamedTuple):
    """What a figure does when nobody commands it.

    It goes for its `prey` if one is `within` so many moves, and otherwise for the nearest dwarf.
    """

    description: str
    shoots: bool = False
    prey: str = "nearest"
    within: int = 3
    dice: int = 0  # 0 is the usual number
    wakes: int = 0  # it stands still until it sees a dwarf within so many squares; 0 is awake


# The author's three. Only "command" is run by the player, and turns cards.
USUAL_REACTIONS = {
    "melee": Reaction("Closes on the nearest dwarf and fights."),
    "shoot": Reaction(
        "Keeps within Medium but beyond Short of the nearest dwarf, and shoots.", shoots=True
    ),
    "command": Reaction("Is run by the player, as is every friend in his command."),
}
REACTIONS = {name: reaction.description for name, reaction in USUAL_REACTIONS.items()}


class Arrival(NamedTuple):
    """One figure on an encounter card."""

    profile: str
    reaction: str


class Card(NamedTuple):
    """`draw` is how many further cards it draws. A `unique` card is left out of a second deck."""

    id: str
    name: str
    figures: tuple[Arrival, ...] = ()
    copies: int = 1
    draw: int = 0
    unique: bool = False


class Upgrade(NamedTuple):
    """A character's changes his profile; a warband's gives a `benefit`, `uses` times a battle."""

    id: str
    name: str
    scope: str
    description: str
    cost: int
    source: str
    combat: int = 0
    quality: int = 0
    rule: str = ""
    benefit: str = ""
    uses: int = 0


class Scenario(NamedTuple):
    """`goal` picks the rules that decide the battle. `deck` lists a card once for each copy."""

    id: str
    name: str
    description: str
    goal: str
    deck: tuple[str, ...]
    tiles: int = 5
    fixed_tiles: bool = False
    turns_per_tile: int = 0  # 0 is no clock
    leaderless: bool = False
    map: str = ""
    pile: tuple[str, ...] = ()  # cards sure to be in a pursuit's pile
    pile_drawn: int = 0  # and how many join them at random from `deck`


class Content(NamedTuple):
    """Ours with the player's packs laid over it. Each table is by id, and is never changed."""

    costs: Mapping[str, int]  # of the special rules that are played
    profiles: Mapping[str, Profile]
    tiles: Mapping[str, Tile]
    maps: Mapping[str, Map]
    cards: Mapping[str, Card]
    upgrades: Mapping[str, Upgrade]
    scenarios: Mapping[str, Scenario]
    reactions: Mapping[str, Reaction] = USUAL_REACTIONS

    def scenario(self, name: str) -> Scenario:
        if name not in self.scenarios:
            raise unknown("scenario", name, self.scenarios)
        return self.scenarios[name]
