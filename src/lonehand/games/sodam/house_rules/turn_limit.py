"""A clock for any scenario."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="turn-limit",
    title="Turn limit",
    description=(
        "The battle is lost when this many turns for each large tile have passed. With this off, "
        "escape and recovery allow four and the others have no clock."
    ),
    source="The campaign's author, after the first game",
    settings=(
        Setting("per_tile", 4.0, "Turns for each large tile; 0 is no clock. 3.5 is allowed", 0, 50),
    ),
)


@RULE.on(hooks.TURNS_PER_TILE)
def clock(settings: Settings, usual: float) -> float:
    return float(settings["per_tile"])


hooks.count_uses(RULE, "out-of-time")
