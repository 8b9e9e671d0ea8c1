"""Resource matching, and splitting a cost between pools."""

from functools import lru_cache

from lonehand.engine.events import Term
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Use
from lonehand.games.lotr.printed import (
    HERO,
    NEUTRAL,
    Printed,
    Sphere,
)
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import amount, because, has
from lonehand.games.lotr.rules.table import Shares, splits, your_heroes
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

Payment = Shares

_BENDING_PAYMENT = {aspects.COST.name, aspects.SPENDS_AS.name, aspects.PAYS_FOR.name}


def matching_heroes(g: Game, sphere: Sphere) -> list[Card]:
    granted = sphere in g.state.constants
    matching = []
    for card in g.state.your_characters:
        printed = card.printed
        if (
            printed.sphere == sphere or sphere == NEUTRAL or (granted and has(g, card, sphere))
        ) and printed.type == HERO:
            matching.append(card)
    return matching


def sphere_pools(g: Game, sphere: Sphere) -> list[Card]:
    """The heroes whose resources can be spent as this sphere."""
    if aspects.SPENDS_AS.name in g.state.constants and because(g, aspects.SPENDS_AS, sphere):
        return your_heroes(g)
    return matching_heroes(g, sphere)


def pools_for(g: Game, printed: Printed) -> list[Card]:
    pools = sphere_pools(g, printed.sphere)
    if aspects.PAYS_FOR.name in g.state.constants:
        payers = g.state.your_characters
        pools += [card for card in payers if because(g, aspects.PAYS_FOR, (card, printed))]
    return pools


def funds(pools: list[Card]) -> int:
    resources = 0
    for pool in pools:
        resources += pool.resources
    return resources


def price(g: Game, printed: Printed) -> int:
    """The cost to play a card now, X apart."""
    if aspects.COST.name in g.state.constants:
        return max(0, printed.cost + amount(g, aspects.COST, printed))
    return printed.cost


def payment_refusal(g: Game, printed: Printed) -> str | None:
    if not g.state.constants or _BENDING_PAYMENT.isdisjoint(g.state.constants):
        cost, pools = printed.cost, matching_heroes(g, printed.sphere)
    else:
        cost = price(g, printed)
        pools = pools_for(g, printed) if cost else matching_heroes(g, printed.sphere)
    if not pools:
        return f"needs a {printed.sphere.title()} hero"
    if cost and (at_hand := funds(pools)) < cost:
        return f"costs {cost}, and you have {at_hand} for it"
    least = TEXTS[printed.code].pools
    if least > 1 and sum(pool.resources > 0 for pool in pools) < least:
        return f"needs resources from {least} different heroes"
    return None


def ask_payment(g: Game, use: Use, pools: list[Card], cost: int, least: int = 1) -> Payment:
    """Ask how to split a cost. The first option leaves the pools most even."""
    if not cost:
        return ()
    purses = tuple([(pool.id, min(pool.resources, cost * 3)) for pool in pools if pool.resources])
    return g.ask(Kind.PAY, f"Pay {cost} for {use.card.name}", _payments(purses, cost, least), use)


@lru_cache(maxsize=4096)
def _payments(purses: Payment, cost: int, least: int) -> dict[str, Payment]:
    def left_uneven(payment: Payment) -> int:
        paid = dict(payment)
        return sum((held - paid.get(card_id, 0)) ** 2 for card_id, held in purses)

    payments = sorted((p for p in splits(purses, cost) if len(p) >= least), key=left_uneven)
    return {",".join(f"{card_id}={share}" for card_id, share in p): p for p in payments}


def pay(g: Game, payment: Payment) -> tuple[Term, ...]:
    paid = []
    for card_id, share in payment:
        pool = g.state.cards[card_id]
        pool.resources -= share
        paid.append((pool.name, share))
    return tuple(paid)


def can_gain(g: Game, card: Card) -> bool:
    """A ban on collecting stops every other gain too."""
    return not because(g, aspects.CANNOT_COLLECT, card)


def add_resources(g: Game, card: Card, count: int, source: str) -> None:
    if count > 0 and not can_gain(g, card):
        return
    card.resources += count
    log_change(g, card, "resources", count, source)
