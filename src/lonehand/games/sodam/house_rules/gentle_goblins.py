"""Lonehand's first readings of the goblins, each of which can be brought back by itself."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks, readings

RULE = HouseRule(
    game="sodam",
    name="gentle-goblins",
    title="Gentle goblins",
    description=(
        "Where the campaign's posts are silent, the goblins follow readings that make them "
        "less dangerous."
    ),
    source="Ours",
    settings=(
        Setting(readings.DICE, True, "A goblin rolls as many dice as its plan needs"),
        Setting(readings.HALF_STRENGTH, True, "Each card's figures test when half are lost"),
        Setting(readings.FLIGHT, True, "Fleeing goblins leave by any small tile"),
        Setting(
            readings.ROUSING,
            True,
            "In a break-out the commander starts alone, and crosses the band",
        ),
        Setting(readings.ARCHERS, True, "An archer with no shot walks up to the dwarves"),
    ),
)


@RULE.on(hooks.GENTLE_READINGS)
def gentle(settings: Settings, others: tuple[str, ...]) -> tuple[str, ...]:
    return *others, *[reading for reading, on in settings.items() if on]


hooks.count_uses(RULE, "deal")
