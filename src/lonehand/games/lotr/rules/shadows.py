"""Dealing and resolving shadow cards."""

from collections.abc import Iterable

from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.events import ShadowTurned
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.leaving import discard_shadow
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.timing import announce, was_cancelled
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import ENCOUNTER_DECK, FACEDOWN, SHADOWS, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.triggers import SHADOW_DEALT, SHADOW_RESOLVED, WOULD_RESOLVE_SHADOW


def deal_shadows(g: Game, enemies: Iterable[Card]) -> None:
    dealt = []
    for enemy in enemies:
        if len(g.state.encounter_deck) and g.rules.apply(hooks.DEALS_SHADOWS, True, g):
            shadow = g.state.create(FACEDOWN.code, SHADOWS, enemy.id)
            shadow.ticket = g.state.encounter_deck.deal()
            piles.tell(g, ENCOUNTER_DECK, f"Deal a facedown shadow card to {enemy.name}.")
            dealt.append(shadow)
    if dealt:
        announce(g, SHADOW_DEALT, *dealt)


def facedown_shadows(g: Game, enemy_id: str) -> list[Card]:
    return [shadow for shadow in g.state.shadows if shadow.ticket and shadow.host == enemy_id]


def discard_used_shadows(g: Game) -> None:
    """An enemy that is considered engaged keeps no shadow card from one attack to the next."""
    for shadow in [shadow for shadow in g.state.shadows if shadow.host and not shadow.ticket]:
        if because(g, aspects.CONSIDERED_ENGAGED, g.state.cards[shadow.host]):
            discard_shadow(g, shadow)


def look_at_shadow(g: Game, shadow: Card) -> str:
    prompt = f"Look at the shadow card of {g.state.cards[shadow.host].name}. Which is it?"
    deck = g.state.encounter_deck
    return deck.look(g, shadow.ticket, prompt, "shadow", g.state.round, piles.slug_of)


def shadows_to_turn(g: Game) -> list[Card]:
    """In the attack under way."""
    attack = g.state.attack
    waiting = facedown_shadows(g, attack.enemy)
    if waiting and because(g, aspects.CONSIDERED_ENGAGED, g.state.cards[attack.enemy]):
        return [shadow for shadow in waiting if shadow.owner == attack.seat]  # dealt for you
    return waiting


@step
def turn_shadow(g: Game) -> None:
    """Turn up the attacker's shadow cards one by one, any that are added included."""
    state, attack = g.state, g.state.attack
    waiting = shadows_to_turn(g)
    if not waiting:
        return
    prompt = f"Turn up the shadow card of {state.cards[attack.enemy].name}. Which is it?"
    ticket = waiting[0].ticket
    code = state.encounter_deck.turn(g, ticket, prompt, "shadow", state.round, piles.slug_of)
    state.drop(waiting[0])
    shadow = state.create(code, SHADOWS, attack.enemy)
    text = TEXTS[code]
    if g.watched:
        g.emit(ShadowTurned(shadow.id, code, shadow.name, text.shadow_summary))
    if text.shadow is None:
        attack.blank_shadow = True
    else:
        announce(g, WOULD_RESOLVE_SHADOW, shadow)
        g.then(begin_shadow_effect, shadow.id, text.shadow.key)
    g.then(turn_shadow)


@step
def begin_shadow_effect(g: Game, shadow_id: str, key: str) -> None:
    shadow = g.state.cards.get(shadow_id)
    cancelled = was_cancelled(g, shadow_id)
    if shadow is None:  # it went with its enemy
        return
    if cancelled:
        log(g, shadow, "has its shadow effect cancelled")
    else:
        g.state.attack.in_shadow = True
        g.then(resolve, key, shadow_id)
        g.then(end_shadow_effect)


@step
def end_shadow_effect(g: Game) -> None:
    attack = g.state.attack
    attack.in_shadow = False
    if attack.enemy in g.state.cards:
        announce(g, SHADOW_RESOLVED, g.state.cards[attack.enemy])
