"""The parts of a round, and the kinds of question. The values are file format and interface."""

from enum import StrEnum


class Phase(StrEnum):
    SETUP = "setup"
    RESOURCE = "resource"
    PLANNING = "planning"
    QUEST = "quest"
    TRAVEL = "travel"
    ENCOUNTER = "encounter"
    COMBAT = "combat"
    REFRESH = "refresh"
    ROUND_END = "round end"  # once the refresh phase is over


class Window(StrEnum):
    """Each action window has the number of the step that it follows in the Rules Reference."""

    AFTER_RESOURCES = "1.3"
    PLANNING = "2.2"
    BEFORE_COMMITTING = "3.1"
    BEFORE_STAGING = "3.2"
    AFTER_STAGING = "3.3"
    AFTER_QUESTING = "3.4"
    AFTER_TRAVEL = "4.2"
    BEFORE_ENGAGEMENT_CHECKS = "5.2"
    AFTER_ENGAGEMENT_CHECKS = "5.3"
    BEFORE_ENEMY_ATTACKS = "6.2"
    BEFORE_DEFENDING = "6.4b"
    BEFORE_SHADOW = "6.4.1"
    BEFORE_ENEMY_DAMAGE = "6.4.2"
    AFTER_ENEMY_ATTACK = "6.4.3"
    AFTER_DECLARING_ATTACKERS = "6.8.1"
    BEFORE_YOUR_DAMAGE = "6.8.2"
    AFTER_YOUR_ATTACK = "6.8.3"
    AFTER_REFRESHING = "7.4"
    BEFORE_TEST = "test.1"


class Period(StrEnum):
    """How long an effect lasts, or over what a limit counts."""

    ATTACK = "attack"
    PHASE = "phase"
    ROUND = "round"
    GAME = "game"


class Kind(StrEnum):
    """What a question is about. Bots and pages go by this; a house rule may ask other kinds."""

    ACTION = "action"
    AFFLICT = "afflict"
    ALLY = "ally"
    AMOUNT = "amount"
    ARCHERY = "archery"
    ATTACK = "attack"
    ATTACKERS = "attackers"
    BOTTOM = "bottom"
    CHOICE = "choice"  # among the ways that an ability can go
    COMMIT = "commit"
    DAMAGE = "damage"
    DEFEND = "defend"
    DEFENDERS = "defenders"
    DISCARD = "discard"
    DISCARD_ATTACHMENT = "discard-attachment"
    DISCARD_CHARACTER = "discard-character"
    ENGAGE = "engage"
    ENGAGEMENT_ORDER = "engagement-order"
    ESCAPE = "escape"
    EXHAUST = "exhaust"
    GIFT = "gift"
    GRACE = "grace"
    HEAL = "heal"
    JOIN = "join"
    LOSE_OBJECTIVE = "lose-objective"
    LOSE_RESOURCE = "lose-resource"
    MULLIGAN = "mulligan"
    NEXT_ATTACKER = "next-attacker"
    ORDER = "order"
    PAY = "pay"
    PAY_TO_KEEP = "pay-to-keep"
    PAY_TO_READY = "pay-to-ready"
    PLAYER = "player"
    PRISONER = "prisoner"
    PROGRESS = "progress"
    PUT_BACK = "put-back"
    QUEST = "quest"
    RECEIVER = "receiver"
    RESPONSE = "response"
    RETURN_ALLY = "return-ally"
    REVEAL = "reveal"
    SACRIFICE = "sacrifice"
    SEARCH = "search"
    STAT = "stat"
    TAKE = "take"
    TARGET = "target"
    TARGETS = "targets"
    TRAVEL = "travel"
    VOLLEY = "volley"
    WITHDRAW = "withdraw"
    X = "x"


class Tally(StrEnum):
    """What the lab counts of each card."""

    DRAWN = "drawn"  # by card code. A hand that is mulliganed does not count
    PLAYED = "played"  # by card code, and an ally also when it is put into play
    USED = "used"  # by ability key
    DEALT = "dealt"  # by card code: the first seat's first hand, before any mulligan
    ACROSS = "across"  # by keyword: printed Ranged and Sentinel, used for another player
