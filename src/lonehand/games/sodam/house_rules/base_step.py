"""The Revised edition's step of one base width."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="base-step",
    title="One-square step",
    description=(
        "A step of one square costs one action on any ground, so a dwarf can inch through rubble "
        "on single successes."
    ),
    source="Song of Blades and Heroes, Revised edition",
)


@RULE.on(hooks.BASE_STEP)
def allow(settings: Settings, allowed: bool) -> bool:
    return True


hooks.count_uses(RULE, "base-step")
