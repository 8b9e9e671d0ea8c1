"""The gentler deck of the campaign's first battle."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content.records import Content

RULE = HouseRule(
    game="sodam",
    name="first-game",
    title="First game",
    description="The commander's card and the troll's are left out of the encounter deck.",
    source="The campaign's author, in the first game",
)


@RULE.on(hooks.ENCOUNTER_CARDS)
def thin(settings: Settings, cards: list[str], content: Content) -> list[str]:
    return [card for card in cards if card not in ("commander", "troll")]


hooks.count_uses(RULE, "deal")
