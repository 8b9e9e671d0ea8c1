"""The other reading of one card to a tile."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.dungeon.layout import Layout

RULE = HouseRule(
    game="sodam",
    name="small-tile-cards",
    title="Cards on small tiles",
    description=(
        "The small tiles that close the dungeon are dealt encounter cards too, exits apart. The "
        "clock still counts large tiles only."
    ),
    source="A reading of the campaign's rules post",
)


@RULE.on(hooks.TILES_WITH_CARDS)
def add_small_tiles(settings: Settings, tiles: list[int], layout: Layout) -> list[int]:
    closing = [index for index, tile in enumerate(layout.tiles) if tile.role == "cap"]
    return tiles + [index for index in closing if index not in layout.exits]


hooks.count_uses(RULE, "small-tile-card")
