"""The encounter phase: optional engagement, then engagement checks."""

from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.printed import ENEMY, Keyword
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.rules.log import whom
from lonehand.games.lotr.rules.modifiers import amount, because, has, stat, your_threat
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.players import InTurn, Order, Plan, pass_turn, player_order, players
from lonehand.games.lotr.rules.table import choose, choose_or_pass, staged, still_here
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import ENGAGED, RESOLVING, Card, Seat
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import BY_CHOICE, ENGAGES, RETURNS, SKIPS_STAGING


@step
def encounter_phase(g: Game) -> None:
    begin_phase(g, Phase.ENCOUNTER)
    ENCOUNTER_PHASE.schedule(g)


def can_engage(g: Game, enemy: Card) -> bool:
    return not because(g, aspects.CANNOT_ENGAGE, enemy)


def engage(g: Game, enemies: list[Card], how: str = "") -> None:
    """These enemies engage you, from the staging area or from another player."""
    enemies = [enemy for enemy in enemies if can_engage(g, enemy)]
    if enemies and not g.state.you.eliminated:
        new = [enemy for enemy in enemies if enemy.zone is RESOLVING]
        for enemy in enemies:
            move(g, enemy, ENGAGED, f"engages {whom(g)}")
            records.ENGAGEMENTS.note(g, None)
            records.ENGAGEMENTS_THIS_PHASE.note(g, None)
        if new:
            announce(g, SKIPS_STAGING, *new)
        announce(g, ENGAGES, *enemies, how=how)


@step
def optional_engagement(g: Game, made: int = 0) -> None:
    if g.state.you.eliminated:
        return
    willing = [
        enemy
        for enemy in staged(g, ENEMY)
        if can_engage(g, enemy) and not because(g, aspects.CANNOT_CHOOSE_TO_ENGAGE, enemy)
    ]
    if enemy := choose_or_pass(g, Kind.ENGAGE, "Engage an enemy?", willing):
        engage(g, [enemy], BY_CHOICE)
        if made < amount(g, aspects.OPTIONAL_ENGAGEMENTS, None):
            g.then(optional_engagement, made + 1)


def engagement_cost(g: Game, enemy: Card) -> int:
    return stat(g, aspects.ENGAGEMENT, enemy)


def due_to_engage(g: Game) -> list[Card]:
    """The staged enemies that engagement checks could bring at your present threat."""
    you = g.state.you
    waiting = staged(g, ENEMY)
    if not waiting or you.eliminated or because(g, aspects.NO_ENGAGEMENT_CHECKS, None):
        return []
    threat = your_threat(g)
    return [
        enemy
        for enemy in waiting
        if engagement_cost(g, enemy) <= threat
        and can_engage(g, enemy)
        and not because(g, aspects.NO_ENGAGEMENT_CHECK, enemy)
    ]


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


def _ambushed(g: Game, enemy: Card) -> Seat | None:
    """The first, in player order, whose engagement check would bring this enemy."""
    for seat in players(g) if has(g, enemy, Keyword.AMBUSH) else ():
        with g.as_seat(seat.number):
            if enemy in due_to_engage(g):
                return seat
    return None


def can_ambush(g: Game, use: Use) -> bool:
    """Of an enemy that is STAGED: it has just entered play, and would engage somebody."""
    arrived = still_here(g, [use.event.id]) if use.event.how != RETURNS else []
    return any(_ambushed(g, enemy) for enemy in arrived)


def ambush(g: Game, use: Use) -> None:
    for enemy in still_here(g, [use.event.id]):
        if seat := _ambushed(g, enemy):
            with g.as_seat(seat.number):
                engage(g, [enemy])


ENCOUNTER_PHASE = Plan(
    InTurn(planned(optional_engagement)),
    planned(action_window, Window.BEFORE_ENGAGEMENT_CHECKS),
    planned(engagement_check),
    planned(action_window, Window.AFTER_ENGAGEMENT_CHECKS),
    planned(end_phase),
)
