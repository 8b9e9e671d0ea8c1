"""Several decks at one table."""

from collections.abc import Sequence

from lonehand.engine.words import listed
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.printed import PRINTED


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
