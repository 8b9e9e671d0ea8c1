"""Cards entering play, and moving from one zone to another."""

from collections.abc import Iterable

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import TEXTS, WHENEVER, Use
from lonehand.games.lotr.printed import CardType, Keyword, Printed
from lonehand.games.lotr.rules import loans
from lonehand.games.lotr.rules.log import log, whom
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.position import check_position, follow_up, leave_play
from lonehand.games.lotr.rules.table import attachments_on, blocked_as_unique
from lonehand.games.lotr.rules.threat import resolve_doomed
from lonehand.games.lotr.rules.timing import announce, happen, occurrence
from lonehand.games.lotr.state import ATTACHED, PARTY, RESOLVING, STAGING, Card, Zone
from lonehand.games.lotr.state.card import retyped
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Tally
from lonehand.games.lotr.triggers import (
    ATTACHES,
    CONTROL_CHANGES,
    ENTERS_PLAY,
    PLAYED,
    RETURNS,
    STAGED,
    Occurrence,
)


def move(g: Game, card: Card, zone: Zone, how: str, host: str = "") -> None:
    g.state.move(card, zone, host)
    log(g, card, how)


def put_into_play(g: Game, code: str, owner: int | None = None) -> Card:
    """A character joins you without being played. It may come from another player's pile."""
    card = g.state.create(code, RESOLVING)
    if owner is not None:
        card.owner = owner
    loans.follow(g, card)
    enter_party(g, card)
    return card


def enter_party(g: Game, card: Card) -> None:
    move(g, card, PARTY, "enters play")
    g.tally(Tally.PLAYED, card.code)
    if card.printed.doomed:
        g.then(resolve_doomed, card.printed.doomed, card.name, True)
    _arrive(g, card)
    announce(g, ENTERS_PLAY, card)


def can_enter_play(g: Game, printed: Printed) -> bool:
    """Under your control, without being played."""
    return not (blocked_as_unique(g, printed) or because(g, aspects.CANNOT_ENTER, printed))


def _arrive(g: Game, card: Card) -> None:
    records.ARRIVALS.note(g, card)
    if (entering := TEXTS[card.code].entering) is not None:
        entering(g, card)
    if WHENEVER in g.state.abilities:
        g.then(check_position)


def as_played(use: Use) -> list[Occurrence]:
    """What to raise as a card enters play: nothing more if it was put there."""
    if use.event.trigger == ENTERS_PLAY:
        return []
    # An older save holds only the window that it was played in.
    return [use.event if use.event.trigger == PLAYED else occurrence(PLAYED, use.card)]


def play_ally(g: Game, use: Use) -> None:
    g.state.move(use.card, PARTY)
    _arrive(g, use.card)
    happen(g, [occurrence(ENTERS_PLAY, use.card), *as_played(use)])


def play_attachment(g: Game, use: Use) -> None:
    if as_played(use) and Keyword.RESTRICTED in use.card.printed.keywords:
        records.RESTRICTED_PLAYED.note(g, use.target)
    attach(g, use.card, use.target, *as_played(use))


def can_bear(g: Game, host: Card, attachment: Printed) -> bool:
    restricted = Keyword.RESTRICTED in attachment.keywords
    return not (
        because(g, aspects.NO_ATTACHMENTS, host)
        or (restricted and because(g, aspects.NO_RESTRICTED, host))
    )


def attach(g: Game, card: Card, host: Card, *also: Occurrence) -> None:
    """From play, or for a card that is RESOLVING, into play."""
    new = card.zone == RESOLVING
    move(g, card, ATTACHED, f"is attached to {host.name}", host.id)
    if also:
        records.ARRIVALS.note(g, card)
    g.then(check_position)
    events = [occurrence(ATTACHES, card, source=host.id), *also]
    happen(g, [occurrence(ENTERS_PLAY, card), *events] if new and card.printed.sphere else events)


def lay_unattached(
    g: Game, card: Card, zone: Zone, *also: Occurrence, how: str = "lies in wait"
) -> None:
    """An attachment enters play with no host, to wait for one."""
    move(g, card, zone, how)
    happen(g, [occurrence(ENTERS_PLAY, card), *also])


def flip(g: Game, card: Card) -> None:
    """A double-sided card turns over. Its second side's code is its own with a "b"."""
    g.state.turn_into(card, card.printed.front or f"{card.code}b")
    log(g, card, f"turns to side {'B' if card.printed.front else 'A'}")
    g.then(check_position)


def change_type(g: Game, card: Card, card_type: CardType) -> None:
    """The old type is lost. A card that leaves play has its printed type again."""
    card.printed = retyped(card.code, card_type)
    log(g, card, f"is now {'an' if card_type[0] in 'aeo' else 'a'} {card_type}")
    follow_up(g, [])


def take_control(g: Game, character: Card) -> None:
    """A character comes to you as it is, with its attachments."""
    for card in (character, *attachments_on(g, character)):
        card.controller = g.state.you.number
    log(g, character, f"goes to {whom(g)}")
    g.then(check_position)
    announce(g, CONTROL_CHANGES, character)


def add_to_staging(g: Game, code: str) -> Card:
    """Add a card without revealing it."""
    card = g.state.create(code, RESOLVING)
    move(g, card, STAGING, "is added to the staging area")
    announce(g, STAGED, card)
    return card


def add_together(g: Game, codes: Iterable[str]) -> None:
    """As `add_to_staging`, for cards that arrive at one moment."""
    cards = [g.state.create(code, RESOLVING) for code in codes]
    for card in cards:
        move(g, card, STAGING, "is added to the staging area")
    ids = tuple([card.id for card in cards])
    happen(g, [occurrence(STAGED, card)._replace(together=ids) for card in cards])


def return_to_staging(g: Game, card: Card) -> None:
    if card.ticket:  # a card of the player's cannot lie there
        leave_play(g, [card])
    elif card.zone is not STAGING:
        move(g, card, STAGING, "returns to the staging area")
        g.then(check_position)
        announce(g, STAGED, card, how=RETURNS)
