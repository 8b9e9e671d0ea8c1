"""The Revised edition's option to press a recoiling enemy."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="follow-up",
    title="Follow up",
    description=(
        "The winner of a melee may step into the square from which the loser recoils, unless "
        "another standing enemy holds him. Goblins run by their card always do, archers apart."
    ),
    source="Song of Blades and Heroes, Revised edition",
)


@RULE.on(hooks.FOLLOW_UP)
def allow(settings: Settings, allowed: bool) -> bool:
    return True


hooks.count_uses(RULE, "follow-up")
