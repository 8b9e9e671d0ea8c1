"""Abilities that sustain the party: resources, cards, allies, healing and cancelling."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ACTION, TEXTS, Use
from lonehand.games.lotr.bot import combat, foresight, planning, purse, worth
from lonehand.games.lotr.bot.battle import (
    Battle,
    fighter,
    foes,
    ready_fighters,
    readying_cost,
)
from lonehand.games.lotr.bot.gifts import best_gift
from lonehand.games.lotr.bot.hand import promise
from lonehand.games.lotr.bot.prices import EVENT, EXTRA_REVEAL
from lonehand.games.lotr.bot.progress import PROGRESS, rounds_of_peace
from lonehand.games.lotr.bot.purposes.register import (
    AFTER_INCOME,
    AT_ONCE,
    BEFORE_COMBAT,
    BEFORE_QUEST,
    FREE,
    LULLS,
    PLANNING,
    bearer,
    purpose,
    tires,
    yet_to_engage,
)
from lonehand.games.lotr.bot.questing import absence_cost
from lonehand.games.lotr.bot.reading import ALL, ability_for, affects, is_forced_by
from lonehand.games.lotr.bot.worth import NEVER
from lonehand.games.lotr.packs.rhosgobel.encounter import wilyador
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.damage import most_healed
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack
from lonehand.games.lotr.rules.modifiers import hit_points_left
from lonehand.games.lotr.rules.table import blocked_as_unique, your_heroes
from lonehand.games.lotr.state import ATTACHED, HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import (
    HEALED,
    WOULD_BE_DAMAGED,
    WOULD_RESOLVE_SHADOW,
)

CANCEL_KEPT = 1.4  # a cancel in hand may meet something worse later
VISIT_KEPT = 3.0  # likewise an event that brings an ally for a phase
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
    if use.event.trigger not in LULLS or yet_to_attack(g):
        return NEVER
    return gain - combat.readiness_worth(g, use.card) - readying_cost(g, use.card)


@purpose("resources", AFTER_INCOME, PLANNING)
def resources(g: Game, use: Use, hero: Card) -> float:
    if use.ability.target is None:
        return AT_ONCE
    return AT_ONCE + purse.resource_worth(g, hero.printed.sphere)


@purpose("draw", PLANNING, *LULLS)
def draw(g: Game, use: Use, _: Card) -> float:
    if use.ability.kind == ACTION and use.card.zone == HAND and use.event.trigger != PLANNING:
        return NEVER
    if tires(use) and use.event.trigger == PLANNING:
        return _early_draw(g, use)
    return errand(g, use, worth.cards_worth(g, use.ability.size) + EVENT * use.ability.played)


def _early_draw(g: Game, use: Use) -> float:
    """Cards drawn now can be played now, but whoever draws them is lost to this round's fight."""
    idle = sum([card.resources for card in g.state.party])
    gain = TEMPO * use.ability.size * min(idle, MOST_IDLE) - use.card.printed.willpower * PROGRESS
    return gain - absence_cost(g, use.card) if gain > 0 else NEVER


@purpose("heal", PLANNING, BEFORE_QUEST, *LULLS)
def heal(g: Game, use: Use, target: Card) -> float:
    if target.zone == HAND:
        return sum([_healing(g, hero, ALL) for hero in your_heroes(g)])
    healer, patient, points = use.card, bearer(g, target), use.ability.size
    if affects(healer.code, aspects.INCOME):  # it heals with the resources that it has gathered
        points = min(points, healer.resources)
    gain = _healing(g, patient, points)
    if healer.zone == PARTY and patient in wilyador(g) and is_forced_by(g.state.quest.code, HEALED):
        gain -= worth.character_worth(g, healer)  # the healer leaves the game
    return errand(g, use, gain)


def _healing(g: Game, card: Card, points: int) -> float:
    if card.printed.type == "enemy":
        return NEVER
    healed = min(points, most_healed(g, card))
    left = hit_points_left(g, card) + healed
    return HEALING * worth.wound_cost(worth.character_worth(g, card), left, healed)


@purpose("look", PLANNING, BEFORE_COMBAT)
def look(g: Game, use: Use, _: Card) -> float:
    if g.state.encounter_deck.top and use.ability.kind == ACTION:
        return NEVER
    printed = use.card.printed
    if tires(use) and printed.willpower + printed.attack + printed.defence <= FEEBLE:
        return AT_ONCE if use.event.trigger == PLANNING else NEVER
    return errand(g, use, FREE)


def visit_worth(g: Game, code: str) -> float:
    """An ally who joins for this phase only."""
    printed = PRINTED[code]
    gift = best_gift(g) if ability_for(code, "gift") else 0.0
    if g.state.phase != "combat":
        return gift + PROGRESS * printed.willpower
    battle, fighters, enemies = Battle(g), ready_fighters(g), foes(g, g.state.engaged)
    visitor = fighter(g, Card(printed, printed.slug, PARTY))
    visitor.worth = promise(code)
    return gift + battle.outcome(enemies, [*fighters, visitor]) - battle.outcome(enemies, fighters)


@purpose("ally", PLANNING, BEFORE_QUEST, BEFORE_COMBAT)
def ally(g: Game, use: Use, _: Card) -> float:
    ability, window = use.ability, use.event.trigger
    if ability.kind != ACTION:
        return AT_ONCE
    if ability.x is not None:
        funds = paying.funds(paying.pools_for(g, use.card.printed))
        fallen = [choice.value for choice in ability.x(g, funds).values()]
        best = max([planning.ally_worth(g, code) - REVIVAL * cost for cost, code in fallen])
        return best if window == PLANNING else NEVER
    # A visit before the quest can lower threat in time to keep a dreaded enemy asleep.
    fight_ahead = bool(g.state.engaged or (yet_to_engage(g) and rounds_of_peace(g) is None))
    if window == PLANNING or fight_ahead != (window == BEFORE_COMBAT):
        return NEVER
    allies = [PRINTED[code] for code in g.state.hand if PRINTED[code].type == "ally"]
    return max([visit_worth(g, a.code) for a in allies if not blocked_as_unique(g, a)]) - VISIT_KEPT


@purpose("recover", PLANNING)
def recover(g: Game, use: Use, _: Card) -> float:
    if use.ability.kind != ACTION:
        return worth.CARD
    state = g.state
    later = foresight.after_effect(g, use.ability, use.card.id).state
    if len(later.hand) == len(state.hand):  # it refills the deck
        return NEVER if len(state.deck) else AT_ONCE
    return RECOVERY * promise(later.hand[-1])


@purpose("revive", PLANNING)
@purpose("rescue")
@purpose("free")
def set_free(g: Game, use: Use, target: Card) -> float:
    if target.zone != ATTACHED:
        return AT_ONCE
    return AT_ONCE if target.printed.type == "treachery" else NEVER


@purpose("cancel")
def cancel(g: Game, use: Use, _: Card) -> float:
    event = use.event
    if event.trigger == WOULD_BE_DAMAGED:
        instead = worth.threat_cost(g.state.threat, event.amount)
        return worth.hurt(g, use.card, event.amount) - instead
    text = TEXTS[event.code]
    ability = text.shadow if event.trigger == WOULD_RESOLVE_SHADOW else text.when_revealed
    assert ability is not None
    later = foresight.after_effect(g, ability, event.id)
    harm = foresight.loss(g, later)
    fights_on = event.trigger == WOULD_RESOLVE_SHADOW and g.state.attack.enemy in later.state.cards
    if fights_on and harm < worth.GAME:
        harm += combat.blow_cost(later) - combat.blow_cost(g)
    if tires(use):  # another card comes in its place
        return harm - EXTRA_REVEAL
    return harm - CANCEL_KEPT * (use.card.zone == HAND)
