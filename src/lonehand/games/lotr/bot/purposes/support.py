"""Abilities that sustain the party: resources, cards, allies, healing and cancelling."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ACTION, ITSELF, TEXTS, Ability, Use
from lonehand.games.lotr.bot import combat, foresight, hazards, planning, purse, worth
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.fighters import fighter, ready_fighters, readying_cost, trouble
from lonehand.games.lotr.bot.foes import foes
from lonehand.games.lotr.bot.gifts import best_gift
from lonehand.games.lotr.bot.hand import promise, wish
from lonehand.games.lotr.bot.prices import EVENT_KEPT, EXTRA_REVEAL
from lonehand.games.lotr.bot.progress import PROGRESS, rounds_of_peace, rousing_cost
from lonehand.games.lotr.bot.purposes.register import (
    AT_ONCE,
    CHARACTER,
    FREE,
    LULLS,
    NOTHING,
    bearer,
    is_action,
    is_on,
    is_response,
    purpose,
    tires,
    yet_to_engage,
)
from lonehand.games.lotr.bot.questing import absence_cost
from lonehand.games.lotr.bot.reading import ALL, GIFT_DAMAGE, ability_for, affects, is_forced_by
from lonehand.games.lotr.bot.worth import NEVER
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, ENEMY, PRINTED, TREACHERY, CardType
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.damage import most_healed
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack_anyone
from lonehand.games.lotr.rules.modifiers import hit_points_left
from lonehand.games.lotr.rules.table import blocked_as_unique, is_yours, still_here, your_heroes
from lonehand.games.lotr.state import ATTACHED, HAND, NOBODY, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase, Window
from lonehand.games.lotr.triggers import (
    HEALED,
    TRIGGERS_ABILITY,
    WOULD_BE_DAMAGED,
    WOULD_RESOLVE_REVEALED,
    WOULD_RESOLVE_SHADOW,
    Occurrence,
)
from lonehand.games.lotr.vocabulary.costs import ExhaustIt
from lonehand.games.lotr.vocabulary.goals import highest_threat, is_guest

CANCEL_KEPT = 1.4  # a cancel in hand may meet something worse later
CARDS_AHEAD = 5  # that are revealed before another cancel is likely to be drawn
VISIT_KEPT = 3.0  # likewise an event that brings an ally for a phase
GUEST_AWAITED = 4.0  # and more, while the guests whom it could bring are still in the deck
RECOVERY_KEPT = 1.3  # a better card may yet be discarded
TEMPO = 0.2  # for each card drawn in planning and each idle resource
MOST_IDLE = 6
HEALING = 1.6  # of what the wound cost
FEEBLE = 2  # a character whose numbers add up to no more is never missed
REVIVAL = 0.5  # for each resource paid for a fallen ally
RECOVERY = 0.7  # of the worth of a card taken back


def errand(g: Game, use: Use, gain: float) -> float:
    """A character runs its errand once the enemies have attacked, if no attack needs it."""
    if not tires(use):
        return gain
    if use.event.trigger not in LULLS or yet_to_attack_anyone(g):
        return NEVER
    return gain - combat.readiness_worth(g, use.card) - _strain(g, use.card)


def _strain(g: Game, card: Card) -> float:
    return readying_cost(g, card) + trouble(g, card, TRIGGERS_ABILITY)


def _is_free(ability: Ability) -> bool:
    if isinstance(ability.cost, ExhaustIt):
        return is_on(ability, ATTACHMENT) and ability.target is None
    return is_response(ability) and not (ability.played or ability.cost)


@purpose(
    "resources", Window.AFTER_RESOURCES, Window.PLANNING, aims=[NOTHING, CHARACTER], fits=_is_free
)
def resources(g: Game, use: Use, hero: Card) -> float:
    if use.ability.target is None:
        return AT_ONCE
    with g.as_seat(hero.controller):
        return AT_ONCE + purse.resource_worth(g, hero.printed.sphere)


@purpose(
    "draw",
    Window.PLANNING,
    *LULLS,
    aims=[NOTHING],
    fits=lambda a: is_action(a) or not isinstance(a.cost, ExhaustIt),
)
def draw(g: Game, use: Use, _: Card) -> float:
    if (
        use.ability.kind == ACTION
        and use.card.zone == HAND
        and use.event.trigger != Window.PLANNING
    ):
        return NEVER
    if tires(use) and use.event.trigger == Window.PLANNING:
        return _early_draw(g, use)
    replaced = use.ability.played and is_yours(g, use.card)
    return errand(g, use, worth.cards_worth(g, use.ability.size) + EVENT_KEPT * replaced)


def _early_draw(g: Game, use: Use) -> float:
    """Cards drawn now can be played now, but whoever draws them is lost to this round's fight."""
    if g.state.turn != g.state.you.number:
        return NEVER
    if g.state.your_engaged and use.card.printed.type is CardType.HERO:
        return NEVER  # it can still draw once the fight is known
    idle = sum([card.resources for card in g.state.your_characters])
    gain = TEMPO * use.ability.size * min(idle, MOST_IDLE) - use.card.printed.willpower * PROGRESS
    if worth.cards_worth(g, use.ability.size) <= _strain(g, use.card):
        return NEVER
    return gain - absence_cost(g, use.card) if gain > 0 else NEVER


@purpose(
    "heal",
    Window.PLANNING,
    Window.BEFORE_COMMITTING,
    *LULLS,
    aims=[NOTHING, CHARACTER],
    fits=lambda a: is_action(a) and (a.target or a.size == ALL or is_on(a, ATTACHMENT)),
)
def heal(g: Game, use: Use, target: Card) -> float:
    if target.zone == HAND:
        return sum([_healing(g, hero, ALL) for hero in your_heroes(g)])
    healer, patient, points = use.card, bearer(g, target), use.ability.size
    if affects(healer.code, aspects.INCOME):  # it heals with the resources that it has gathered
        points = min(points, healer.resources)
    gain = _healing(g, patient, points)
    if (
        healer.zone == PARTY
        and patient in worth.wards(g)
        and is_forced_by(g.state.quest.code, HEALED)
    ):
        gain -= worth.character_worth(g, healer)  # the healer leaves the game
    return errand(g, use, gain)


def _healing(g: Game, card: Card, points: int) -> float:
    if card.printed.type is ENEMY:
        return NEVER
    healed = min(points, most_healed(g, card))
    left = hit_points_left(g, card) + healed
    return HEALING * worth.wound_cost(worth.character_worth(g, card), left, healed)


@purpose("look", Window.PLANNING, *LULLS, aims=[NOTHING])
def look(g: Game, use: Use, _: Card) -> float:
    if g.state.encounter_deck.top and use.ability.kind == ACTION:
        return NEVER
    printed = use.card.printed
    if tires(use) and printed.willpower + printed.attack + printed.defence <= FEEBLE:
        return AT_ONCE if use.event.trigger == Window.PLANNING else NEVER
    return errand(g, use, FREE)


def visit_worth(g: Game, code: str) -> float:
    """An ally who joins for this phase only."""
    printed = PRINTED[code]
    gift = best_gift(g) if ability_for(code, "gift") else 0.0
    if g.state.phase != Phase.COMBAT:
        return gift + PROGRESS * printed.willpower
    battle, fighters, enemies = Battle(g), ready_fighters(g), foes(g, g.state.your_engaged)
    visitor = fighter(g, Card(printed, "visitor", PARTY, controller=g.state.you.number))
    visitor.worth = promise(code)
    return gift + battle.outcome(enemies, [*fighters, visitor]) - battle.outcome(enemies, fighters)


@purpose(
    "ally",
    Window.PLANNING,
    Window.BEFORE_COMMITTING,
    Window.BEFORE_ENEMY_ATTACKS,
    aims=[NOTHING],
    fits=lambda a: a.cost is None and (a.played or is_response(a)),
)
def ally(g: Game, use: Use, _: Card) -> float:
    ability, window = use.ability, use.event.trigger
    if ability.kind != ACTION:
        return AT_ONCE
    if ability.x is not None:
        funds = paying.funds(paying.pools_for(g, use.card.printed))
        fallen = [choice.value for choice in ability.x(g, funds).values()]
        own = [(cost, code) for cost, code in fallen if code in g.state.discard]
        gains = [planning.ally_worth(g, code) - REVIVAL * cost for cost, code in own]
        return max(gains, default=NEVER) if window == Window.PLANNING else NEVER
    # A visit before the quest can lower threat in time to keep a dreaded enemy asleep.
    fight_ahead = bool(g.state.your_engaged or (yet_to_engage(g) and rounds_of_peace(g) is None))
    if window == Window.PLANNING or fight_ahead != (window == Window.BEFORE_ENEMY_ATTACKS):
        return NEVER
    allies = [PRINTED[code] for code in g.state.hand if PRINTED[code].type is ALLY]
    visits = [visit_worth(g, a.code) for a in allies if not blocked_as_unique(g, a)]
    return max(visits, default=NEVER) - VISIT_KEPT - GUEST_AWAITED * _awaits_a_guest(g)


def _awaits_a_guest(g: Game) -> bool:
    state = g.state
    return not any(map(is_guest, state.hand)) and any(map(is_guest, state.deck.unaccounted()))


@purpose("recover", Window.PLANNING, aims=[NOTHING], fits=lambda a: a.played or is_response(a))
def recover(g: Game, use: Use, _: Card) -> float:
    if use.ability.kind != ACTION:
        return worth.CARD
    state = g.state
    later = foresight.after_your_part(g, use).state
    if len(later.hand) <= len(state.hand):  # it refills the deck
        return NEVER if len(state.deck) else AT_ONCE
    return RECOVERY * wish(g, later.hand[-1]) - RECOVERY_KEPT * (use.card.zone == HAND)


@purpose("revive", Window.PLANNING, aims=[NOTHING])
@purpose("rescue", fits=lambda a: is_on(a, CardType.QUEST))
@purpose("free", aims=[TREACHERY, ATTACHMENT])
def set_free(g: Game, use: Use, target: Card) -> float:
    if target.zone != ATTACHED:
        return AT_ONCE
    return AT_ONCE if target.printed.type is TREACHERY else NEVER


@purpose("gift", aims=[NOTHING], fits=lambda a: a.size == GIFT_DAMAGE)
def gift(g: Game, use: Use, _: Card) -> float:
    return best_gift(g)


@purpose("move", Window.PLANNING, aims=[CHARACTER], fits=lambda a: is_on(a, ATTACHMENT))
def move(g: Game, use: Use, hero: Card) -> float:
    """It was played on its best host, and is not worth a resource to move."""
    return NEVER


def _is_a_plain_cancel(ability: Ability) -> bool:
    if ability.trigger == WOULD_BE_DAMAGED:  # for as much threat
        return ability.of is ITSELF and ability.cost is None
    return ability.trigger in (WOULD_RESOLVE_SHADOW, WOULD_RESOLVE_REVEALED)


def harm_cancelled(g: Game, event: Occurrence) -> float:
    """What the damage, shadow effect or When Revealed that is about to resolve would cost."""
    if event.trigger == WOULD_BE_DAMAGED:
        return sum([worth.hurt(g, card, event.amount) for card in still_here(g, [event.id])])
    if event.trigger not in (WOULD_RESOLVE_SHADOW, WOULD_RESOLVE_REVEALED):
        return 0.0
    text, is_shadow = TEXTS[event.code], event.trigger == WOULD_RESOLVE_SHADOW
    ability = text.shadow if is_shadow else text.when_revealed
    if ability is None:
        return 0.0
    befalls = g.state.attack.seat if is_shadow else event.seat
    with g.as_seat(None if befalls == NOBODY else befalls):
        later = foresight.after_effect(g, ability, event.id)
    harm = foresight.loss(g, later) + rousing_cost(g, highest_threat(later) - highest_threat(g))
    if is_shadow and harm < worth.WHOLE_GAME and later.state.attacks:
        harm += combat.blow_cost(later) - combat.blow_cost(g)
    return harm


@purpose("cancel", aims=[NOTHING], fits=_is_a_plain_cancel)
def cancel(g: Game, use: Use, _: Card) -> float:
    event = use.event
    harm = harm_cancelled(g, event)
    if event.trigger == WOULD_BE_DAMAGED:
        return harm - worth.threat_cost(g.state.threat, event.amount)
    if tires(use) and event.trigger == WOULD_RESOLVE_REVEALED:  # another card comes in its place
        return harm - EXTRA_REVEAL
    if tires(use):
        return harm - combat.readiness_worth(g, use.card)
    if use.card.zone != HAND:
        return harm
    if harm > CANCEL_KEPT and event.trigger == WOULD_RESOLVE_REVEALED:
        return harm - max(CANCEL_KEPT, _worse_to_come(g, use.card))
    return harm - CANCEL_KEPT


def _worse_to_come(g: Game, cancel: Card) -> float:
    """What your last cancel is expected to save if it is kept for the encounter deck's worst."""
    if g.state.hand.count(cancel.code) > 1:
        return 0.0
    pool = hazards.unseen_pool(g)
    cards, expected = sum([copies for _, copies in pool]), 0.0
    for code, copies in pool:
        if TEXTS[code].cancellable and hazards.is_dire(code):
            chance = min(1.0, CARDS_AHEAD * copies / cards)
            expected = max(expected, chance * hazards.harm_of_revealing(g, code))
    return expected
