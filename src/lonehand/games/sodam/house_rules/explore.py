"""A dungeon that nobody has seen yet."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="explore",
    title="Lay tiles as you reach them",
    description=(
        "Only the start and the halls that open from it are laid. When a dwarf, or the enemy's "
        "commander, first enters a hall, the tiles that open from that one are rolled and laid. "
        "The exit or the marker is found in the last hall. An outdoor map is laid whole."
    ),
    source="Ours",
)


@RULE.on(hooks.LAID_AS_REACHED)
def lay_as_reached(settings: Settings, _: bool) -> bool:
    return True


hooks.count_uses(RULE, "tile-reached")
