"""Abilities that help the quest: willpower, progress, travel, threat and objectives."""

from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Ability, Use
from lonehand.games.lotr.bot import foresight, planning
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.encounter import travel_worth
from lonehand.games.lotr.bot.fighters import ready_fighters
from lonehand.games.lotr.bot.foes import coming_foes
from lonehand.games.lotr.bot.gifts import relief_worth
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.progress import Stakes, exploring_worth
from lonehand.games.lotr.bot.purposes.register import (
    CHARACTER,
    FREE,
    LULLS,
    NOTHING,
    bearer,
    is_action,
    is_on,
    purpose,
    tires,
)
from lonehand.games.lotr.bot.reading import affects, is_forced_by
from lonehand.games.lotr.bot.seats import COURTESY, is_anothers
from lonehand.games.lotr.bot.worth import NEVER, OBJECTIVE
from lonehand.games.lotr.printed import ALLY, ENEMY, HERO, LOCATION, CardType
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.quest import committed_willpower, staging_threat
from lonehand.games.lotr.rules.table import questers
from lonehand.games.lotr.state import HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Window
from lonehand.games.lotr.triggers import (
    REVEALED,
    ROUND_ENDS,
)
from lonehand.games.lotr.vocabulary.costs import ExhaustIt

FEWER_REVEALS = 4.0
RECRUITING = 0.6  # for each resource
BURDEN = 2.0  # of an objective that hinders its bearer
SUITABILITY = 0.3  # for each point of the number that suits a hero to bear it


def questing_gain(g: Game, more: int) -> float:
    stakes, margin = Stakes(g), committed_willpower(g) - staging_threat(g)
    return stakes.of(margin + more) - stakes.of(margin)


def _says_who_gains(ability: Ability) -> bool:
    """An event is tried. A character exhausts for a player's questers, or else gains it itself."""
    tiring = isinstance(ability.cost, ExhaustIt) and is_on(ability, HERO, ALLY)
    return is_action(ability) and (ability.played or tiring == (ability.who is not None))


@purpose("willpower", Window.AFTER_STAGING, aims=[NOTHING], fits=_says_who_gains)
def willpower(g: Game, use: Use, _: Card) -> float:
    if use.card.zone == HAND:
        later = foresight.after_your_part(g, use)
        return questing_gain(g, committed_willpower(later) - committed_willpower(g))
    if not tires(use):
        return questing_gain(g, use.ability.size * bearer(g, use.card).committed)
    enemies = coming_foes(g)
    needed = Battle(g).need_for(use.card, enemies, ready_fighters(g)) if enemies else 0.0
    return questing_gain(g, use.ability.size * len(g.state.yours(questers(g)))) - needed


@purpose(
    "staging-threat",
    Window.AFTER_STAGING,
    aims=[ENEMY, LOCATION],
    fits=lambda a: a.played and is_action(a),
)
def staging(g: Game, use: Use, target: Card) -> float:
    return questing_gain(g, stat(g, aspects.THREAT, target))


@purpose(
    "fewer-reveals",
    Window.BEFORE_COMMITTING,
    aims=[NOTHING],
    fits=lambda a: a.played and is_action(a),
)
def fewer_reveals(g: Game, use: Use, _: Card) -> float:
    return FEWER_REVEALS


@purpose(
    "progress",
    Window.AFTER_STAGING,
    aims=[NOTHING, LOCATION],
    fits=lambda a: not (isinstance(a.cost, ExhaustIt) and is_on(a, HERO, ALLY)),
)
def progress(g: Game, use: Use, target: Card) -> float:
    location = target if target.printed.type is LOCATION else g.state.active
    return FREE if location is None else exploring_worth(g, location, use.ability.size)


@purpose("travel", aims=[NOTHING, LOCATION], fits=lambda a: a.target or a.trigger == REVEALED)
def travel(g: Game, use: Use, target: Card) -> float:
    location = g.state.cards.get(use.event.id, target) if use.ability.target is None else target
    active = g.state.active
    return travel_worth(g, location) - (travel_worth(g, active) if active else 0.0)


@purpose(
    "threat", Window.PLANNING, Window.AFTER_TRAVEL, aims=[NOTHING], fits=lambda a: a.cost is None
)
def threat(g: Game, use: Use, _: Card) -> float:
    return relief_worth(g, use.ability.size)


@purpose("scout", fits=lambda a: is_on(a, CardType.QUEST))
def scout(g: Game, use: Use, _: Card) -> float:
    return FREE if goal_of(g).scouts(g) else NEVER


@purpose("recruit", Window.PLANNING, fits=lambda a: is_on(a, CardType.OBJECTIVE_ALLY, LOCATION))
def recruit(g: Game, use: Use, _: Card) -> float:
    return RECRUITING


@purpose(
    "claim",
    Window.BEFORE_COMMITTING,
    Window.AFTER_QUESTING,
    *LULLS,
    aims=[NOTHING, CHARACTER],
    fits=lambda a: is_on(a, CardType.OBJECTIVE, LOCATION),
)
def claim(g: Game, use: Use, hero: Card) -> float:
    if not goal_of(g).claims(g):
        return NEVER
    code, gain = use.card.printed.code, OBJECTIVE
    if hero.zone != PARTY:
        return gain
    gain -= COURTESY * is_anothers(g, hero) + BURDEN * planning.is_laden(g, hero)
    if affects(code, aspects.CANNOT_DEFEND):
        return gain - SUITABILITY * (hero.printed.attack + hero.printed.defence)
    if is_forced_by(code, ROUND_ENDS):
        return gain - BURDEN - BURDEN / hit_points_left(g, hero)
    return gain + SUITABILITY * hero.printed.willpower  # a quester is seldom hurt, and so keeps it


keep_names(__name__, {"KNACK": "bot.purposes.quest:SUITABILITY"})
