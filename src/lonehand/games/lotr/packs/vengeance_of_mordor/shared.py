"""What several cards of the cycle have in common."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, ITSELF
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import ALLY, Trait
from lonehand.games.lotr.rules.using import VALOUR
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.costs import Requires
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.groups import ENEMIES, HEROES, outranks, threat_of
from lonehand.games.lotr.vocabulary.searching import Wanted

A_GONDOR_ALLY = Wanted("Gondor ally", (ALLY,), (Trait.GONDOR,))
COMMON_STAGED_ENEMIES = ENEMIES.staged.non_unique


def is_valiant(g: Game, this: Card, _: Card) -> bool:
    return threat_of(g, this) >= VALOUR


def nobles_gear(code: str, statistic: Aspect[Card]) -> None:
    declared = card(code, f"On a Noble hero, one each: +1 {statistic.name}, or +2 from 40 threat.")
    declared.attach_to(HEROES.having(Trait.NOBLE).target(), one_each=True)
    declared.constant(statistic, HOST)(lambda g, this, hero: 1 + is_valiant(g, this, hero))


def against_greater_foes(declared: Declaration, bonus: int) -> Declaration:
    """More attack on an enemy whose engagement cost is above your threat."""
    declared.constant(aspects.ATTACK_AGAINST, ITSELF)(
        lambda g, this, fight: bonus * outranks(g, fight.enemy, this)
    )
    return declared


def comes_only_to_a_fight(code: str) -> None:
    card(code, "Played from hand only while an enemy is engaged with you.").playing_needs(
        Requires(lambda g, ally: g.state.your_engaged, "needs an enemy engaged with you"),
        from_hand=True,
    )
