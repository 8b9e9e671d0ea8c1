"""The Revised edition's move without a roll."""

from lonehand.engine.house_rules import HouseRule, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.skirmish.grid import LONG, apart
from lonehand.games.sodam.state import Battle

RULE = HouseRule(
    game="sodam",
    name="free-move",
    title="Free move",
    description=(
        "In place of activating, a figure that the player runs may make one move with no roll, if "
        "every standing enemy is more than two Long sticks away."
    ),
    source="Song of Blades and Heroes, Revised edition",
)


@RULE.on(hooks.FREE_MOVE)
def far_from_enemies(settings: Settings, allowed: bool, g: Battle, figure: int) -> bool:
    s = g.state
    distances = [apart(s.at[figure], s.at[foe]) for foe in s.enemies(figure) if foe not in s.fallen]
    ready = figure not in s.fallen and figure not in s.looting
    return ready and all(distance > (2 * LONG) ** 2 for distance in distances)


hooks.count_uses(RULE, "free-move")
