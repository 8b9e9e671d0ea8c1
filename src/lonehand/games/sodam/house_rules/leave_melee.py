"""What it costs to leave melee, on which the editions disagree."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="leave-melee",
    title="Cheaper leaving of melee",
    description=(
        "Sets the actions that a move out of melee takes. With this off it takes two, as on the "
        "older reference sheets. Free hacks are made either way."
    ),
    source="A reading of the Revised edition",
    settings=(Setting("actions", 1, "The actions that it takes", 1, 2),),
)


@RULE.on(hooks.LEAVING_COST)
def cost(settings: Settings, usual: int) -> int:
    return int(settings["actions"])


hooks.count_uses(RULE, "leave-melee")
