"""The first rulebook's basic game."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.lotr import hooks
from lonehand.games.lotr.steps import Game

NO_SHADOWS = HouseRule(
    game="lotr",
    name="no-shadows",
    title="No shadow cards",
    description="Enemies are dealt no shadow cards, so that an attack holds no surprise.",
    source="Fantasy Flight Games, 2011 rulebook, the basic game",
)


@NO_SHADOWS.on(hooks.DEALS_SHADOWS)
def deal_none(settings: Settings, _: bool, g: Game) -> bool:
    g.used(NO_SHADOWS.name)
    return False
