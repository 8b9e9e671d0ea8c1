"""The numbers and permissions that cards can change. The rules ask about these, never a card."""

from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from lonehand.games.lotr.printed import Printed, Sphere, Tag
from lonehand.games.lotr.state import Card

T = TypeVar("T")


class Aspect(Generic[T]):
    """`T` is what the question is about. The name is file format."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name


class Fight(NamedTuple):
    character: Card
    enemy: Card
    alone: bool = False

    @property
    def id(self) -> str:
        """An effect on the character is an effect on its fights."""
        return self.character.id

    @property
    def controller(self) -> int:
        return self.character.controller


class Attaching(NamedTuple):
    host: Card
    attachment: Printed

    @property
    def id(self) -> str:
        return self.host.id

    @property
    def controller(self) -> int:
        return self.host.controller


class Blow(NamedTuple):
    """Damage that is about to be placed on a card."""

    card: Card
    points: int

    @property
    def id(self) -> str:
        return self.card.id


# Amounts.
ARCHERY_TOTAL = Aspect[None]("archery-total")  # beyond what the cards in play have
DAMAGE_SPARED = Aspect[Blow]("damage-spared")
WILLPOWER = Aspect[Card]("willpower")
ATTACK = Aspect[Card]("attack")
DEFENCE = Aspect[Card]("defence")
HIT_POINTS = Aspect[Card]("hit_points")
THREAT = Aspect[Card]("threat")
ENGAGEMENT = Aspect[Card]("engagement")
ESCAPE = Aspect[Printed]("escape")
ATTACK_AGAINST = Aspect[Fight]("attack-against")
DEFENCE_AGAINST = Aspect[Fight]("defence-against")
QUEST_POINTS = Aspect[Card]("quest_points")
COST = Aspect[Printed]("cost")
COST_FROM_HAND = Aspect[Printed]("cost-from-hand")
COST_ABOVE_ONE = Aspect[Printed]("cost-above-one")  # a reduction that stops at 1
COST_ON = Aspect[Attaching]("cost-on")
SECRECY = Aspect[Printed]("secrecy")
DOOMED = Aspect[Printed]("doomed")
DOOMED_FROM_HAND = Aspect[Printed]("doomed-from-hand")
RESTRICTED_PLACES = Aspect[Card]("restricted-places")  # beyond a character's two
RESTRICTED_BULK = Aspect[Card]("restricted-bulk")  # beyond an attachment's one
COUNTS_TWICE = Aspect[Card]("counts-twice")  # among the characters of a trait
THREAT_SEEMS = Aspect[None]("threat-seems")  # yours is treated as no more than this
ELIMINATION_LEVEL = Aspect[None]("elimination-level")
MOST_THREAT_REDUCED = Aspect[Card]("most-threat-reduced")  # by this card's effect
OPTIONAL_ENGAGEMENTS = Aspect[None]("optional-engagements")  # beyond the one
MOST_DEFENDERS = Aspect[None]("most-defenders")  # where several may defend; 0 is any number
CARDS_SPARED = Aspect[None]("cards-spared")  # fewer reveals, down to none
INCOME = Aspect[Card]("income")
PRICE_TO_READY = Aspect[Card]("price-to-ready")
MOST_HEALED = Aspect[Card]("most-healed")
MOST_QUEST_PROGRESS = Aspect[None]("most-quest-progress")  # in one round; the lowest holds
MOST_PROGRESS = Aspect[Card]("most-progress")  # on a location, in one round
UNDEFENDED_ATTACK = Aspect[Card]("undefended-attack")  # an enemy's, beyond its attack
ENEMIES_REVEALED = Aspect[None]("enemies-revealed")  # cards after staging; only enemies count
CARDS_DRAWN = Aspect[None]("cards-drawn")
CARDS_REVEALED = Aspect[None]("cards-revealed")
STAGING_THREAT = Aspect[None]("staging-threat")

# Permissions and duties.
QUESTS_FROM_STAGING = Aspect[Card]("quests-from-staging")  # it counts as committed
ATTACKS_WITH_WILLPOWER = Aspect[Card]("attacks-with-willpower")
ATTACKS_PLACE_PROGRESS = Aspect[Card]("attacks-place-progress")  # on this enemy, and no damage
SHIELDS = Aspect[Card]("shields")  # the card that says so takes this one's damage
TAKES_ATTACK_DAMAGE = Aspect[Card]("takes-attack-damage")  # of an enemy's attack, whoever defends
TAKES_ARCHERY_FIRST = Aspect[Card]("takes-archery-first")
JOINS_ACTIVE = Aspect[Card]("joins-active")  # a location that can be travelled to as a second one
PAYS_FOR = Aspect[tuple[Card, Printed]]("pays-for")
MATCHES = Aspect[tuple[Card, Printed]]("matches")  # as if the hero had that card's sphere
NEEDS_NO_MATCH = Aspect[Printed]("needs-no-match")
SPENDS_AS = Aspect[Sphere]("spends-as")
MUST_COMMIT = Aspect[None]("must-commit")
COMMITS_READY = Aspect[Card]("commits-ready")
COMMITS_EXHAUSTED = Aspect[Card]("commits-exhausted")
QUESTS_WITH_ATTACK = Aspect[Card]("quests-with-attack")
DEFENDS_WITH_WILLPOWER = Aspect[Card]("defends-with-willpower")
BESIEGED_WITH_WILLPOWER = Aspect[Card]("besieged-with-willpower")  # in place of defence
ATTACKS_FIRST = Aspect[None]("attacks-first")  # your attacks come ahead of the enemies'
ATTACKS_READY = Aspect[Fight]("attacks-ready")
CAN_REACH = Aspect[Fight]("can-reach")  # wherever the enemy is, and with others
MAY_TAKE_UNDEFENDED = Aspect[Card]("may-take-undefended")
BLANK = Aspect[Card]("blank")  # its text, but not its traits
MAY_TAKE_PROGRESS = Aspect[Card]("may-take-progress")  # from questing, ahead of the quest
MUST_TRAVEL = Aspect[Card]("must-travel")
MANY_DEFENDERS = Aspect[None]("many-defenders")
DEFENDS_READY = Aspect[Fight]("defends-ready")
TAKES_UNDEFENDED = Aspect[Card]("takes-undefended")
DAMAGE_GOES_ELSEWHERE = Aspect[Card]("damage-goes-elsewhere")
ATTACK_GOES_ELSEWHERE = Aspect[Card]("attack-goes-elsewhere")  # an enemy's, to the `other` card
TAKES_PROGRESS = Aspect[Card]("takes-progress")  # as damage, when questing would reach the quest
REACHES_STAGING = Aspect[Card]("reaches-staging")
IGNORES_DEFENCE = Aspect[Fight]("ignores-defence")
TOP_CARD_FACEUP = Aspect[None]("top-card-faceup")  # of your deck
EVERY_PRINTED_ICON = Aspect[Card]("every-printed-icon")
BECOMES_A_HERO = Aspect[Card]("becomes-a-hero")  # at once, so that its player is never without one
IMMUNE = Aspect[Card]("immune")
IMMUNE_TO_ALL = Aspect[Card]("immune-to-all")  # one that is IMMUNE, to encounter cards too
# A staged location, by the first player. Its hit points are the damage that it needs.
ATTACKED_AS_AN_ENEMY = Aspect[Card]("attacked-as-an-enemy")
ESCORTED = Aspect[Card]("escorted")  # another card loses the game if this one leaves play
IN_RANGE = Aspect[Card]("in-range")  # Ranged characters can attack it in the staging area
# From the staging area, with each player whose threat reaches its printed engagement cost.
CONSIDERED_ENGAGED = Aspect[Card]("considered-engaged")
PASSES_PROGRESS = Aspect[Card]("passes-progress")  # a location, to the quest
BLANK_ATTACHMENTS = Aspect[None]("blank-attachments")

# Bans.
CANNOT_LEAVE_PLAY = Aspect[Card]("cannot-leave-play")  # unless it is destroyed
CANNOT_SPEND = Aspect[Card]("cannot-spend")  # this pool's resources, on anything
CANNOT_GAIN = Aspect[Card]("cannot-gain")  # resources, by a card's effect
CANNOT_DEFEND_AGAINST = Aspect[Fight]("cannot-defend-against")
NO_PLAYER_PROGRESS = Aspect[Card]("no-player-progress")  # on a location, by a player's card
CANNOT_PLAY = Aspect[Printed]("cannot-play")
CANNOT_PLAY_FROM_HAND = Aspect[Printed]("cannot-play-from-hand")
CANNOT_ENTER = Aspect[Printed]("cannot-enter")  # play under your control, unplayed
CANNOT_PAY = Aspect[tuple[Card, Printed]]("cannot-pay")
CANNOT_REDUCE_THREAT = Aspect[Card]("cannot-reduce-threat")  # by this card's effect
CANNOT_BE_DAMAGED = Aspect[Card]("cannot-be-damaged")
CANNOT_LOSE_WILLPOWER = Aspect[Card]("cannot-lose-willpower")
CANNOT_READY = Aspect[Card]("cannot-ready")
CANNOT_REFRESH = Aspect[Card]("cannot-refresh")
CANNOT_ENGAGE = Aspect[Card]("cannot-engage")  # you, in any way
CANNOT_DECLARE_ATTACKS = Aspect[None]("cannot-declare-attacks")
NO_ENGAGEMENT_CHECK = Aspect[Card]("no-engagement-check")
NO_THREAT_FOR_FAILING = Aspect[None]("no-threat-for-failing")
NO_QUEST_PHASE = Aspect[None]("no-quest-phase")
CANNOT_DRAW = Aspect[None]("cannot-draw")
CANNOT_CANCEL = Aspect[None]("cannot-cancel")
CANNOT_TRIGGER = Aspect[Card]("cannot-trigger")
CANNOT_COLLECT = Aspect[Card]("cannot-collect")
ONE_ALLY_A_HERO = Aspect[None]("one-ally-a-hero")  # among each player's questers
CANNOT_COMMIT = Aspect[Card]("cannot-commit")
CANNOT_ATTACK = Aspect[Card]("cannot-attack")
CANNOT_DEFEND = Aspect[Card]("cannot-defend")
CANNOT_FIGHT = Aspect[Fight]("cannot-fight")
CANNOT_HEAL = Aspect[Card]("cannot-heal")
CANNOT_TRAVEL = Aspect[Card]("cannot-travel")
CANNOT_CHOOSE_TO_ENGAGE = Aspect[Card]("cannot-choose-to-engage")
CANNOT_ADVANCE = Aspect[None]("cannot-advance")
CANNOT_EXHAUST = Aspect[Card]("cannot-exhaust")
CANNOT_BE_ATTACKED = Aspect[Card]("cannot-be-attacked")
CANNOT_BE_MADE_ACTIVE = Aspect[Card]("cannot-be-made-active")  # by a player's card
NOT_COUNTED = Aspect[Card]("not-counted")  # a quester's willpower
NO_PROGRESS = Aspect[Card]("no-progress")  # on a location or a quest
NO_ATTACK = Aspect[Fight]("no-attack")
NO_COMBAT_DAMAGE = Aspect[Card]("no-combat-damage")  # on an enemy
NO_PLAYED_ATTACHMENTS = Aspect[Card]("no-played-attachments")
NO_ATTACHMENTS = Aspect[Card]("no-attachments")
NO_RESTRICTED = Aspect[Card]("no-restricted")
NO_THREAT = Aspect[Card]("no-threat")
NO_DEFENCE = Aspect[Card]("no-defence")
NO_STAGING = Aspect[None]("no-staging")
NO_ENGAGEMENT_CHECKS = Aspect[None]("no-engagement-checks")

# What a card's `instead` can replace.
BEING_STAGED = Aspect[Card]("being-staged")  # a card just revealed
UNDEFENDED_DAMAGE = Aspect[int]("undefended-damage")  # of an enemy's attack
BEING_ELIMINATED = Aspect[None]("being-eliminated")  # you, by threat


def names(*aspects: Aspect[Any]) -> frozenset[str]:
    """For asking at one stroke whether any card in play bears on any of these."""
    return frozenset([aspect.name for aspect in aspects])


@cache
def tag(name: Tag) -> Aspect[Card]:
    """Having a trait, keyword or resource icon that is not printed."""
    return Aspect(name)
