"""The numbers that sum up a position, for estimating the chance of winning."""

import math

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot import purse
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.hand import promise, wish
from lonehand.games.lotr.bot.worth import WHOLE_GAME, character_worth
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, ENEMY, TREACHERY, CardType
from lonehand.games.lotr.rules.ending import ELIMINATION, victory_points
from lonehand.games.lotr.rules.modifiers import because, hit_points_left, stat
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.quest import questing_stat, staging_threat
from lonehand.games.lotr.rules.table import enemies, staged, your_heroes
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.goals import is_guest

HIGH_THREAT = 40
SOON = 2  # points of threat


def measures(g: Game) -> dict[str, float]:
    """More of each is better. Roots stand where each further point helps less than the last.

    Of several players it is the mean, each with a share of the staging area.
    """
    seats = g.state.seats
    means: dict[str, float] = {}
    for seat in seats:
        with g.as_seat(seat.number):
            own = {**_assets(g), **{name: -value for name, value in _burdens(g).items()}}
        for name, value in own.items():
            means[name] = means.get(name, 0.0) + value / len(seats)
    return means


def _strength(g: Game, aspect: aspects.Aspect[Card]) -> int:
    return sum([stat(g, aspect, c) for c in g.state.your_characters if not is_guest(c.code)])


def _questing_strength(g: Game) -> int:
    staying = [card for card in g.state.your_characters if not is_guest(card.code)]
    return sum([stat(g, questing_stat(g, card), card) for card in staying])


def _assets(g: Game) -> dict[str, float]:
    state, living, quest = g.state, your_heroes(g), g.state.quest
    allies = [c for c in state.your_characters if c.printed.type is ALLY and not is_guest(c.code)]
    gear = [card.code for card in state.yours(state.attached) if card.printed.type is ATTACHMENT]
    return {
        "heroes": len(living),
        "willpower": math.sqrt(_questing_strength(g)),
        "attack": math.sqrt(_strength(g, aspects.ATTACK)),
        "defence": math.sqrt(_strength(g, aspects.DEFENCE)),
        "allies": math.sqrt(sum([character_worth(g, ally) for ally in allies])),
        "ally hit points": math.sqrt(sum([max(0, hit_points_left(g, ally)) for ally in allies])),
        "attachments": math.sqrt(sum(map(promise, gear))),
        "income": purse.income(g, living),
        "resources": math.sqrt(sum([card.resources for card in state.your_characters])),
        "hand": math.sqrt(sum([wish(g, code) for code in state.hand])),
        "objectives": sum([card.printed.type is CardType.OBJECTIVE for card in state.attached]),
        "victory points": victory_points(g) if goal_of(g).explores else 0,
        f"stage {quest.code}": 1,
        f"progress {quest.code}": min(quest.progress, quest.printed.quest_points),
    }


def _burdens(g: Game) -> dict[str, float]:
    state = g.state
    fighting = [
        enemy for enemy in state.your_engaged if not because(g, aspects.CANNOT_ATTACK, enemy)
    ]
    looming = [e for e in staged(g, ENEMY) if e.printed.engagement <= state.threat + SOON]
    prey = [enemy for enemy in enemies(g) if goal_of(g).prey(enemy)]
    wards = [c for c in state.all_characters if character_worth(g, c) >= WHOLE_GAME]
    active, share = state.active, 1 / max(1, player_count(g))
    threat = ELIMINATION if state.you.eliminated else state.threat
    return {
        "frailty": sum([1 / max(1, hit_points_left(g, hero)) for hero in your_heroes(g)]),
        "conditions": sum([card.printed.type is TREACHERY for card in state.yours(state.attached)]),
        "threat": threat,
        "high threat": max(0, threat - HIGH_THREAT),
        "staging threat": share * staging_threat(g),
        "engaged": len(fighting),
        "engaged attack": sum([stat(g, aspects.ATTACK, enemy) for enemy in fighting]),
        "engaged hit points": sum([hit_points_left(g, enemy) for enemy in fighting]),
        "looming attack": share * sum([stat(g, aspects.ATTACK, enemy) for enemy in looming]),
        "to explore": active.printed.quest_points - active.progress if active else 0,
        "prey hit points": share * sum([hit_points_left(g, enemy) for enemy in prey]),
        "ward damage": sum([ward.damage for ward in wards]),
        "quarry tokens": sum([card.resources for card in staged(g, CardType.OBJECTIVE)]),
    }
