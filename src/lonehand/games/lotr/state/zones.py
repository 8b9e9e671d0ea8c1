"""Where a card can be. The values are file format."""

from enum import StrEnum

PLAYER_DECK = "player-deck"
ENCOUNTER_DECK = "encounter-deck"


class Zone(StrEnum):
    # In play.
    PARTY = "party"
    ATTACHED = "attached"
    STAGING = "staging"
    ENGAGED = "engaged"
    ACTIVE = "active"
    QUEST = "quest"
    GUARDED = "guarded"  # an objective that goes where its guard goes
    HELD = "held"  # in front of a player, but no character
    CAMPAIGN = "campaign"  # the campaign card
    # On the table, but not in play.
    SHADOWS = "shadows"
    RESOLVING = "resolving"  # just played or revealed
    PRISON = "prison"
    OUT_OF_PLAY = "out-of-play"  # for a while, with all that is on it
    # Places that hold only codes. A Card with such a zone stands in for one of them.
    HAND = "hand"
    DISCARD = "discard"
    DECK = "deck"
    REMOVED = "removed"
    GONE = "gone"  # just left play


# By plain names too: looking up a member costs more than most rules do.
PARTY, ATTACHED, STAGING, ENGAGED = Zone.PARTY, Zone.ATTACHED, Zone.STAGING, Zone.ENGAGED
ACTIVE, QUEST, GUARDED, HELD = Zone.ACTIVE, Zone.QUEST, Zone.GUARDED, Zone.HELD
SHADOWS, RESOLVING, PRISON = Zone.SHADOWS, Zone.RESOLVING, Zone.PRISON
HAND, DISCARD, DECK, REMOVED, GONE = Zone.HAND, Zone.DISCARD, Zone.DECK, Zone.REMOVED, Zone.GONE

IN_PLAY = frozenset(
    (PARTY, ATTACHED, STAGING, ENGAGED, ACTIVE, QUEST, GUARDED, HELD, Zone.CAMPAIGN)
)
ZONES = (*sorted(IN_PLAY), SHADOWS, RESOLVING, PRISON, Zone.OUT_OF_PLAY)
