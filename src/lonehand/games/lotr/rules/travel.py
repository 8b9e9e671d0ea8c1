"""The travel phase."""

from collections.abc import Iterable

from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import SCRIPT, TEXTS, Ability, Cost, Use
from lonehand.games.lotr.printed import LOCATION
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.rules.modifiers import Source, affected, because, is_blank, subject_to
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.players import Plan
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.table import choose, choose_or_pass, staged
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import ACTIVE, RESOLVING, STAGING, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import BECOMES_ACTIVE, SKIPS_STAGING, TRAVELLED, Occurrence


@step
def travel_phase(g: Game) -> None:
    begin_phase(g, Phase.TRAVEL)
    TRAVEL_PHASE.schedule(g)


def _travel_cost(g: Game, location: Card) -> Cost | None:
    cost = TEXTS[location.code].travel
    return None if cost is None or is_blank(g, location) else cost


def travel_refusal(g: Game, location: Card) -> str | None:
    if ban := because(g, aspects.CANNOT_TRAVEL, location):
        return f"{ban} forbids it"
    cost = _travel_cost(g, location)
    return cost.refusal(g, location) if cost is not None else None


def _has_room(g: Game, location: Card) -> bool:
    active = len(g.state.zones[ACTIVE])
    return not active or (active == 1 and bool(because(g, aspects.JOINS_ACTIVE, location)))


@step
def choose_travel(g: Game) -> None:
    reachable = [
        card for card in staged(g, LOCATION) if _has_room(g, card) and not travel_refusal(g, card)
    ]
    location: Card | None
    if duties := subject_to(g, aspects.MUST_TRAVEL, reachable):
        [location] = choose(g, Kind.TRAVEL, "You must travel", duties)
    else:
        location = choose_or_pass(g, Kind.TRAVEL, "Travel to a location?", reachable)
    if location is None:
        return
    if (cost := _travel_cost(g, location)) is not None:
        cost.pay(g, location, cost.choose(g, Use(_JOURNEY, location, Occurrence(TRAVELLED))))
    g.then(arrive, location.id)


@step
def arrive(g: Game, location_id: str) -> None:
    location = g.state.cards.get(location_id)
    if location is not None and location.zone == STAGING and _has_room(g, location):
        place_as_active(g, location, ())
        announce(g, BECOMES_ACTIVE, location)
        announce(g, TRAVELLED, location)


def travel_to(g: Game, location: Card, source: Source = "travel") -> None:
    make_active(g, location, source)
    announce(g, TRAVELLED, location)


def make_active(g: Game, location: Card, source: Source = "travel") -> None:
    """A location that was active returns to the staging area, or stays too if it is immune."""
    new = location.zone is RESOLVING
    place_as_active(g, location, affected(g, g.state.zones[ACTIVE], source))
    if new:
        announce(g, SKIPS_STAGING, location)
    announce(g, BECOMES_ACTIVE, location)


def place_as_active(g: Game, location: Card, replaced: Iterable[Card]) -> None:
    """No ability is told."""
    for previous in list(replaced):
        move(g, previous, STAGING, "returns to the staging area")
    move(g, location, ACTIVE, "becomes the active location")
    g.then(check_position)


# What a Travel cost is paid for.
_JOURNEY = Ability("", "travel", SCRIPT, lambda g, use: travel_to(g, use.card), purpose="travel")


TRAVEL_PHASE = Plan(
    planned(choose_travel),
    planned(action_window, Window.AFTER_TRAVEL),
    planned(end_phase),
)
