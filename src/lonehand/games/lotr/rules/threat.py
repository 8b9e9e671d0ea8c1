"""The players' threat."""

from lonehand.games.lotr.events import ThreatChanged
from lonehand.games.lotr.rules.elimination import eliminate
from lonehand.games.lotr.rules.ending import ELIMINATION as ELIMINATION
from lonehand.games.lotr.rules.log import player_name
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.timing import announce_yours
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import THREAT_RAISED


def change_threat(g: Game, amount: int, source: str) -> None:
    """A change of yours that no card answers: a cost, a player's effect or the round's own rise."""
    you = g.state.you
    if you.eliminated:
        return
    amount = max(amount, -you.threat)
    if amount:
        you.threat += amount
        if g.watched:
            g.emit(ThreatChanged(amount, you.threat, source, player_name(g)))
    if you.threat >= ELIMINATION:
        follow_up(g, eliminate(g, you, f"threat reached {ELIMINATION}"))


def raise_threat(g: Game, amount: int, source: str) -> None:
    """A rise of yours from failed questing, or from an encounter or quest card."""
    if amount:
        change_threat(g, amount, source)
        announce_yours(g, THREAT_RAISED, amount)


def raise_everyones_threat(g: Game, amount: int, source: str) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            raise_threat(g, amount, source)
