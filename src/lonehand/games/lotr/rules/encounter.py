"""The encounter phase: optional engagement, then engagement checks."""

from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects
from lonehand.games.lotr.printed import ENEMY
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.rules.log import whom
from lonehand.games.lotr.rules.modifiers import because, stat
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.players import InTurn, Order, Plan, pass_turn, player_order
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
    ENCOUNTER_PHASE.schedule(g)


def engage(g: Game, enemies: list[Card]) -> None:
    """These enemies engage you, from the staging area or from another player."""
    if enemies and not g.state.you.eliminated:
        for enemy in enemies:
            move(g, enemy, ENGAGED, f"engages {whom(g)}")
        announce(g, ENGAGES, *enemies)


@step
def optional_engagement(g: Game) -> None:
    if g.state.you.eliminated:
        return
    willing = [e for e in staged(g, ENEMY) if not because(g, aspects.CANNOT_CHOOSE_TO_ENGAGE, e)]
    if enemy := choose_or_pass(g, Kind.ENGAGE, "Engage an enemy?", willing):
        engage(g, [enemy])


def engagement_cost(g: Game, enemy: Card) -> int:
    return stat(g, aspects.ENGAGEMENT, enemy)


def due_to_engage(g: Game) -> list[Card]:
    """The staged enemies that engagement checks could bring at your present threat."""
    you = g.state.you
    if you.eliminated or because(g, aspects.NO_ENGAGEMENT_CHECKS, None):
        return []
    return [enemy for enemy in staged(g, ENEMY) if engagement_cost(g, enemy) <= you.threat]


@step
def engagement_check(g: Game, order: Order = (), passes: int = 0) -> None:
    """Each player takes one enemy in turn, until nobody can."""
    if due := due_to_engage(g):
        highest = max([engagement_cost(g, enemy) for enemy in due])
        tied = [enemy for enemy in due if engagement_cost(g, enemy) == highest]
        prompt = f"Which enemy engages {whom(g) if g.state.shared else 'first'}?"
        with g.as_seat(None):
            chosen = choose(g, Kind.ENGAGEMENT_ORDER, prompt, tied)
        engage(g, chosen)
    pass_turn(g, engagement_check, (), order or player_order(g), 0 if due else passes + 1)


ENCOUNTER_PHASE = Plan(
    InTurn(planned(optional_engagement)),
    planned(action_window, Window.BEFORE_ENGAGEMENT_CHECKS),
    planned(engagement_check),
    planned(action_window, Window.AFTER_ENGAGEMENT_CHECKS),
    planned(end_phase),
)
