"""Abilities that help in a fight."""

from dataclasses import replace

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ACTION, Use
from lonehand.games.lotr.bot import combat, foresight, worth
from lonehand.games.lotr.bot.battle import (
    Battle,
    damage_worth,
    fighter,
    foe,
    foes,
    ready_fighters,
    second_winds,
)
from lonehand.games.lotr.bot.encounter import engaging_worth
from lonehand.games.lotr.bot.gifts import direct_damage_worth
from lonehand.games.lotr.bot.hand import is_dreaded
from lonehand.games.lotr.bot.purposes.quest import willpower
from lonehand.games.lotr.bot.purposes.register import (
    AFTER_STAGING,
    AFTER_TRAVEL,
    BEFORE_BLOW,
    BEFORE_COMBAT,
    BEFORE_STAGING,
    BEFORE_STRIKE,
    FREE,
    LULLS,
    bearer,
    purpose,
    yet_to_engage,
)
from lonehand.games.lotr.bot.reading import ALL, is_snare
from lonehand.games.lotr.bot.worth import NEVER
from lonehand.games.lotr.printed import ENEMY, PRINTED
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat, total
from lonehand.games.lotr.rules.player_attacks import attack_terms
from lonehand.games.lotr.rules.table import staged, still_here
from lonehand.games.lotr.state import ATTACHED, ENGAGED, HAND, PARTY, Card
from lonehand.games.lotr.steps import Game

TRICK_KEPT = 1.0  # an event that stops an attack may meet a worse one later
STAYING_READY = 1.5  # in the quest phase, before the enemies are known
EARLY_ENGAGEMENT = 2.0  # the risk of engaging before staging


def _takes_part(g: Game, card: Card, by_player: bool) -> bool:
    """Whether this character, or for a card in hand anybody, is in such an attack right now."""
    if not g.state.attacks:
        return False
    attack = g.state.attack
    if attack.by_player != by_player or attack.enemy not in g.state.cards:
        return False
    return bool(attack.characters) if card.zone == HAND else card.id in attack.characters


def defence_gain(g: Game, card: Card, more: int, times: int = 1) -> float:
    """More defence for a character, or for whoever defends if the card is in hand.

    Where it can be had several times, one use is credited with its share of the best run.
    """
    if not _takes_part(g, card, by_player=False):
        return 0.0
    now = combat.blow_cost(g)
    return max([(now - combat.blow_cost(g, n * more)) / n for n in range(1, times + 1)])


def attack_gain(g: Game, card: Card, more: int) -> float:
    """More attack for a character, or for every attacker if the card is in hand."""
    if not _takes_part(g, card, by_player=True):
        return 0.0
    attack = g.state.attack
    attackers = still_here(g, attack.characters)
    enemy = g.state.cards[attack.enemy]
    strength, defence = attack_terms(g, attackers, enemy, attack.joined)
    damage = total(strength) - total(defence)
    more *= len(attackers) if card.zone == HAND else 1
    target = foe(g, enemy)
    return damage_worth(target, damage + more) - damage_worth(target, damage)


@purpose("willpower-or-defence", AFTER_STAGING, BEFORE_BLOW)
def willpower_or_defence(g: Game, use: Use, _: Card) -> float:
    if use.event.trigger == AFTER_STAGING:
        return willpower(g, use, use.card)
    limit = use.ability.limit
    times = min(limit.times if limit else 1, len(g.state.hand))
    return defence_gain(g, bearer(g, use.card), use.ability.size, times)


@purpose("attack", BEFORE_STRIKE)
def attack(g: Game, use: Use, card: Card) -> float:
    leaves = worth.character_worth(g, card) if card.zone == PARTY else 0.0
    return attack_gain(g, card, use.ability.size) - leaves


@purpose("attack-and-defence", BEFORE_BLOW, BEFORE_STRIKE)
@purpose("attack-or-defence", BEFORE_BLOW, BEFORE_STRIKE)
def attack_or_defence(g: Game, use: Use, target: Card) -> float:
    if use.ability.kind != ACTION:
        return FREE
    if use.card.zone != ATTACHED:
        return attack_gain(g, target, use.ability.size) + defence_gain(g, target, use.ability.size)
    hero, lent = bearer(g, use.card), target.printed  # the target lends its own number
    return attack_gain(g, hero, lent.attack) + defence_gain(g, hero, lent.defence)


@purpose("ready", BEFORE_STAGING, AFTER_TRAVEL, *LULLS)
def ready(g: Game, use: Use, target: Card) -> float:
    ability = use.ability
    free = use.card.zone == ATTACHED or (ability.cost is None and use.card.zone != HAND)
    if free and ability.target is None:
        return FREE
    if not free and target.id in second_winds(g):
        return NEVER
    mid_fight = use.event.trigger in LULLS and g.state.engaged
    if not (free or mid_fight or ability.kind != ACTION):
        return NEVER
    cards = g.state.party if ability.size == ALL else [target]
    battle, fighters = Battle(g), ready_fighters(g)
    enemies = [foe(g, enemy) for enemy in g.state.engaged + yet_to_engage(g)]
    readied = [fighter(g, card) for card in cards if card.exhausted]
    gain = battle.outcome(enemies, fighters + readied) - battle.outcome(enemies, fighters)
    return gain + (STAYING_READY if g.state.phase == "quest" else FREE * free)


@purpose("stop-attack", BEFORE_COMBAT)
def stop_attack(g: Game, use: Use, target: Card) -> float:
    battle, fighters, enemies = Battle(g), ready_fighters(g), foes(g, g.state.engaged)
    everyone = use.ability.size == ALL
    stopped = [replace(e, attacks=False) if everyone or e.card is target else e for e in enemies]
    return battle.outcome(stopped, fighters) - battle.outcome(enemies, fighters) - TRICK_KEPT


@purpose("damage", BEFORE_COMBAT)
def damage(g: Game, use: Use, target: Card) -> float:
    size = use.ability.size
    if target.printed.type == "enemy":
        return direct_damage_worth(g, target, size) if use.card.zone != HAND else NEVER
    if use.ability.kind != ACTION:
        victims = still_here(g, [attack.enemy for attack in g.state.attacks[-1:]])
        return FREE + sum([direct_damage_worth(g, enemy, size) for enemy in victims])
    later = foresight.after_effect(g, use.ability, use.card.id)
    gain = 0.0
    for enemy in g.state.engaged + staged(g, ENEMY):
        twin = later.state.cards.get(enemy.id)
        if twin is None or twin.damage > enemy.damage:
            gain += direct_damage_worth(g, enemy, size)
    return gain


@purpose("strike", BEFORE_COMBAT)
def strike(g: Game, use: Use, enemy: Card) -> float:
    if enemy.zone != ENGAGED and not use.chosen:
        return NEVER
    strikers = still_here(g, [use.chosen]) or [c for c in g.state.party if not c.exhausted]
    points = max([stat(g, aspects.ATTACK, card) for card in strikers], default=0)
    points -= stat(g, aspects.DEFENCE, enemy)
    return direct_damage_worth(g, enemy, points) if points >= hit_points_left(g, enemy) else 0.0


@purpose("engage")
def engage(g: Game, use: Use, card: Card) -> float:
    battle, fighters, enemy = Battle(g), ready_fighters(g), foe(g, card)
    if card in due_to_engage(g):
        return FREE + stat(g, aspects.THREAT, card)
    for code in g.state.hand:
        if is_snare(code) and paying.payment_refusal(g, PRINTED[code]) is None:
            return enemy.menace if is_dreaded(g, card) else NEVER
    enemies = foes(g, g.state.engaged)
    fight = battle.outcome([*enemies, enemy], fighters) - battle.outcome(enemies, fighters)
    return fight + engaging_worth(g, enemy) - EARLY_ENGAGEMENT
