"""The card game's position, as plain data."""

from lonehand.games.former_names import keep_names
from lonehand.games.lotr.state.areas import Apart, Area
from lonehand.games.lotr.state.card import FACEDOWN, TOKENS, Card, printed_of
from lonehand.games.lotr.state.ongoing import Attack, LastingEffect, Watch
from lonehand.games.lotr.state.seat import MOST_SEATS, NOBODY, Seat
from lonehand.games.lotr.state.table import PILES, State
from lonehand.games.lotr.state.zones import (
    ACTIVE,
    ATTACHED,
    DECK,
    DISCARD,
    ENCOUNTER_DECK,
    ENGAGED,
    GONE,
    GUARDED,
    HAND,
    HELD,
    IN_PLAY,
    PARTY,
    PLAYER_DECK,
    PRISON,
    QUEST,
    REMOVED,
    RESOLVING,
    SHADOWS,
    STAGING,
    ZONES,
    Zone,
)

__all__ = [
    "ACTIVE",
    "ATTACHED",
    "DECK",
    "DISCARD",
    "ENCOUNTER_DECK",
    "ENGAGED",
    "FACEDOWN",
    "GONE",
    "GUARDED",
    "HAND",
    "HELD",
    "IN_PLAY",
    "MOST_SEATS",
    "NOBODY",
    "PARTY",
    "PILES",
    "PLAYER_DECK",
    "PRISON",
    "QUEST",
    "REMOVED",
    "RESOLVING",
    "SHADOWS",
    "STAGING",
    "TOKENS",
    "ZONES",
    "Apart",
    "Area",
    "Attack",
    "Card",
    "LastingEffect",
    "Seat",
    "State",
    "Watch",
    "Zone",
    "printed_of",
]

keep_names(__name__, {"Effect": "state:LastingEffect"})
