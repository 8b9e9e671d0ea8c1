"""Casualties may recover between the battles of a campaign."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="survival-roll",
    title="Survival roll",
    description=(
        "In a campaign, a dwarf who was killed, but not gruesomely, rolls three Quality dice "
        "after the battle. Three successes bring him back fit, and two with Quality one worse for "
        "a battle. With this off the dead stay dead."
    ),
    source="Song of Blades and Heroes campaign rules, as remembered",
)


@RULE.on(hooks.SURVIVAL_DICE)
def three_dice(settings: Settings, usual: int) -> int:
    return 3
