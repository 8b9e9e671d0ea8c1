"""The numbers and permissions that cards can change. The rules ask about these, never a card."""

from typing import Generic, NamedTuple, TypeVar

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


# Amounts.
WILLPOWER = Aspect[Card]("willpower")
ATTACK = Aspect[Card]("attack")
DEFENCE = Aspect[Card]("defence")
HIT_POINTS = Aspect[Card]("hit_points")
THREAT = Aspect[Card]("threat")
ENGAGEMENT = Aspect[Card]("engagement")
ESCAPE = Aspect[Printed]("escape")
ATTACK_AGAINST = Aspect[Fight]("attack-against")
COST = Aspect[Printed]("cost")
INCOME = Aspect[Card]("income")
PRICE_TO_READY = Aspect[Card]("price-to-ready")
MOST_HEALED = Aspect[Card]("most-healed")
CARDS_DRAWN = Aspect[None]("cards-drawn")
CARDS_REVEALED = Aspect[None]("cards-revealed")
STAGING_THREAT = Aspect[None]("staging-threat")

# Permissions and duties.
PAYS_FOR = Aspect[tuple[Card, Printed]]("pays-for")
SPENDS_AS = Aspect[Sphere]("spends-as")
MUST_COMMIT = Aspect[None]("must-commit")
COMMITS_READY = Aspect[Card]("commits-ready")
MUST_TRAVEL = Aspect[Card]("must-travel")
MANY_DEFENDERS = Aspect[None]("many-defenders")
DEFENDS_READY = Aspect[Fight]("defends-ready")
TAKES_UNDEFENDED = Aspect[Card]("takes-undefended")
DAMAGE_GOES_ELSEWHERE = Aspect[Card]("damage-goes-elsewhere")
REACHES_STAGING = Aspect[Card]("reaches-staging")
IGNORES_DEFENCE = Aspect[Fight]("ignores-defence")
IMMUNE = Aspect[Card]("immune")
BLANK_ATTACHMENTS = Aspect[None]("blank-attachments")

# Bans.
CANNOT_PLAY = Aspect[Printed]("cannot-play")
CANNOT_DRAW = Aspect[None]("cannot-draw")
CANNOT_CANCEL = Aspect[None]("cannot-cancel")
CANNOT_TRIGGER = Aspect[Card]("cannot-trigger")
CANNOT_COLLECT = Aspect[Card]("cannot-collect")
CANNOT_COMMIT = Aspect[Card]("cannot-commit")
CANNOT_ATTACK = Aspect[Card]("cannot-attack")
CANNOT_DEFEND = Aspect[Card]("cannot-defend")
CANNOT_FIGHT = Aspect[Fight]("cannot-fight")
CANNOT_HEAL = Aspect[Card]("cannot-heal")
CANNOT_TRAVEL = Aspect[Card]("cannot-travel")
CANNOT_CHOOSE_TO_ENGAGE = Aspect[Card]("cannot-choose-to-engage")
CANNOT_ADVANCE = Aspect[None]("cannot-advance")
NO_ATTACHMENTS = Aspect[Card]("no-attachments")
NO_RESTRICTED = Aspect[Card]("no-restricted")
NO_THREAT = Aspect[Card]("no-threat")
NO_DEFENCE = Aspect[Card]("no-defence")
NO_STAGING = Aspect[None]("no-staging")
NO_ENGAGEMENT_CHECKS = Aspect[None]("no-engagement-checks")


def tag(name: Tag) -> Aspect[Card]:
    """Having a trait, keyword or resource icon that is not printed."""
    return Aspect(name)
