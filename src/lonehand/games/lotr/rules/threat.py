"""The players' threat."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.events import ThreatChanged
from lonehand.games.lotr.rules import modifiers
from lonehand.games.lotr.rules.elimination import eliminate
from lonehand.games.lotr.rules.ending import ELIMINATION as ELIMINATION
from lonehand.games.lotr.rules.log import player_name
from lonehand.games.lotr.rules.modifiers import Source, because, instead_of, name_of
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.timing import announce_yours
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.triggers import (
    BY_DOOM,
    BY_ENCOUNTER_CARD,
    BY_FAILING,
    THREAT_FALLS,
    THREAT_RAISED,
    THREAT_RISES,
)


def elimination_level(g: Game) -> int:
    return ELIMINATION + modifiers.amount(g, aspects.ELIMINATION_LEVEL, None)


def change_threat(g: Game, amount: int, source: Source, how: str = "") -> None:
    """A change of yours by a cost, a player's effect or the round's own rise."""
    you = g.state.you
    if you.eliminated:
        return
    if amount < 0 and isinstance(source, Card) and source.printed.sphere:
        if because(g, aspects.CANNOT_REDUCE_THREAT, source):
            return
        amount = max(amount, -(modifiers.amount(g, aspects.MOST_THREAT_REDUCED, source) or -amount))
    amount = max(amount, -you.threat)
    if amount:
        you.threat += amount
        if g.watched:
            g.emit(ThreatChanged(amount, you.threat, name_of(source), player_name(g)))
    if you.threat >= (level := elimination_level(g)) and not instead_of(
        g, aspects.BEING_ELIMINATED, None
    ):
        follow_up(g, eliminate(g, you, f"threat reached {level}"))
    elif amount and g.state.round:
        code = source.code if isinstance(source, Card) else ""
        announce_yours(g, THREAT_RISES if amount > 0 else THREAT_FALLS, abs(amount), code, how)


def raise_threat(g: Game, amount: int, source: str, how: str = BY_ENCOUNTER_CARD) -> None:
    """A rise of yours from failed questing, or from an encounter or quest card."""
    if amount:
        change_threat(g, amount, source, how)
        announce_yours(g, THREAT_RAISED, amount, how=how)


def raise_everyones_threat(g: Game, points: int, source: str, how: str = BY_ENCOUNTER_CARD) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            if how != BY_FAILING or not because(g, aspects.NO_THREAT_FOR_FAILING, None):
                raise_threat(g, points, source, how)


@step
def resolve_doomed(g: Game, points: int, name: str, on_player_card: bool = False) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            (change_threat if on_player_card else raise_threat)(
                g, points, f"{name}, Doomed", BY_DOOM
            )
