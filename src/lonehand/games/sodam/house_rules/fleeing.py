"""How deadly it is to flee, and how far a gruesome kill is felt."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.skirmish.grid import LONG, MEDIUM

RULE = HouseRule(
    game="sodam",
    name="fleeing",
    title="Fleeing by the letter",
    description=(
        "With this off, an enemy within Short cuts down only a figure that flees towards it, and "
        "a gruesome kill shakes friends within Long. Read by the letter (always), nearly everyone "
        "who flees in a corridor dies."
    ),
    source="Song of Blades and Heroes, read literally",
    settings=(
        Setting(
            "kill_zone",
            "always",
            "When fleeing within Short of an enemy kills",
            choices=("always", "closer", "never"),
        ),
        Setting("gruesome", "long", "How far a gruesome kill is felt", choices=("long", "medium")),
    ),
)


@RULE.on(hooks.KILL_ZONE)
def kill_zone(settings: Settings, usual: str) -> str:
    return str(settings["kill_zone"])


@RULE.on(hooks.GRUESOME_REACH)
def gruesome_reach(settings: Settings, usual: int) -> int:
    return LONG if settings["gruesome"] == "long" else MEDIUM


hooks.count_uses(RULE, "flee")
