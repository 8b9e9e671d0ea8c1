"""Abilities that help in a fight."""

from dataclasses import replace

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ACTION, Ability, Use
from lonehand.games.lotr.bot import combat, foresight, worth
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.boosts import uses_left
from lonehand.games.lotr.bot.encounter import engaging_worth
from lonehand.games.lotr.bot.fighters import fighter, ready_fighters, second_winds
from lonehand.games.lotr.bot.foes import coming_foes, damage_worth, foe, foes
from lonehand.games.lotr.bot.gifts import direct_damage_worth
from lonehand.games.lotr.bot.hand import is_dreaded
from lonehand.games.lotr.bot.purposes.quest import questing_gain
from lonehand.games.lotr.bot.purposes.register import (
    CHARACTER,
    FREE,
    LULLS,
    NOTHING,
    bearer,
    is_action,
    is_on,
    is_response,
    purpose,
)
from lonehand.games.lotr.bot.reading import ALL, is_snare
from lonehand.games.lotr.bot.seats import engaged_enemies, engagements
from lonehand.games.lotr.bot.worth import NEVER
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, ENEMY, HERO, PRINTED
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.player_attacks import may_attack
from lonehand.games.lotr.rules.table import ready_ones, staged, still_here
from lonehand.games.lotr.state import ATTACHED, ENGAGED, HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase, Window
from lonehand.games.lotr.triggers import DEFENDS
from lonehand.games.lotr.vocabulary.costs import ExhaustIt, ExhaustOne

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
    attack, damage = g.state.attack, combat.damage_to_come(g)
    more *= len(still_here(g, attack.characters)) if card.zone == HAND else 1
    target = foe(g, g.state.cards[attack.enemy])
    return damage_worth(target, damage + more) - damage_worth(target, damage)


@purpose(
    "willpower-or-defence",
    Window.AFTER_STAGING,
    Window.BEFORE_ENEMY_DAMAGE,
    aims=[NOTHING],
    fits=lambda a: is_action(a) and is_on(a, ATTACHMENT),
)
def willpower_or_defence(g: Game, use: Use, _: Card) -> float:
    hero, size = bearer(g, use.card), use.ability.size
    times = max(1, uses_left(g, use.ability, use.card)) if use.ability.limit else 1
    if use.event.trigger != Window.AFTER_STAGING:
        return defence_gain(g, hero, size, times)
    if not hero.committed:
        return 0.0
    return max([questing_gain(g, n * size) / n for n in range(1, times + 1)])


def _is_a_last_charge(ability: Ability) -> bool:
    """An ally gains attack for nothing, and then leaves play."""
    return is_action(ability) and is_on(ability, ALLY) and ability.cost is None


@purpose("attack", Window.BEFORE_YOUR_DAMAGE, aims=[NOTHING], fits=_is_a_last_charge)
def attack(g: Game, use: Use, card: Card) -> float:
    leaves = worth.character_worth(g, card) if card.zone == PARTY else 0.0
    return attack_gain(g, card, use.ability.size) - leaves


def _is_a_boost(ability: Ability) -> bool:
    """An event, an attachment that borrows its target's number, or a Response that is free."""
    if is_response(ability):
        return not (ability.played or ability.cost or ability.target)
    return ability.played or (is_on(ability, ATTACHMENT) and ability.target is not None)


_BEFORE_DAMAGE = (Window.BEFORE_ENEMY_DAMAGE, Window.BEFORE_YOUR_DAMAGE)


@purpose("attack-and-defence", *_BEFORE_DAMAGE, aims=[NOTHING, CHARACTER], fits=_is_a_boost)
@purpose("attack-or-defence", *_BEFORE_DAMAGE, aims=[NOTHING, CHARACTER], fits=_is_a_boost)
def attack_or_defence(g: Game, use: Use, target: Card) -> float:
    if use.ability.kind != ACTION:
        return FREE
    if use.card.zone != ATTACHED:
        return attack_gain(g, target, use.ability.size) + defence_gain(g, target, use.ability.size)
    hero, lent = bearer(g, use.card), target.printed  # the target lends its own number
    return attack_gain(g, hero, lent.attack) + defence_gain(g, hero, lent.defence)


def _says_who_readies(ability: Ability) -> bool:
    """Its target does, or everybody, or else the card itself or its host."""
    if ability.target is not None or ability.size == ALL:
        return not (isinstance(ability.cost, ExhaustIt) and is_on(ability, HERO, ALLY))
    if is_on(ability, ATTACHMENT):
        return isinstance(ability.cost, ExhaustIt)
    return is_on(ability, HERO, ALLY) and not isinstance(ability.cost, ExhaustIt)


@purpose(
    "ready",
    Window.BEFORE_STAGING,
    Window.AFTER_TRAVEL,
    *LULLS,
    aims=[NOTHING, CHARACTER],
    fits=_says_who_readies,
)
def ready(g: Game, use: Use, target: Card) -> float:
    ability = use.ability
    free = use.card.zone == ATTACHED or (ability.cost is None and use.card.zone != HAND)
    if free and ability.target is None:
        return FREE
    if not free and target.id in second_winds(g):
        return NEVER
    mid_fight = use.event.trigger in LULLS and engaged_enemies(g)
    if not (free or mid_fight or ability.kind != ACTION):
        return NEVER
    cards = g.state.all_characters if ability.size == ALL else [target]
    battle, fighters = Battle(g), ready_fighters(g)
    enemies = coming_foes(g)
    readied = [fighter(g, card) for card in cards if card.exhausted]
    gain = battle.outcome(enemies, fighters + readied) - battle.outcome(enemies, fighters)
    return gain + (STAYING_READY if g.state.phase == Phase.QUEST else FREE * free)


@purpose(
    "stop-attack",
    Window.BEFORE_ENEMY_ATTACKS,
    aims=[NOTHING, ENEMY],
    fits=lambda a: a.played and is_action(a) and (a.target or a.size == ALL),
)
def stop_attack(g: Game, use: Use, target: Card) -> float:
    battle, fighters, enemies = Battle(g), ready_fighters(g), foes(g, engaged_enemies(g))
    cards = g.state.your_engaged if use.ability.size == ALL else [target]
    stopped = [replace(e, attacks=False) if e.card in cards else e for e in enemies]
    return battle.outcome(stopped, fighters) - battle.outcome(enemies, fighters) - TRICK_KEPT


def _is_plain_damage(ability: Ability) -> bool:
    if ability.target is not None:
        return is_response(ability) and not ability.played
    return (
        not isinstance(ability.cost, ExhaustIt)
        if is_action(ability)
        else ability.trigger == DEFENDS
    )


@purpose("damage", Window.BEFORE_ENEMY_ATTACKS, aims=[NOTHING, ENEMY], fits=_is_plain_damage)
def damage(g: Game, use: Use, target: Card) -> float:
    size = use.ability.size
    if target.printed.type is ENEMY:
        return direct_damage_worth(g, target, size)
    if use.ability.kind != ACTION:
        victims = still_here(g, [attack.enemy for attack in g.state.attacks[-1:]])
        return FREE + sum([direct_damage_worth(g, enemy, size) for enemy in victims])
    later = foresight.after_your_part(g, use)
    gain = 0.0
    for enemy in engaged_enemies(g) + staged(g, ENEMY):
        twin = later.state.cards.get(enemy.id)
        if twin is None or twin.damage > enemy.damage:
            gain += direct_damage_worth(g, enemy, size)
    return gain


@purpose(
    "strike",
    Window.BEFORE_ENEMY_ATTACKS,
    aims=[ENEMY],
    fits=lambda a: isinstance(a.cost, ExhaustOne),
)
def strike(g: Game, use: Use, enemy: Card) -> float:
    if enemy.zone != ENGAGED and not use.chosen:
        return NEVER
    strikers = still_here(g, [use.chosen]) or [
        c for c in ready_ones(g.state.your_characters) if may_attack(g, c, enemy)
    ]
    points = max([stat(g, aspects.ATTACK, card) for card in strikers], default=0)
    points -= stat(g, aspects.DEFENCE, enemy)
    return direct_damage_worth(g, enemy, points) if points >= hit_points_left(g, enemy) else 0.0


@purpose("engage", aims=[ENEMY])
def engage(g: Game, use: Use, card: Card) -> float:
    battle, fighters, enemy = Battle(g), ready_fighters(g), foe(g, card, g.state.you.number)
    if card.zone == ENGAGED:  # with another player
        others = foes(g, [other for other in engaged_enemies(g) if other is not card])
        as_it_is = battle.outcome([*others, foe(g, card)], fighters)
        return battle.outcome([*others, enemy], fighters) - as_it_is
    if engagements(g).get(card) == g.state.you.number:
        return FREE + stat(g, aspects.THREAT, card)
    for code in g.state.hand:
        if is_snare(code) and paying.payment_refusal(g, PRINTED[code]) is None:
            return enemy.menace if is_dreaded(g, card) else NEVER
    enemies = foes(g, engaged_enemies(g))
    fight = battle.outcome([*enemies, enemy], fighters) - battle.outcome(enemies, fighters)
    return fight + engaging_worth(g, enemy) - EARLY_ENGAGEMENT
