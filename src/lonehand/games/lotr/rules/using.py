"""Using one ability: whether it is legal, paying for it, and resolving it."""

from functools import cache
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ABILITIES, TEXTS, Use
from lonehand.games.lotr.cards.printed import PRINTED
from lonehand.games.lotr.events import Played, Triggered
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.modifiers import because, is_blank
from lonehand.games.lotr.rules.table import blocked_as_unique, by_id
from lonehand.games.lotr.state import GONE, HAND, RESOLVING, Card, printed_of
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.triggers import Occurrence


@cache
def in_hand(code: str) -> Card:
    """The stand-in for every copy of a card in hand. Nothing may change it."""
    return Card(PRINTED[code], f"hand:{PRINTED[code].slug}", HAND)


def option_id(use: Use) -> str:
    ability = use.ability
    if ability.zone == HAND:
        return f"play:{use.card.printed.slug}"
    return f"use:{use.card.id}:{ability.label}" if ability.label else f"use:{use.card.id}"


def refusal(g: Game, use: Use) -> str | None:
    """Why an Action or Response cannot be used now, or None if it can."""
    if reason := hindrance(g, use):
        return reason
    ability = use.ability
    if ability.when is not None and not ability.when(g, use):
        return ability.otherwise
    if ability.target is not None and not ability.target.find(g, use):
        return ability.target.lacking
    return None


def hindrance(g: Game, use: Use) -> str | None:
    """What stands in the way whatever the occasion: phase, bans, limits and costs."""
    state, ability, card = g.state, use.ability, use.card
    if ability.phase and ability.phase != state.phase:
        return f"only in the {ability.phase} phase"
    if ability.played:
        if reason := _play_refusal(g, use):
            return reason
    elif (state.constants or state.effects) and card.zone != HAND:
        if is_blank(g, card):
            return "its text is blank"
        if ban := because(g, aspects.CANNOT_TRIGGER, card):
            return f"{ban} forbids it"
    if (limit := ability.limit) is not None:
        uses, key = _counter(g, use)
        if key in uses and uses[key] >= limit.times:
            times = "" if limit.times == 1 else f" {limit.times} times"
            return f"already used{times} this {limit.period}"
    return ability.cost.refusal(g, card) if ability.cost is not None else None


def _play_refusal(g: Game, use: Use) -> str | None:
    printed = use.card.printed
    if reason := paying.payment_refusal(g, printed):
        return reason
    if ban := because(g, aspects.CANNOT_PLAY, printed):
        return f"{ban} forbids it"
    if printed.unique and blocked_as_unique(g, printed):
        return "it is unique and already in play"
    if use.ability.x is not None and not use.ability.x(g, _most_x(g, use)):
        return use.ability.otherwise
    return None


def _most_x(g: Game, use: Use) -> int:
    printed = use.card.printed
    return paying.funds(paying.pools_for(g, printed)) - paying.price(g, printed)


def _counter(g: Game, use: Use) -> tuple[dict[str, int], str]:
    """Limits count per copy, but once a game is once for all copies."""
    assert use.ability.limit is not None
    period = use.ability.limit.period
    if period == "game":
        return g.state.game_uses, use.ability.key
    uses = g.state.phase_uses if period == "phase" else g.state.round_uses
    return uses, f"{use.card.id}:{use.ability.name}"


def count(uses: dict[str, int], key: str) -> int:
    uses[key] = uses.get(key, 0) + 1
    return uses[key]


def begin(g: Game, use: Use) -> None:
    """Ask for an ability's costs, pay them and schedule its effect."""
    state, ability, card = g.state, use.ability, use.card
    played = ability.played
    x, chosen, payment = 0, "", paying.Payment()
    if ability.x is not None:
        x, chosen = g.ask("x", f"{card.name}: choose X", ability.x(g, _most_x(g, use)), use).value
    if played:
        cost = paying.price(g, card.printed) + x
        pools = paying.pools_for(g, card.printed)
        payment = paying.ask_payment(g, use, pools, cost, TEXTS[card.code].pools)
    if ability.cost is not None:
        chosen = ability.cost.choose(g, use)

    if ability.limit is not None:
        count(*_counter(g, use))
    if played:
        state.hand.remove(card.code)
        card = state.create(card.code, RESOLVING)
        count(state.round_uses, f"played {card.printed.type}")
        g.emit(Played(card.id, card.code, card.name, paying.pay(g, payment)))
    else:
        g.emit(Triggered(card.id, card.code, card.name, False))
    inside_shadow = any(attack.in_shadow for attack in state.attacks)
    state.own_effects += inside_shadow
    if ability.cost is not None:
        ability.cost.pay(g, card, chosen)
    g.then(resolve, ability.key, card.id, use.event, x, chosen)
    if played or inside_shadow:
        g.then(finish_use, card.id, inside_shadow)


@step
def resolve(
    g: Game, key: str, card_id: str, event: tuple[Any, ...] = ("",), x: int = 0, chosen: Any = ""
) -> None:
    ability = ABILITIES[key]
    card = g.state.cards.get(card_id)
    if card is None:
        if not ability.code:  # a delayed effect, whose card has gone
            return
        card = Card(printed_of(ability.code), card_id, GONE)
    use = Use(ability, card, Occurrence(*event), x, chosen)
    if ability.target is not None:
        targets = ability.target.find(g, use)
        if not targets:
            return
        use.target = g.ask("target", f"{card.name}: {ability.target.prompt}", by_id(targets), use)
    ability.effect(g, use)


@step
def finish_use(g: Game, card_id: str, inside_shadow: bool) -> None:
    g.state.own_effects -= inside_shadow
    card = g.state.cards.get(card_id)
    if card is not None and card.zone == RESOLVING:
        g.state.drop(card)
        g.state.discard.append(card.code)
