"""Phrases about engagements, attacks and shadow cards."""

from collections.abc import Iterable

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Target, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.rules.leaving import discard_shadow
from lonehand.games.lotr.rules.modifiers import affected, because
from lonehand.games.lotr.rules.player_attacks import may_attack
from lonehand.games.lotr.rules.shadows import facedown_shadows
from lonehand.games.lotr.rules.table import bearer, enemies, still_here
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.groups import DEFENDERS, ENEMIES, outranks
from lonehand.games.lotr.vocabulary.targets import foe


def open_to_attack(g: Game, use: Use, character: Card, enemies: Iterable[Card]) -> list[Card]:
    """Those that a card can have this character attack, wherever they are."""
    if because(g, aspects.CANNOT_ATTACK, character) or because(
        g, aspects.CANNOT_DECLARE_ATTACKS, None
    ):
        return []
    reached = [
        e for e in affected(g, enemies, use.card) if not because(g, aspects.CANNOT_BE_ATTACKED, e)
    ]
    return [e for e in reached if not because(g, aspects.CANNOT_FIGHT, Fight(character, e))]


# For the card itself to attack, or for an attachment its host.
A_STAGED_FOE = Target(
    "attack a staged enemy",
    lambda g, use: open_to_attack(g, use, bearer(g, use.card), ENEMIES.staged(g)),
    "no staged enemy can be attacked",
)


def subject_outranks(g: Game, use: Use) -> bool:
    """The occurrence befell an enemy whose engagement cost is above your threat."""
    return any(outranks(g, enemy, use.card) for enemy in still_here(g, [use.event.id]))


def foe_outranks(g: Game, use: Use) -> bool:
    return any(outranks(g, enemy, use.card) for enemy in foe(g))


def shadows_of(g: Game, enemies: Iterable[Card]) -> list[Card]:
    """Those still facedown."""
    return [shadow for enemy in enemies for shadow in facedown_shadows(g, enemy.id)]


def target_shadow_is_discarded(g: Game, use: Use) -> None:
    discard_shadow(g, use.target)


def is_defending(g: Game, use: Use) -> bool:
    return bearer(g, use.card) in DEFENDERS(g)


def blow_is_to_come(g: Game, use: Use) -> bool:
    return bool(foe(g)) and not g.state.attack.damage_dealt


def in_reach(g: Game, character: Card) -> list[Card]:
    barred = because(g, aspects.CANNOT_DECLARE_ATTACKS, None)
    return [enemy for enemy in enemies(g) if may_attack(g, character, enemy) and not barred]
