"""The cards that a deck is built from: the boxes that hold them, and when those came out."""

from collections import Counter

from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.decks.known_cards import index
from lonehand.games.lotr.printed import PACKS, PRODUCTS, Printed

# Boxes of reprints alone.
STARTER_DECKS = ("Dwarves of Durin", "Elves of Lórien", "Defenders of Gondor", "Riders of Rohan")
# The table of packs is in order of release but for these, which each followed the pack named.
_CAME_AFTER = {
    "over_hill_and_under_hill": "shadow_and_flame",
    "on_the_doorstep": "heirs_of_numenor",
    "black_riders": "assault_on_osgiliath",
    "road_darkens": "trouble_in_tharbad",
    "treason_of_saruman": "lost_realm",
    "land_of_shadow": "battle_of_carn_dum",
    "flame_of_the_west": "temple_of_the_deceived",
    "mountain_of_fire": "black_serpent",
    "dark_of_mirkwood": "hunt_for_the_dreadnaught",
}
_TITLES = Counter(card.name for card in PLAYER_CARDS.values())


def release_of(pack: str) -> int:
    """A pack's place in the order of release."""
    return _RELEASES.index(pack)


def _in_order_of_release() -> list[str]:
    ids = [pack for pack in PACKS if pack not in _CAME_AFTER]
    for pack, earlier in _CAME_AFTER.items():
        ids.insert(ids.index(earlier) + 1, pack)
    return [PACKS[pack] for pack in ids]


_RELEASES = _in_order_of_release()


def boxes_of(card: Printed) -> list[str]:
    """Its pack, and the starter decks that reprint it."""
    return [card.pack, *(box for box in STARTER_DECKS if box in index().by_code[card.code].packs)]


def boxes_by_product() -> dict[str, list[str]]:
    """Every box that holds a card for a deck."""
    packs = {card.pack for card in PLAYER_CARDS.values()}
    products: dict[str, list[str]] = {}
    for pack in filter(packs.__contains__, PACKS.values()):
        products.setdefault(PRODUCTS[pack], []).append(pack)
    return {**products, "Starter decks": list(STARTER_DECKS)}


def distinct_name(card: Printed) -> str:
    """Its name, with its pack if another card bears that name. A deck list reads it back."""
    return f"{card.name} ({card.pack})" if _TITLES[card.name] > 1 else card.name
