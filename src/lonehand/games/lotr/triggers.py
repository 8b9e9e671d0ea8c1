"""The occurrences that Forced effects and Responses wait for. The values are file format."""

from typing import NamedTuple

from lonehand.games.lotr.state.seat import NOBODY


class Occurrence(NamedTuple):
    trigger: str
    id: str = ""  # the card that it happened to
    code: str = ""
    amount: int = 0
    source: str = ""  # the id of the other card concerned
    attached: tuple[str, ...] = ()  # the codes that a departing card had attached
    to: str = ""  # where a departing card went
    how: str = ""  # DESTROYED or EXPLORED, for a card that left play so
    seat: int = NOBODY  # the player whom it befell, or who had the card
    owner: int = 0  # of a departing card
    holders: tuple[int, ...] = ()  # who controlled each of `attached`


PHASE_BEGINS = "phase-begins"
PHASE_ENDS = "phase-ends"
ROUND_ENDS = "round-ends"
REFRESH_THREAT = "refresh-threat"

PLAYED = "played"
ENTERS_PLAY = "enters-play"
LEAVES_PLAY = "leaves-play"
DESTROYED = "destroyed"
DAMAGED = "damaged"  # `source` is the attacker, if any
HEALED = "healed"  # `source` is the card that healed
READIED = "readied"
THREAT_RAISED = "threat-raised"  # by failed questing, or by an encounter or quest card

COMMITS = "commits"
REVEALING = "revealing"  # before its keywords and When Revealed
REVEALED = "revealed"  # once it has reached the staging area
QUEST_SUCCEEDS = "quest-succeeds"  # before progress is placed
QUEST_FAILS = "quest-fails"
QUEST_RESOLVED = "quest-resolved"
PROGRESS_PLACED = "progress-placed"  # on the quest card itself
STAGE_DEFEATED = "stage-defeated"
TRAVELLED = "travelled"
EXPLORED = "explored"
ENGAGES = "engages"

SHADOW_DEALT = "shadow-dealt"
ENEMY_ATTACKS = "enemy-attacks"
DEFENDS = "defends"
SHADOW_RESOLVED = "shadow-resolved"  # about the attacker
OVERKILL = "overkill"  # about the attacker; `amount` is the damage beyond the victim's hit points
ENEMY_ATTACKED = "enemy-attacked"
DEFENDED = "defended"
KILLS = "kills"  # about each character in an attack that destroys an enemy
ATTACKED = "attacked"

# These come just ahead of what they name, which an ability may then cancel.
WOULD_DRAW = "would-draw"
WOULD_BE_DAMAGED = "would-be-damaged"
WOULD_RESOLVE_REVEALED = "would-resolve-revealed"
WOULD_RESOLVE_SHADOW = "would-resolve-shadow"
