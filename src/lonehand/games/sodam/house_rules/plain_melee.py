"""Three rules of melee that no source we could open confirms."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks

RULE = HouseRule(
    game="sodam",
    name="plain-melee",
    title="Without the unconfirmed melee rules",
    description=(
        "Drops three rules that are remembered but unconfirmed: the ambush bonus for starting out "
        "of the target's sight, the free hack for recoiling into another enemy, and a fallen "
        "winner's need of a 6. A setting keeps each."
    ),
    source="Ours",
    settings=(
        Setting("hidden_ambush", False, "Starting out of sight is an ambush"),
        Setting("recoil_hack", False, "Recoiling into another enemy draws a free hack"),
        Setting("fallen_needs_six", False, "A fallen winner has an effect only on a 6"),
    ),
)


@RULE.on(hooks.HIDDEN_AMBUSH)
def hidden_ambush(settings: Settings, usual: bool) -> bool:
    return bool(settings["hidden_ambush"])


@RULE.on(hooks.RECOIL_HACK)
def recoil_hack(settings: Settings, usual: bool) -> bool:
    return bool(settings["recoil_hack"])


@RULE.on(hooks.FALLEN_WINS_ON)
def fallen_wins_on(settings: Settings, usual: int) -> int:
    return usual if settings["fallen_needs_six"] else 1


hooks.count_uses(RULE, "melee")
