"""The player's threat."""

from lonehand.games.lotr.events import ThreatChanged
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import THREAT_RAISED

ELIMINATION = 50


def change_threat(g: Game, amount: int, source: str) -> None:
    """A change that no card answers: a cost, a player's effect or the round's own rise."""
    amount = max(amount, -g.state.threat)
    if amount:
        g.state.threat += amount
        if g.watched:
            g.emit(ThreatChanged(amount, g.state.threat, source))
    if g.state.threat >= ELIMINATION:
        lose(g, f"threat reached {ELIMINATION}")


def raise_threat(g: Game, amount: int, source: str) -> None:
    """A rise from failed questing, or from an encounter or quest card."""
    if amount:
        change_threat(g, amount, source)
        announce(g, THREAT_RAISED)
