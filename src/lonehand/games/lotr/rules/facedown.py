"""A quest's own decks, and unseen cards that lie under a card or in front of a player.

Such a card is only a ticket of its deck until it is turned up.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lonehand.engine.deck import Deck
from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.state import ENCOUNTER_DECK
from lonehand.games.lotr.steps import Game

_LAID = Memo[tuple[tuple[str, str, int], ...]]("facedown cards", ())


class Unseen(NamedTuple):
    holder: str  # the id of a card or of a seat
    deck: str
    ticket: int


def make_deck(g: Game, name: str, codes: Sequence[str]) -> None:
    """At set-up: every copy of these cards leaves the encounter deck for a deck of its own."""
    state = g.state
    cards = [code for code in state.encounter_deck.contents().elements() if code in codes]
    for code in cards:
        state.encounter_deck.remove(code)
    state.decks[name] = Deck(name, cards, ENCOUNTER_DECK)
    taken = piles.names(sorted(set(cards)))
    into = piles.deck_name(g, name)
    piles.tell(g, name, f"Take out every copy of {taken}, and shuffle them to make {into}.")


def shuffle_deck_in(g: Game, name: str) -> None:
    """A quest's own deck becomes part of the encounter deck."""
    piles.tell(g, name, f"Shuffle {piles.deck_name(g, name)} into the encounter deck.")
    tickets = g.state.encounter_deck.absorb(g, g.state.decks.pop(name))
    laid = [
        (holder, ENCOUNTER_DECK, tickets[ticket]) if deck == name else (holder, deck, ticket)
        for holder, deck, ticket in _LAID.read(g)
    ]
    _LAID.write(g, tuple(laid))


def all_unseen(g: Game) -> list[Unseen]:
    """The earliest laid first."""
    return [Unseen(*each) for each in _LAID.read(g)]


def unseen_with(g: Game, holder: str) -> list[Unseen]:
    return [Unseen(*each) for each in _LAID.read(g) if each[0] == holder]


def lay_facedown(g: Game, deck: str, holder: str) -> None:
    """The top card of a deck that is not empty."""
    _LAID.write(g, (*_LAID.read(g), (holder, deck, piles.deck_named(g, deck).deal())))


def turn_up(g: Game, card: Unseen, prompt: str) -> str:
    deck = piles.deck_named(g, card.deck)
    code = deck.turn(g, card.ticket, prompt, "reveal", g.state.round, piles.slug_of)
    _pick_up(g, card)
    return code


def discard_facedown(g: Game, card: Unseen, what: str) -> None:
    _pick_up(g, card)
    g.then(piles.discard_unseen, card.deck, card.ticket, what)


def _pick_up(g: Game, card: Unseen) -> None:
    _LAID.write(g, tuple([each for each in _LAID.read(g) if each != card]))


def set_count(g: Game, holder: str, deck: str, count: int) -> None:
    """For a correction. The latest go back to their deck, or more come off the one named."""
    cards = unseen_with(g, holder)
    for card in reversed(cards[count:]):
        _pick_up(g, card)
        piles.deck_named(g, card.deck).take_back(card.ticket)
    for _ in range(count - len(cards)):
        lay_facedown(g, deck, holder)


def cards_left(g: Game, deck: str) -> int:
    """A quest's own deck has none once it is shuffled in."""
    return len(g.state.encounter_deck if deck == ENCOUNTER_DECK else g.state.decks.get(deck, ()))
