"""The Revised edition's option that shields the fallen."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.state import Battle

RULE = HouseRule(
    game="sodam",
    name="standing-first",
    title="Standing enemies first",
    description="A fallen enemy cannot be attacked in melee while a standing one is in contact.",
    source="Song of Blades and Heroes, Revised edition",
)


@RULE.on(hooks.MELEE_TARGETS)
def standing_only(settings: Settings, foes: list[int], g: Battle) -> list[int]:
    return [foe for foe in foes if foe not in g.state.fallen] or foes


@RULE.on(hooks.HAPPENED)
def count_use(settings: Settings, _: None, g: Battle, what: str) -> None:
    s = g.state
    if what == "melee" and 0 < len(s.standing_foes(s.actor)) < len(s.foes_in_contact(s.actor)):
        g.used(RULE.name)
