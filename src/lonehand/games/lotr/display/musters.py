"""What the ready characters could do at a question that calls on them.

One more ready character is worth a card only where this grows.
"""

from typing import NamedTuple

from lonehand.engine.questions import Question
from lonehand.games.lotr import aspects
from lonehand.games.lotr.printed import HERO
from lonehand.games.lotr.rules.damage import damage_of
from lonehand.games.lotr.rules.enemy_attacks import defence_terms
from lonehand.games.lotr.rules.modifiers import floored, hit_points_left, stat, stat_terms
from lonehand.games.lotr.rules.player_attacks import able_to_attack, able_to_join, attack_terms
from lonehand.games.lotr.rules.players import other_players
from lonehand.games.lotr.rules.quest import questing_stat
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

SHADOW_DAMAGE = 1  # what a defender should have to spare


class Muster(NamedTuple):
    feats: list[str]
    points: int = 0  # of willpower or damage


def muster(g: Game, question: Question) -> Muster | None:
    cards = [card for card in question.options.values() if isinstance(card, Card)]
    if question.kind == Kind.COMMIT:
        return Muster([], sum(stat(g, questing_stat(g, card), card) for card in cards))
    if question.kind == Kind.DEFEND:
        return Muster([feat for card in cards for feat in _defence(g, card, question.about)])
    return _attacks(g, cards) if question.kind == Kind.ATTACK else None


def _defence(g: Game, defender: Card, enemy: Card) -> list[str]:
    attack = floored(stat_terms(g, aspects.ATTACK, enemy))
    damage = damage_of(attack, defence_terms(g, [defender]))
    left = hit_points_left(g, defender) - damage
    feats = {
        "defends": True,
        "survives": left > 0,
        "risks no hero": left > SHADOW_DAMAGE or defender.printed.type is not HERO,
        "is barely hurt": left > 0 and damage <= 1,
    }
    return [feat for feat, holds in feats.items() if holds]


def _attacks(g: Game, enemies: list[Card]) -> Muster:
    feats, most = [], 0
    for enemy in enemies:
        able = able_to_attack(g, enemy)
        for seat in other_players(g):
            with g.as_seat(seat.number):
                able += able_to_join(g, enemy)
        damage, left = damage_of(*attack_terms(g, able, enemy)), hit_points_left(g, enemy)
        if damage >= left:
            # With several enemies, every point to spare could go to another.
            spare = damage - left if len(enemies) > 1 else 0
            feats += [f"destroys {enemy.id} with {points} to spare" for points in range(spare + 1)]
        most = max(most, min(damage, left))
    return Muster(feats, most)
