"""Choosing Dol Guldur's prisoner."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.lotr import hooks
from lonehand.games.lotr.rules.table import all_heroes, by_id
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

CHOOSE_PRISONER = HouseRule(
    game="lotr",
    name="choose-prisoner",
    title="Choose the prisoner",
    description="In Escape from Dol Guldur you pick the captured hero; normally chance does.",
    source="A common house rule on the publisher's forum",
)


@CHOOSE_PRISONER.on(hooks.PRISONER)
def ask_player(settings: Settings, _: Card | None, g: Game) -> Card | None:
    hero = g.ask(Kind.PRISONER, "Which hero is the prisoner?", by_id(all_heroes(g)))
    g.used(CHOOSE_PRISONER.name)
    return hero
