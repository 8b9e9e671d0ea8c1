"""Which of several cards a bare name means, going by the rest of its list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from lonehand.games.lotr.decks.known_cards import KnownCard
from lonehand.games.lotr.printed import PRODUCTS

# Each of these lets a hero of any sphere pay for another.
SONGS = {
    "leadership": "Song of Kings",
    "tactics": "Song of Battle",
    "spirit": "Song of Travel",
    "lore": "Song of Wisdom",
}
# No two cards of these share a name, and a list that they can supply has always been read so.
_FIRST_PRODUCTS = ("Core Set", "Shadows of Mirkwood")
_MOST_PARTIES = 1_000


class Mention(NamedTuple):
    """The cards that an entry may mean, oldest first, and whether it stands where a hero would."""

    candidates: tuple[KnownCard, ...]
    copies: int
    in_party: bool


def settle(mentions: Sequence[Mention]) -> list[KnownCard]:
    """A card for each mention: by its type, then by spheres, then by packs, then the oldest."""
    early = [next(filter(_is_early, mention.candidates), None) for mention in mentions]
    if all(early):
        return list(filter(None, early))
    options = list(map(_of_likely_type, mentions))
    certain = [
        (cards[0], mention.copies)
        for cards, mention in zip(options, mentions, strict=True)
        if len(cards) == 1
    ]
    packs = {card.packs[0] for card, _ in certain}
    options = [sorted(cards, key=lambda card: -_nearness(card, packs)) for cards in options]
    party = _party([cards for cards in options if cards[0].type == "hero"], certain)
    spheres = {"neutral", *(hero.sphere for hero in party)}
    heroes = iter(party)
    return [
        next(heroes)
        if cards[0].type == "hero"
        else min(cards, key=lambda card: card.sphere not in spheres)
        for cards in options
    ]


def _is_early(card: KnownCard) -> bool:
    return PRODUCTS.get(card.packs[0]) in _FIRST_PRODUCTS


def _nearness(card: KnownCard, packs: set[str]) -> int:
    """Every player has the Core Set. A later hero comes with cards made for him, which say more."""
    if card.packs[0] == _FIRST_PRODUCTS[0]:
        return 1
    return (card.packs[0] in packs) * (2 if card.type == "hero" else 1)


def _of_likely_type(mention: Mention) -> list[KnownCard]:
    fitting = [card for card in mention.candidates if (card.type == "hero") == mention.in_party]
    return fitting or list(mention.candidates)


def _party(
    options: list[list[KnownCard]], certain: Iterable[tuple[KnownCard, int]]
) -> Sequence[KnownCard]:
    """The heroes who can pay for most of the deck, and who have something to pay for."""
    if prod(map(len, options)) > _MOST_PARTIES:
        return [heroes[0] for heroes in options]
    copies: Counter[str] = Counter()
    sung = {"neutral"}
    for card, count in certain:
        copies[card.sphere] += count * (card.type != "hero")
        sung |= {sphere for sphere, song in SONGS.items() if card.name == song}

    def misfit(party: Sequence[KnownCard]) -> tuple[int, int]:
        spheres = sung.union(hero.sphere for hero in party)
        unpaid = sum(count for sphere, count in copies.items() if sphere not in spheres)
        return unpaid, sum(not copies[hero.sphere] for hero in party)

    return min(product(*options), key=misfit)
