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
    how: str = ""  # for a departing card DESTROYED, EXPLORED or DISCARDED; others say below
    seat: int = NOBODY  # the player whom it befell, or who had the card
    owner: int = 0  # of a departing card
    holders: tuple[int, ...] = ()  # who controlled each of `attached`
    together: tuple[str, ...] = ()  # all that were STAGED at one moment, if several
    zone: str = ""  # where a departing card was
    borne: tuple[tuple[str, int], ...] = ()  # the code and owner of all that it bore or guarded


ROUND_BEGINS = "round-begins"
PHASE_BEGINS = "phase-begins"
PHASE_ENDS = "phase-ends"
ROUND_ENDS = "round-ends"
KEEPS_HAND = "keeps-hand"  # a player takes no mulligan
HAS_DRAWN = "has-drawn"  # in the resource phase; the last `amount` cards of the hand
REFRESH_THREAT = "refresh-threat"

PLAYED = "played"  # `to` is its origin, `source` the one pool that paid, `amount` its Doomed
PLAYING_EVENT = "playing-event"  # paid for, and not yet resolved
ATTACHES = "attaches"  # `source` is the host
CONTROL_CHANGES = "control-changes"
EXHAUSTS = "exhausts"  # `how` is COMMITS, ATTACKS or DEFENDS, if it was for that
GAINS_RESOURCES = "gains-resources"  # by a card's effect; `how` is MOVED if from another pool
DISCARDED_FROM_HAND = "discarded-from-hand"
DISCARDED_FROM_DECK = "discarded-from-deck"
HERO_FOUND = "hero-found"  # has come from your deck to your hand
ENTERS_PLAY = "enters-play"
LEAVES_PLAY = "leaves-play"
DESTROYED = "destroyed"
DAMAGED = "damaged"  # `source` is the attacker, if any
HEALED = "healed"  # `source` is the card that healed
READIED = "readied"
THREAT_RAISED = "threat-raised"  # by failed questing, or by an encounter or quest card

THREAT_RISES = "threat-rises"  # in any way; `how` says which
THREAT_FALLS = "threat-falls"  # `code` is the card that lowered it

COMMITS = "commits"
HAS_COMMITTED = "has-committed"  # a player has chosen their questers
LEAVES_QUEST = "leaves-quest"
STAGED = "staged"  # enters the staging area in any way; `how` is RETURNS if it was in play
STAGING_BEGINS = "staging-begins"
STAGING_ENDS = "staging-ends"
REVEALING = "revealing"  # before its keywords and When Revealed
REVEALED = "revealed"  # once it has reached the staging area
WAS_REVEALED = "was-revealed"  # once it has resolved, wherever it has gone
SURGES = "surges"  # a card with surge has been revealed, and the next is about to be
ENCOUNTER_CARD_DISCARDED = "encounter-card-discarded"  # off the top of the deck
SKIPS_STAGING = "skips-staging"  # an encounter card enters play engaged, or as the active location
BECOMES_ACTIVE = "becomes-active"  # a location, by travel or otherwise
LOSES_LOCATION = "loses-location"  # a player, one that they controlled
TRIGGERS_ABILITY = "triggers-ability"  # an Action or a Response of a card in play
QUEST_SUCCEEDS = "quest-succeeds"  # before progress is placed
QUEST_FAILS = "quest-fails"
QUEST_RESOLVED = "quest-resolved"
PROGRESS_PLACED = "progress-placed"  # on the quest card itself
TOOK_PROGRESS = "took-progress"  # a location that it did not explore
LOST = "lost"  # a card calls on every Lost effect
STAGE_DEFEATED = "stage-defeated"
CHANCE_TO_JOIN = "chance-to-join"  # in each separate staging area, as the travel phase begins
TRAVELLED = "travelled"
EXPLORED = "explored"
ENGAGES = "engages"  # `how` is BY_CHOICE for an optional engagement

SHADOW_DEALT = "shadow-dealt"
ENEMY_ATTACKS = "enemy-attacks"
DEFENDS = "defends"  # is declared a defender
ATTACKS = "attacks"  # is declared an attacker
IS_ATTACKED = "is-attacked"  # about the enemy, once its attackers are all declared
SHADOW_STRENGTHENS = "shadow-strengthens"  # about the attacker, whose attack it raises
SHADOW_RESOLVED = "shadow-resolved"  # about the attacker
OVERKILL = "overkill"  # about the attacker; `amount` is the damage beyond the victim's hit points
ENEMY_ATTACKED = "enemy-attacked"
SLAYS = "slays"  # about an attacking enemy; `seat` had the victim, and `how` is its type
WENT_UNDEFENDED = "went-undefended"  # about the player attacked, once the damage is dealt
ATTACK_ENDS = "attack-ends"  # an enemy's, last window and all; `amount` is its blank shadow cards
DEFENDED = "defended"  # `amount` is the damage that it took while defending
KILLS = "kills"  # about each character in an attack that destroys an enemy; `amount` is the excess
ATTACKED = "attacked"  # `amount` is the damage that the attack dealt

AS_IF_IN_HAND = "as-if-in-hand"  # stands for every trigger that a card in hand could answer

# Values of `how`.
BY_CHOICE = "by-choice"
BY_DOOM = "by-doom"
BY_ENCOUNTER_CARD = "by-encounter-card"
BY_FAILING = "by-failing"
DISCARDED = "discarded"
MOVED = "moved"
RETURNS = "returns"

# These come just ahead of what they name, which an ability may then cancel.
WOULD_FAIL = "would-fail"  # the quest has failed, and threat is about to rise
WOULD_RESOLVE_QUEST = "would-resolve-quest"
WOULD_TAKE_PROGRESS = "would-take-progress"  # a location
WOULD_DRAW = "would-draw"
WOULD_BE_DAMAGED = "would-be-damaged"
WOULD_RESOLVE_REVEALED = "would-resolve-revealed"
WOULD_RESOLVE_SHADOW = "would-resolve-shadow"
