"""The plain effects that many cards share: direct damage, less threat, more cards."""

import math

from lonehand.games.lotr.bot import hazards, worth
from lonehand.games.lotr.bot.clock import pressure
from lonehand.games.lotr.bot.foes import damage_worth, foe
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.progress import (
    WAKING_WITHIN,
    exposure,
    rounds_of_peace,
    staged_threat_worth,
    waking_cost,
)
from lonehand.games.lotr.bot.reading import GIFT_CARDS, GIFT_DAMAGE, GIFT_THREAT
from lonehand.games.lotr.rules.piles import can_draw
from lonehand.games.lotr.rules.table import enemies
from lonehand.games.lotr.state import STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.goals import highest_threat

ATTACK_SPARED = 0.7  # for each point of an attack that a kill prevents
ASLEEP = 0.3  # the share that counts against an enemy not yet due to engage
LULLING = 0.7  # the share that counts of the engagements that less threat puts off
OUT_OF_REACH = 20.0  # a round in which the prey cannot be attacked
ARMOUR = 0.15  # direct damage is worth more for each point of defence that it passes


def direct_damage_worth(g: Game, enemy: Card, points: int) -> float:
    target = foe(g, enemy)
    value = damage_worth(target, points) * (1 + ARMOUR * target.defence)
    if enemy.zone == STAGING and enemy.printed.engagement > highest_threat(g):
        value *= ASLEEP
    if points < target.left or target.spared:
        return value
    if enemy.zone == STAGING:
        dreaded = hazards.engagement_of(enemy.code).harm
        is_near = enemy.printed.engagement <= highest_threat(g) + WAKING_WITHIN
        return value + staged_threat_worth(g, enemy) + dreaded * (1 if is_near else ASLEEP)
    return value + ATTACK_SPARED * target.attack * target.attacks


def relief_worth(g: Game, points: int) -> float:
    """Lowering your threat."""
    threat, goal = g.state.threat, goal_of(g)
    points = min(points, threat)
    if threat - points < goal.least_threat and goal.ready(g):
        return -OUT_OF_REACH
    value = -worth.threat_cost(threat, -points) * math.sqrt(max(1.0, pressure(g)))
    if threat != highest_threat(g):
        return value
    peace = rounds_of_peace(g)
    if peace is not None and peace + points > 0:
        value += waking_cost(g) * min(points, peace + points) / max(1, peace)
    return value + LULLING * exposure(g, threat - points, threat)


def gift_worth(g: Game, gift: Card | str) -> float:
    if isinstance(gift, Card):
        return direct_damage_worth(g, gift, GIFT_DAMAGE)
    if gift == "threat":
        return relief_worth(g, GIFT_THREAT)
    return worth.cards_worth(g, GIFT_CARDS) * can_draw(g)


def best_gift(g: Game) -> float:
    gifts: list[Card | str] = ["threat", "draw", *enemies(g)]
    return max([gift_worth(g, gift) for gift in gifts])
