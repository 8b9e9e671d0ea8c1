"""The gentler deck of the campaign's first battle."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content.records import Content
from lonehand.games.sodam.state import Battle

RULE = HouseRule(
    game="sodam",
    name="first-game",
    title="First game",
    description=("The commander's card and the troll's are left out of the encounter deck."),
    source="The campaign's author, in the first game",
)


@RULE.on(hooks.ENCOUNTER_CARDS)
def thin(settings: Settings, cards: list[str], content: Content) -> list[str]:
    return [card for card in cards if card not in ("commander", "troll")]


@RULE.on(hooks.HAPPENED)
def count_use(settings: Settings, _: None, g: Battle, what: str) -> None:
    if what == "deal":
        g.used(RULE.name)
