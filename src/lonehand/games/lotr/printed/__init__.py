"""What is printed on the cards: numbers in tables, and the terms that they use."""

from lonehand.games.lotr.printed.cards import PACKS, PRINTED, PRODUCTS, TABLES, Printed, slug
from lonehand.games.lotr.printed.terms import (
    ALLY,
    ATTACHMENT,
    ENEMY,
    EVENT,
    HERO,
    LOCATION,
    NEUTRAL,
    PLAYER_TYPES,
    SPHERES,
    TREACHERY,
    CardType,
    Keyword,
    Sphere,
    Tag,
    Trait,
)

__all__ = [
    "ALLY",
    "ATTACHMENT",
    "ENEMY",
    "EVENT",
    "HERO",
    "LOCATION",
    "NEUTRAL",
    "PACKS",
    "PLAYER_TYPES",
    "PRINTED",
    "PRODUCTS",
    "SPHERES",
    "TABLES",
    "TREACHERY",
    "CardType",
    "Keyword",
    "Printed",
    "Sphere",
    "Tag",
    "Trait",
    "slug",
]
