"""Cards entering play, and moving from one zone to another."""

from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.rules.log import log, whom
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.table import attachments_on
from lonehand.games.lotr.rules.timing import announce, happen, occurrence
from lonehand.games.lotr.state import ATTACHED, PARTY, RESOLVING, STAGING, Card, Zone
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import (
    ENTERS_PLAY,
    PLAYED,
)


def move(g: Game, card: Card, zone: Zone, how: str, host: str = "") -> None:
    g.state.move(card, zone, host)
    log(g, card, how)


def put_into_play(g: Game, code: str, owner: int | None = None) -> Card:
    """A character joins you without being played. It may come from another player's pile."""
    card = g.state.create(code, RESOLVING)
    if owner is not None:
        card.owner = owner
    move(g, card, PARTY, "enters play")
    announce(g, ENTERS_PLAY, card)
    return card


def play_ally(g: Game, use: Use) -> None:
    g.state.move(use.card, PARTY)
    happen(g, [occurrence(ENTERS_PLAY, use.card), occurrence(PLAYED, use.card)])


def play_attachment(g: Game, use: Use) -> None:
    attach(g, use.card, use.target)


def attach(g: Game, card: Card, host: Card) -> None:
    move(g, card, ATTACHED, f"is attached to {host.name}", host.id)
    g.then(check_position)


def take_control(g: Game, character: Card) -> None:
    """A character comes to you as it is, with its attachments."""
    for card in (character, *attachments_on(g, character)):
        card.controller = g.state.you.number
    log(g, character, f"goes to {whom(g)}")
    g.then(check_position)


def add_to_staging(g: Game, code: str) -> Card:
    """Add a card without revealing it."""
    card = g.state.create(code, RESOLVING)
    move(g, card, STAGING, "is added to the staging area")
    return card


def return_to_staging(g: Game, card: Card) -> None:
    if card.ticket:  # a card of the player's cannot lie there
        leave_play(g, [card])
    else:
        move(g, card, STAGING, "returns to the staging area")
        g.then(check_position)
