"""Several decks at one table."""

from collections.abc import Mapping, Sequence
from typing import Any

from lonehand.engine.errors import BadInput
from lonehand.engine.words import listed
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.resolve import playable_deck
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.state import MOST_SEATS

_WRAPPING = ("deck", "fourth_hero")


def read_partner(partner: object) -> tuple[DeckList, object]:
    """The deck and fourth hero of whatever `deck` takes, or {"deck": that, "fourth_hero": hero}."""
    deck, hero = partner, None
    if isinstance(partner, Mapping):
        hero = partner.get("fourth_hero")
        deck = partner.get("deck") or {k: v for k, v in partner.items() if k not in _WRAPPING}
    if not deck:
        raise BadInput("No deck is named.")
    return playable_deck(deck), hero


def table_warnings(options: Mapping[str, Any]) -> list[str]:
    """For a set-up's options. It has none if they are to be refused for a deck."""
    partners = options.get("partners")
    if not isinstance(partners, list | tuple) or len(partners) >= MOST_SEATS:
        return []
    try:
        decks = [playable_deck(options.get("deck")), *(read_partner(p)[0] for p in partners)]
    except BadInput:
        return []
    return shared_uniques(decks)


def shared_uniques(decks: Sequence[DeckList]) -> list[str]:
    """A warning for each group of players who hold the same unique cards.

    A title that is a hero in every one of them is no warning: such a table is refused.
    """
    holders: dict[str, list[int]] = {}
    for player, deck in enumerate(decks, 1):
        cards = [PRINTED[code] for code in (*deck.heroes, *deck.cards)]
        for title in dict.fromkeys(card.name for card in cards if card.unique):
            holders.setdefault(title, []).append(player)
    in_a_deck = {PRINTED[code].name for deck in decks for code in deck.cards}
    titles: dict[tuple[int, ...], list[str]] = {}
    for title, players in holders.items():
        if len(players) > 1 and title in in_a_deck:
            titles.setdefault(tuple(players), []).append(title)
    return [
        f"Players {listed([str(player) for player in players])} "
        f"{'both' if len(players) == 2 else 'all'} have {listed(sorted(names))}. "
        "Only one copy of a unique card can be in play at the table."
        for players, names in titles.items()
    ]
