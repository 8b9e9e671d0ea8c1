"""A figure: the part of it that no battle changes."""

from typing import NamedTuple

from lonehand.engine.questions import Json
from lonehand.games.sodam.content.records import Profile
from lonehand.games.sodam.skirmish.grid import LONG, MEDIUM, SHORT

DWARVES, GOBLINS = 0, 1
SIDES = ("dwarves", "goblins")
DEAD_QUALITY = 7

_MOVES = {"short-move": SHORT, "long-move": LONG}
_RANGES = {"shooter-short": SHORT, "shooter-medium": MEDIUM, "shooter-long": LONG}
_SIZES = {"big": 1, "huge": 2, "gargantuan": 3}


class Figure(NamedTuple):
    """Figures of one `group` count their losses together. `range` is 0 without Shooter."""

    id: str
    name: str
    profile: Profile
    side: int
    group: int
    reaction: str
    rules: frozenset[str]
    move: int
    range: int
    size: int

    @property
    def most_wounds(self) -> int:
        return DEAD_QUALITY - 1 - self.profile.quality

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "profile": {**self.profile._asdict(), "rules": list(self.profile.rules)},
            "side": SIDES[self.side],
            "group": self.group,
            "reaction": self.reaction,
        }

    @staticmethod
    def from_json(data: Json) -> "Figure":
        profile = Profile(**{**data["profile"], "rules": tuple(data["profile"]["rules"])})
        side = SIDES.index(data["side"])
        return figure_of(profile, data["id"], data["name"], side, data["group"], data["reaction"])


def figure_of(
    profile: Profile,
    id: str = "",
    name: str = "",
    side: int = DWARVES,
    group: int = 0,
    reaction: str = "",
) -> Figure:
    move, reach, size = MEDIUM, 0, 0
    for rule in profile.rules:
        move = _MOVES.get(rule, move)
        reach = max(reach, _RANGES.get(rule, 0))
        size = max(size, _SIZES.get(rule, 0))
    rules = frozenset(profile.rules)
    return Figure(
        id or profile.id,
        name or profile.name,
        profile,
        side,
        group,
        reaction,
        rules,
        move,
        reach,
        size,
    )
