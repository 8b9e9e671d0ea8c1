"""How a player with real encounter cards makes the deck, deals it and builds a pile."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lonehand.games.sodam.content.records import Card
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.state import State

MOST_TILES_NAMED = 8


class Dealing(NamedTuple):
    """Something to do with the cards on the table."""

    instruction: str

    def text(self) -> str:
        return self.instruction


def instructions(s: State, cards: Mapping[str, Card]) -> Iterator[Dealing]:
    """What makes the table match a battle whose cards have just been dealt."""
    deck = s.deck.unaccounted()
    if size := sum(deck.values()):
        listed = _listed(Counter(deck).elements(), cards)
        yield Dealing(f"Shuffle an encounter deck of {counted(size, 'card')}: {listed}.")
    if s.facedown:
        yield deal_onto([s.layout.tiles[tile].label for tile in sorted(s.facedown)])
    if s.pile:
        named = _listed(filter(None, s.pile), cards)
        drawn = s.pile.count("")
        parts = [named, f"{counted(drawn, 'card')} taken unseen from the deck" * bool(drawn)]
        yield Dealing(
            f"Shuffle a separate, facedown pile of {counted(len(s.pile), 'card')}: "
            f"{'; and '.join(filter(None, parts))}. One is turned in each goblin turn."
        )


def deal_onto(labels: Sequence[str]) -> Dealing:
    *others, last = labels
    where = f"each of {', '.join(others)} and {last}" if others else last
    if len(labels) > MOST_TILES_NAMED:
        where = f"each of the {len(labels)} tiles that show one on the map"
    return Dealing(f"Deal one card facedown, unseen, onto {where}. Keep the deck at hand.")


def _listed(ids: Iterable[str], cards: Mapping[str, Card]) -> str:
    return "; ".join(f"{count} × {cards[card].name}" for card, count in Counter(ids).items())
