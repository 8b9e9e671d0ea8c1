"""Abilities that help the quest: willpower, progress, travel, threat and objectives."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.bot import foresight, planning
from lonehand.games.lotr.bot.battle import (
    Battle,
    foe,
    ready_fighters,
)
from lonehand.games.lotr.bot.encounter import travel_worth
from lonehand.games.lotr.bot.gifts import relief_worth
from lonehand.games.lotr.bot.goals import eagle_can_scout, goal_of
from lonehand.games.lotr.bot.progress import Stakes, exploring_worth
from lonehand.games.lotr.bot.purposes.register import (
    AFTER_QUEST,
    AFTER_STAGING,
    AFTER_TRAVEL,
    BEFORE_QUEST,
    FREE,
    LULLS,
    PLANNING,
    bearer,
    purpose,
    tires,
)
from lonehand.games.lotr.bot.reading import affects, is_forced_by
from lonehand.games.lotr.bot.worth import NEVER, OBJECTIVE
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.quest import committed_willpower, staging_threat
from lonehand.games.lotr.rules.table import questers
from lonehand.games.lotr.state import HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import (
    ROUND_ENDS,
)

FEWER_REVEALS = 4.0
RECRUITING = 0.6  # for each resource
BURDEN = 2.0  # of an objective that hinders its bearer
KNACK = 0.3  # for each point of the number that suits a hero to bear it


def _questing_gain(g: Game, more: int) -> float:
    stakes, margin = Stakes(g), committed_willpower(g) - staging_threat(g)
    return stakes.of(margin + more) - stakes.of(margin)


@purpose("willpower", AFTER_STAGING)
def willpower(g: Game, use: Use, _: Card) -> float:
    if use.card.zone == HAND:
        later = foresight.after_effect(g, use.ability, use.card.id)
        return _questing_gain(g, committed_willpower(later) - committed_willpower(g))
    if not tires(use):
        return _questing_gain(g, use.ability.size * bearer(g, use.card).committed)
    enemies = [foe(g, enemy) for enemy in g.state.engaged + due_to_engage(g)]
    needed = Battle(g).need_for(use.card, enemies, ready_fighters(g)) if enemies else 0.0
    return _questing_gain(g, use.ability.size * len(questers(g))) - needed


@purpose("staging-threat", AFTER_STAGING)
def staging(g: Game, use: Use, target: Card) -> float:
    return _questing_gain(g, stat(g, aspects.THREAT, target))


@purpose("fewer-reveals", BEFORE_QUEST)
def fewer_reveals(g: Game, use: Use, _: Card) -> float:
    return FEWER_REVEALS


@purpose("progress", AFTER_STAGING)
def progress(g: Game, use: Use, target: Card) -> float:
    location = target if target.printed.type == "location" else g.state.active
    return FREE if location is None else exploring_worth(g, location, use.ability.size)


@purpose("travel")
def travel(g: Game, use: Use, target: Card) -> float:
    location = g.state.cards.get(use.event.id, target) if use.ability.target is None else target
    active = g.state.active
    return travel_worth(g, location) - (travel_worth(g, active) if active else 0.0)


@purpose("threat", PLANNING, AFTER_TRAVEL)
def threat(g: Game, use: Use, _: Card) -> float:
    return relief_worth(g, use.ability.size)


@purpose("scout")
def scout(g: Game, use: Use, _: Card) -> float:
    return FREE if eagle_can_scout(g) else NEVER


@purpose("recruit", PLANNING)
def recruit(g: Game, use: Use, _: Card) -> float:
    return RECRUITING


@purpose("claim", BEFORE_QUEST, AFTER_QUEST, *LULLS)
def claim(g: Game, use: Use, hero: Card) -> float:
    if not goal_of(g).claims(g):
        return NEVER
    code, gain = use.card.printed.code, OBJECTIVE
    if hero.zone != PARTY:
        return gain
    gain -= BURDEN * planning.is_laden(g, hero)
    if affects(code, aspects.CANNOT_DEFEND):
        return gain - KNACK * (hero.printed.attack + hero.printed.defence)
    if is_forced_by(code, ROUND_ENDS):
        return gain - BURDEN - BURDEN / hit_points_left(g, hero)
    return gain + KNACK * hero.printed.willpower  # a quester is seldom hurt, and so keeps it
