"""The encounter phase: optional engagement, then engagement checks."""

from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects
from lonehand.games.lotr.printed import ENEMY
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.table import choose, choose_or_pass, staged
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import ENGAGED, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import ENGAGES


@step
def encounter_phase(g: Game) -> None:
    begin_phase(g, Phase.ENCOUNTER)
    g.then_all(ENCOUNTER_PHASE)


def engage(g: Game, enemies: list[Card]) -> None:
    for enemy in enemies:
        move(g, enemy, ENGAGED, "engages you")
    if enemies:
        announce(g, ENGAGES, *enemies)


@step
def optional_engagement(g: Game) -> None:
    willing = [e for e in staged(g, ENEMY) if not because(g, aspects.CANNOT_CHOOSE_TO_ENGAGE, e)]
    if enemy := choose_or_pass(g, Kind.ENGAGE, "Engage an enemy?", willing):
        engage(g, [enemy])


def due_to_engage(g: Game) -> list[Card]:
    """The staged enemies that engagement checks would bring at your present threat."""
    if because(g, aspects.NO_ENGAGEMENT_CHECKS, None):
        return []
    return [enemy for enemy in staged(g, ENEMY) if enemy.printed.engagement <= g.state.threat]


@step
def engagement_check(g: Game) -> None:
    if due := due_to_engage(g):
        highest = max([enemy.printed.engagement for enemy in due])
        tied = [enemy for enemy in due if enemy.printed.engagement == highest]
        engage(g, choose(g, Kind.ENGAGEMENT_ORDER, "Which enemy engages first?", tied))
        g.then(engagement_check)


ENCOUNTER_PHASE = (
    planned(optional_engagement),
    planned(action_window, Window.BEFORE_ENGAGEMENT_CHECKS),
    planned(engagement_check),
    planned(action_window, Window.AFTER_ENGAGEMENT_CHECKS),
    planned(end_phase),
)
