"""What using an ability gains, by its declared purpose, and in which windows to consider it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ACTION, TEXTS, Use
from lonehand.games.lotr.bot import combat, foresight, planning, purse, worth
from lonehand.games.lotr.bot.battle import (
    Battle,
    damage_worth,
    fighter,
    foe,
    ready_fighters,
    readying_cost,
)
from lonehand.games.lotr.bot.encounter import engaging_worth, travel_worth
from lonehand.games.lotr.bot.gifts import best_gift, direct_damage_worth, relief_worth
from lonehand.games.lotr.bot.goals import eagle_can_scout, goal_of
from lonehand.games.lotr.bot.hand import is_dreaded, promise
from lonehand.games.lotr.bot.prices import EVENT, EXTRA_REVEAL
from lonehand.games.lotr.bot.progress import PROGRESS, Stakes, exploring_worth
from lonehand.games.lotr.bot.questing import absence_cost
from lonehand.games.lotr.bot.reading import ALL, ability_for, affects, is_forced_by, is_snare
from lonehand.games.lotr.cards.costs import ExhaustIt
from lonehand.games.lotr.cards.printed import PRINTED
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat, total
from lonehand.games.lotr.rules.player_attacks import attack_terms
from lonehand.games.lotr.rules.quest import committed_willpower, staging_threat
from lonehand.games.lotr.rules.table import blocked_as_unique, questers, staged, still_here
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import ATTACHED, ENGAGED, HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import (
    ROUND_ENDS,
    WOULD_BE_DAMAGED,
    WOULD_RESOLVE_SHADOW,
)

PLANNING, BEFORE_QUEST, BEFORE_STAGING, AFTER_STAGING = "2.2", "3.1", "3.2", "3.3"
AFTER_QUEST, AFTER_TRAVEL, BEFORE_COMBAT = "3.4", "4.2", "6.2"
BEFORE_BLOW, AFTER_BLOW, BEFORE_STRIKE, AFTER_STRIKE = "6.4.2", "6.4.3", "6.8.2", "6.8.3"
LULLS = (BEFORE_COMBAT, AFTER_BLOW, AFTER_STRIKE)  # between attacks

FREE = 0.1  # a gain that is small but certain
OBJECTIVE = 8.0
CANCEL_KEPT = 1.0  # a cancel in hand may meet something worse later
TRICK_KEPT = 1.0  # likewise an event that stops an attack
VISIT_KEPT = 3.0  # and one that brings an ally for a phase
TEMPO = 0.2  # for each card drawn in planning and each idle resource
MOST_IDLE = 6
HEALING = 1.6  # of what the wound cost
FEWER_REVEALS = 4.0
STAYING_READY = 1.0  # in the quest phase, before the enemies are known
EARLY_ENGAGEMENT = 2.0  # the risk of engaging before staging
REVIVAL = 0.5  # for each resource paid for a fallen ally
RECOVERY = 0.7  # of the worth of a card taken back
RECRUITING = 0.6  # for each resource
BURDEN = 2.0  # of an objective that hinders its bearer

# Given the use and its target, which is the card itself where there is none.
Gain = Callable[[Game, Use, Card], float]


class Purpose(NamedTuple):
    windows: tuple[str, ...]
    gain: Gain


PURPOSES: dict[str, Purpose] = {}


def purpose(name: str, *windows: str) -> Callable[[Gain], Gain]:
    def register(gain: Gain) -> Gain:
        PURPOSES[name] = Purpose(windows, gain)
        return gain

    return register


def _bearer(g: Game, card: Card) -> Card:
    return g.state.cards.get(card.host, card)


def _tires(use: Use) -> bool:
    """Whether a character exhausts for this."""
    return isinstance(use.ability.cost, ExhaustIt) and use.card.zone == PARTY


def _errand(g: Game, use: Use, gain: float) -> float:
    """A character runs its errand once the enemies have attacked, if no attack needs it."""
    if not _tires(use):
        return gain
    if use.event.trigger not in LULLS or yet_to_attack(g):
        return -1.0
    return gain - combat.readiness_worth(g, use.card) - readying_cost(g, use.card)


@purpose("resources", "1.3", PLANNING)
def resources(g: Game, use: Use, hero: Card) -> float:
    if use.ability.target is None:
        return worth.HERO
    return worth.HERO + purse.resource_worth(g, hero.printed.sphere)


@purpose("draw", PLANNING, *LULLS)
def draw(g: Game, use: Use, _: Card) -> float:
    if use.ability.kind == ACTION and use.card.zone == HAND and use.event.trigger != PLANNING:
        return -1.0
    if _tires(use) and use.event.trigger == PLANNING:
        return _early_draw(g, use)
    return _errand(g, use, worth.cards_worth(g, use.ability.size) + EVENT * use.ability.played)


def _early_draw(g: Game, use: Use) -> float:
    """Cards drawn now can be played now, but whoever draws them is lost to this round's fight."""
    idle = sum([card.resources for card in g.state.party])
    gain = TEMPO * use.ability.size * min(idle, MOST_IDLE) - use.card.printed.willpower * PROGRESS
    if gain <= 0 or (gain := gain - absence_cost(g, use.card)) <= 0:
        return gain
    return min(gain, FREE)  # after every card that is already worth playing


@purpose("heal", PLANNING, BEFORE_QUEST, *LULLS)
def heal(g: Game, use: Use, target: Card) -> float:
    if target.zone == HAND:
        return sum(
            [_healing(g, card, ALL) for card in g.state.party if card.printed.type == "hero"]
        )
    return _errand(g, use, _healing(g, _bearer(g, target), use.ability.size))


def _healing(g: Game, card: Card, points: int) -> float:
    if card.printed.type == "enemy":
        return -1.0
    healed = min(points, card.damage, 5)
    left = hit_points_left(g, card) + healed
    return HEALING * worth.wound_cost(worth.character_worth(g, card), left, healed)


@purpose("threat", PLANNING, AFTER_TRAVEL)
def threat(g: Game, use: Use, _: Card) -> float:
    return relief_worth(g, use.ability.size)


@purpose("look", PLANNING, BEFORE_COMBAT)
def look(g: Game, use: Use, _: Card) -> float:
    if g.state.encounter_deck.top and use.ability.kind == ACTION:
        return -1.0
    printed = use.card.printed
    if _tires(use) and printed.willpower + printed.attack + printed.defence <= 2:
        return FREE if use.event.trigger == PLANNING else -1.0
    return _errand(g, use, FREE)


def _questing_gain(g: Game, more: int) -> float:
    stakes, margin = Stakes(g), committed_willpower(g) - staging_threat(g)
    return stakes.of(margin + more) - stakes.of(margin)


@purpose("willpower", AFTER_STAGING)
def willpower(g: Game, use: Use, _: Card) -> float:
    if use.card.zone == HAND:
        later = foresight.after(g, (resolve.__name__, (use.ability.key, use.card.id)))
        return _questing_gain(g, committed_willpower(later) - committed_willpower(g))
    if not _tires(use):
        return _questing_gain(g, use.ability.size * _bearer(g, use.card).committed)
    enemies = [foe(g, enemy) for enemy in g.state.engaged + due_to_engage(g)]
    needed = Battle(g).need_for(use.card, enemies, ready_fighters(g)) if enemies else 0.0
    return _questing_gain(g, use.ability.size * len(questers(g))) - needed


@purpose("staging-threat", AFTER_STAGING)
def staging(g: Game, use: Use, target: Card) -> float:
    return _questing_gain(g, stat(g, aspects.THREAT, target))


@purpose("fewer-reveals", BEFORE_QUEST)
def fewer_reveals(g: Game, use: Use, _: Card) -> float:
    return FEWER_REVEALS


def defence_gain(g: Game, card: Card, more: int) -> float:
    """More defence for a character, or for whoever defends if the card is in hand."""
    attack = g.state.attack
    if attack.by_player or not attack.characters:
        return 0.0
    if card.zone != HAND and card.id not in attack.characters:
        return 0.0
    now = combat.blow_cost(g)
    return max([(now - combat.blow_cost(g, n * more)) / n for n in (1, 2)][: 1 + (more == 1)])


def attack_gain(g: Game, card: Card, more: int) -> float:
    """More attack for a character, or for every attacker if the card is in hand."""
    attack = g.state.attack
    attackers = still_here(g, attack.characters)
    if not attack.by_player or (card.zone != HAND and card not in attackers):
        return 0.0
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
    return defence_gain(g, _bearer(g, use.card), use.ability.size)


@purpose("attack", BEFORE_STRIKE)
def attack(g: Game, use: Use, card: Card) -> float:
    leaves = worth.character_worth(g, card) if card.zone == PARTY else 0.0
    return attack_gain(g, card, use.ability.size) - leaves


@purpose("attack-and-defence", BEFORE_BLOW, BEFORE_STRIKE)
@purpose("attack-or-defence", BEFORE_BLOW, BEFORE_STRIKE)
def attack_or_defence(g: Game, use: Use, target: Card) -> float:
    if use.ability.kind != ACTION:
        return FREE
    card, size = target, use.ability.size
    if use.card.zone == ATTACHED:  # the target lends its own number
        card = _bearer(g, use.card)
        size = target.printed.attack if g.state.attack.by_player else target.printed.defence
    return attack_gain(g, card, size) + defence_gain(g, card, size)


@purpose("ready", BEFORE_STAGING, AFTER_TRAVEL, *LULLS)
def ready(g: Game, use: Use, target: Card) -> float:
    ability = use.ability
    free = use.card.zone == ATTACHED or (ability.cost is None and use.card.zone != HAND)
    if free and ability.target is None:
        return FREE
    if (
        not free
        and ability.kind == ACTION
        and (use.event.trigger not in LULLS or not g.state.engaged)
    ):
        return -1.0
    cards = g.state.party if ability.size == ALL else [target]
    battle, fighters = Battle(g), ready_fighters(g)
    enemies = [foe(g, enemy) for enemy in g.state.engaged + _yet_to_engage(g)]
    readied = [fighter(g, card) for card in cards if card.exhausted]
    gain = battle.outcome(enemies, fighters + readied) - battle.outcome(enemies, fighters)
    return gain + (STAYING_READY if g.state.phase == "quest" else FREE * free)


def _yet_to_engage(g: Game) -> list[Card]:
    return [] if g.state.phase == "combat" else due_to_engage(g)


@purpose("stop-attack", BEFORE_COMBAT)
def stop_attack(g: Game, use: Use, target: Card) -> float:
    battle, fighters, enemies = Battle(g), ready_fighters(g), combat.standing_foes(g)
    everyone = use.ability.size == ALL
    stopped = [replace(e, attacks=False) if everyone or e.card is target else e for e in enemies]
    return battle.outcome(stopped, fighters) - battle.outcome(enemies, fighters) - TRICK_KEPT


@purpose("damage", BEFORE_COMBAT)
def damage(g: Game, use: Use, target: Card) -> float:
    size = use.ability.size
    if target.printed.type == "enemy":
        return direct_damage_worth(g, target, size) if use.card.zone != HAND else -1.0
    if use.ability.kind != ACTION:
        victims = still_here(g, [attack.enemy for attack in g.state.attacks[-1:]])
        return FREE + sum([direct_damage_worth(g, enemy, size) for enemy in victims])
    later = foresight.after(g, (resolve.__name__, (use.ability.key, use.card.id)))
    gain = 0.0
    for enemy in g.state.engaged + staged(g, "enemy"):
        twin = later.state.cards.get(enemy.id)
        if twin is None or twin.damage > enemy.damage:
            gain += direct_damage_worth(g, enemy, size)
    return gain


@purpose("strike", BEFORE_COMBAT)
def strike(g: Game, use: Use, enemy: Card) -> float:
    if enemy.zone != ENGAGED and not use.chosen:
        return -1.0
    strikers = still_here(g, [use.chosen]) or [c for c in g.state.party if not c.exhausted]
    points = max([stat(g, aspects.ATTACK, card) for card in strikers], default=0)
    points -= stat(g, aspects.DEFENCE, enemy)
    return direct_damage_worth(g, enemy, points) if points >= hit_points_left(g, enemy) else 0.0


@purpose("progress", AFTER_STAGING)
def progress(g: Game, use: Use, target: Card) -> float:
    location = target if target.printed.type == "location" else g.state.active
    return FREE if location is None else exploring_worth(g, location, use.ability.size)


@purpose("engage")
def engage(g: Game, use: Use, card: Card) -> float:
    battle, fighters, enemy = Battle(g), ready_fighters(g), foe(g, card)
    if card in due_to_engage(g):
        return FREE + stat(g, aspects.THREAT, card)
    for code in g.state.hand:
        if is_snare(code) and paying.payment_refusal(g, PRINTED[code]) is None:
            return enemy.menace if is_dreaded(g, card) else -1.0
    enemies = combat.standing_foes(g)
    fight = battle.outcome([*enemies, enemy], fighters) - battle.outcome(enemies, fighters)
    return fight + engaging_worth(g, enemy) - EARLY_ENGAGEMENT


@purpose("travel")
def travel(g: Game, use: Use, target: Card) -> float:
    location = g.state.cards.get(use.event.id, target) if use.ability.target is None else target
    active = g.state.active
    return travel_worth(g, location) - (travel_worth(g, active) if active else 0.0)


def visit_worth(g: Game, code: str) -> float:
    """An ally who joins for this phase only."""
    printed = PRINTED[code]
    gift = best_gift(g) if ability_for(code, "gift") else 0.0
    if g.state.phase != "combat":
        return gift + PROGRESS * printed.willpower
    battle, fighters, enemies = Battle(g), ready_fighters(g), combat.standing_foes(g)
    visitor = fighter(g, Card(printed, printed.slug, PARTY))
    visitor.worth = promise(code)
    return gift + battle.outcome(enemies, [*fighters, visitor]) - battle.outcome(enemies, fighters)


@purpose("ally", PLANNING, BEFORE_QUEST, BEFORE_COMBAT)
def ally(g: Game, use: Use, _: Card) -> float:
    ability, window = use.ability, use.event.trigger
    if ability.kind != ACTION:
        return worth.HERO
    if ability.x is not None:
        funds = paying.funds(paying.pools_for(g, use.card.printed))
        fallen = [choice.value for choice in ability.x(g, funds).values()]
        best = max([planning.ally_worth(g, code) - REVIVAL * cost for cost, code in fallen])
        return best if window == PLANNING else -1.0
    fight_ahead = bool(g.state.engaged or _yet_to_engage(g))
    if window == PLANNING or fight_ahead != (window == BEFORE_COMBAT):
        return -1.0
    allies = [PRINTED[code] for code in g.state.hand if PRINTED[code].type == "ally"]
    return max([visit_worth(g, a.code) for a in allies if not blocked_as_unique(g, a)]) - VISIT_KEPT


@purpose("recover", PLANNING)
def recover(g: Game, use: Use, _: Card) -> float:
    if use.ability.kind != ACTION:
        return worth.CARD
    state = g.state
    later = foresight.after(g, (resolve.__name__, (use.ability.key, use.card.id))).state
    if len(later.hand) == len(state.hand):  # it refills the deck
        return worth.HERO * (not len(state.deck))
    return RECOVERY * promise(later.hand[-1])


@purpose("revive", PLANNING)
@purpose("rescue")
@purpose("free")
def set_free(g: Game, use: Use, target: Card) -> float:
    if target.zone != ATTACHED:
        return worth.HERO
    return worth.HERO if target.printed.type == "treachery" else -1.0


@purpose("recruit", PLANNING)
def recruit(g: Game, use: Use, _: Card) -> float:
    return RECRUITING


@purpose("scout")
def scout(g: Game, use: Use, _: Card) -> float:
    return 1.0 if eagle_can_scout(g) else -1.0


@purpose("claim", BEFORE_QUEST, AFTER_QUEST, *LULLS)
def claim(g: Game, use: Use, hero: Card) -> float:
    if not goal_of(g).claims(g):
        return -1.0
    code, gain = use.card.printed.code, OBJECTIVE
    if hero.zone != PARTY:
        return gain if use.event.trigger != BEFORE_QUEST else -1.0
    gain -= BURDEN * planning.is_laden(g, hero)
    if affects(code, aspects.CANNOT_DEFEND):
        return gain - BURDEN * (hero.printed.attack + hero.printed.defence) / 6
    if is_forced_by(code, ROUND_ENDS):
        return gain - BURDEN - BURDEN / hit_points_left(g, hero)
    return gain + hero.printed.willpower / 4


@purpose("cancel")
def cancel(g: Game, use: Use, _: Card) -> float:
    event = use.event
    if event.trigger == WOULD_BE_DAMAGED:
        return worth.hurt(g, use.card, event.amount) - worth.threat_cost(
            g.state.threat, event.amount
        )
    text = TEXTS[event.code]
    ability = text.shadow if event.trigger == WOULD_RESOLVE_SHADOW else text.when_revealed
    assert ability is not None
    later = foresight.after(g, (resolve.__name__, (ability.key, event.id)))
    harm = foresight.loss(g, later)
    fights_on = event.trigger == WOULD_RESOLVE_SHADOW and g.state.attack.enemy in later.state.cards
    if fights_on and harm < worth.GAME:
        harm += combat.blow_cost(later) - combat.blow_cost(g)
    if _tires(use):  # another card comes in its place
        return harm - EXTRA_REVEAL
    return harm - CANCEL_KEPT * (use.card.zone == HAND)
