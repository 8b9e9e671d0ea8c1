"""Losses are replaced for nothing between the battles of a campaign."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="free-refill",
    title="Free refill",
    description=(
        "In a campaign, recruits cost no Victory Points while the band stays within this many "
        "points."
    ),
    source="Inferred from the campaign's fourth game",
    settings=(Setting("points", 300, "The size to which the band is refilled", 1, 2000),),
)


@RULE.on(hooks.REFILL_POINTS)
def budget(settings: Settings, usual: int) -> int:
    return int(settings["points"])
