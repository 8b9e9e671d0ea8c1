"""The commonest lines of the log. A game that nobody watches does not even build them."""

from lonehand.games.lotr.events import Changed, Moved
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game


def player_name(g: Game) -> str:
    """The acting player, for an event's `player`."""
    return g.state.you.name if g.state.shared else ""


def whom(g: Game) -> str:
    return player_name(g) or "you"


def whose(g: Game) -> str:
    return f"{g.state.you.name}'s" if g.state.shared else "your"


def log(g: Game, card: Card, how: str) -> None:
    if g.watched:
        g.emit(Moved(card.id, card.code, card.name, how))


def log_code(g: Game, code: str, how: str) -> None:
    """For a card that is not on the table."""
    if g.watched:
        g.emit(Moved("", code, PRINTED[code].name, how))


def log_change(g: Game, card: Card, what: str, amount: int, source: str) -> None:
    if g.watched:
        g.emit(Changed(card.id, card.name, what, amount, source))
