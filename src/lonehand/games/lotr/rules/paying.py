"""Resource matching, and splitting a cost between pools."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from typing import NamedTuple

from lonehand.engine.events import Term
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import TEXTS, Use
from lonehand.games.lotr.aspects import Attaching
from lonehand.games.lotr.printed import (
    ATTACHMENT,
    HERO,
    NEUTRAL,
    SPHERES,
    Printed,
    Sphere,
)
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import amount, because, has, lasting, your_threat
from lonehand.games.lotr.rules.table import Shares, splits, your_heroes
from lonehand.games.lotr.state import DISCARD, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

Payment = Shares

SECRET_THREAT = 20  # Secrecy works up to this threat
_BENDING_PAYMENT = frozenset(
    aspect.name
    for aspect in (
        *(aspects.COST, aspects.COST_ABOVE_ONE, aspects.SECRECY, aspects.SPENDS_AS),
        *(aspects.COST_FROM_HAND, aspects.CANNOT_SPEND),
        *(aspects.PAYS_FOR, aspects.MATCHES, aspects.NEEDS_NO_MATCH, aspects.CANNOT_PAY),
    )
)
_BANS_ON_PAYING = aspects.names(aspects.CANNOT_PAY, aspects.CANNOT_SPEND)
_AS_THEY_ARE = nullcontext()


class Bargain(NamedTuple):
    """What a card that lets another be played changes about playing it."""

    off: int = 0
    floor: int = 0  # that `off` cannot take it below
    free: bool = False  # "at no cost", which needs no match either
    any_sphere: bool = False
    host: str = ""  # the id of what an attachment must go on
    owner: int | None = None  # the seat whose discard pile it lies in, if not yours
    origin: str = HAND  # where it counts as being played from, wherever it lies


AT_FULL_PRICE = Bargain()
OUT_OF_THE_DISCARD_PILE = Bargain(origin=DISCARD)  # by a card's own leave


def matching_heroes(g: Game, sphere: Sphere) -> list[Card]:
    anyone, granted, matching = sphere == NEUTRAL, sphere in g.state.bent, []
    for card in g.state.your_characters:
        if card.printed.type is HERO and (
            anyone or card.printed.sphere == sphere or (granted and has(g, card, sphere))
        ):
            matching.append(card)
    return matching


def sphere_pools(g: Game, sphere: Sphere) -> list[Card]:
    """The heroes whose resources can be spent as this sphere."""
    heroes = your_heroes(g) if because(g, aspects.SPENDS_AS, sphere) else matching_heroes(g, sphere)
    if aspects.CANNOT_SPEND.name not in g.state.bent:
        return heroes
    return [hero for hero in heroes if spendable(g, hero) == hero.resources]


def spendable(g: Game, pool: Card) -> int:
    return 0 if because(g, aspects.CANNOT_SPEND, pool) else pool.resources


def _is_plain(g: Game, printed: Printed) -> bool:
    return TEXTS[printed.code].plain_price and _BENDING_PAYMENT.isdisjoint(g.state.bent)


def _matching(g: Game, printed: Printed, bargain: Bargain) -> list[Card]:
    """The heroes who give a card its resource match."""
    if bargain.free or bargain.any_sphere or because(g, aspects.NEEDS_NO_MATCH, printed):
        return your_heroes(g)
    printed_match = matching_heroes(g, printed.sphere)
    own = TEXTS[printed.code].also_matches
    if own is None and aspects.MATCHES.name not in g.state.bent:
        return printed_match
    return [
        hero
        for hero in your_heroes(g)
        if hero in printed_match
        or because(g, aspects.MATCHES, (hero, printed))
        or (own and own(g, hero))
    ]


def while_playing(g: Game, printed: Printed) -> AbstractContextManager[None]:
    """Heroes who have every icon for the playing of this card have them inside the block."""
    return _with_icons(g, printed) if aspects.MATCHES.name in g.state.constants else _AS_THEY_ARE


@contextmanager
def _with_icons(g: Game, printed: Printed) -> Iterator[None]:
    before = g.state.effects.copy()
    for hero in your_heroes(g):
        if because(g, aspects.MATCHES, (hero, printed)):
            for aspect in (aspects.EVERY_PRINTED_ICON, *map(aspects.tag, SPHERES)):
                lasting(g, hero, aspect, [hero])
    try:
        yield
    finally:
        g.state.effects = before


def pools_for(g: Game, printed: Printed, bargain: Bargain = AT_FULL_PRICE) -> list[Card]:
    if bargain is AT_FULL_PRICE and _is_plain(g, printed):
        return matching_heroes(g, printed.sphere)
    return _pools_among(g, g.state.your_characters, printed, bargain)


def _pools_among(g: Game, cards: list[Card], printed: Printed, bargain: Bargain) -> list[Card]:
    """Those with a match come first."""
    bent, able = g.state.bent, _matching(g, printed, bargain)
    if aspects.SPENDS_AS.name in bent:
        able = able + sphere_pools(g, printed.sphere)
    pools = [card for card in cards if card in able]
    if aspects.PAYS_FOR.name in bent:
        pools += [c for c in cards if c not in able and because(g, aspects.PAYS_FOR, (c, printed))]
    if _BANS_ON_PAYING.isdisjoint(bent):
        return pools
    return [
        card
        for card in pools
        if not because(g, aspects.CANNOT_PAY, (card, printed))
        and not because(g, aspects.CANNOT_SPEND, card)
    ]


def _funded_pools(g: Game, printed: Printed, bargain: Bargain) -> list[Card]:
    """As `pools_for`, less the allies who have nothing to give, unless only they could pay."""
    cards = [c for c in g.state.your_characters if c.resources or c.printed.type is HERO]
    return _pools_among(g, cards, printed, bargain) or pools_for(g, printed, bargain)


def funds(pools: list[Card]) -> int:
    resources = 0
    for pool in pools:
        resources += pool.resources
    return resources


def price(g: Game, printed: Printed, bargain: Bargain = AT_FULL_PRICE, change: int = 0) -> int:
    """The cost to play a card now, X apart. `change` is what its host or a rebate makes."""
    if bargain is AT_FULL_PRICE and not change and _is_plain(g, printed):
        return printed.cost
    if bargain.free:
        return 0
    own = TEXTS[printed.code].cost_change
    cost = printed.cost + change + amount(g, aspects.COST, printed) + (own(g) if own else 0)
    from_hand = bargain.origin == HAND
    if from_hand:
        cost += amount(g, aspects.COST_FROM_HAND, printed)
    # Reductions with a floor come first, so that the others can go below it.
    above_one = amount(g, aspects.COST_ABOVE_ONE, printed) - bargain.off * bool(bargain.floor)
    cost += max(above_one, min(0, 1 - max(cost, printed.cost))) - bargain.off * (not bargain.floor)
    if from_hand and your_threat(g) <= SECRET_THREAT:
        cost -= printed.secrecy + amount(g, aspects.SECRECY, printed)
    return max(0, cost)


def doom_on(g: Game, printed: Printed, bargain: Bargain = AT_FULL_PRICE) -> int:
    """The Doomed that a card has if it is played now."""
    gained = amount(g, aspects.DOOMED_FROM_HAND, printed) if bargain.origin == HAND else 0
    return max(0, printed.doomed + amount(g, aspects.DOOMED, printed) + gained)


def depends_on_host(g: Game, printed: Printed) -> bool:
    return printed.type is ATTACHMENT and (
        aspects.COST_ON.name in g.state.constants or TEXTS[printed.code].cost_change_on is not None
    )


def change_on(g: Game, printed: Printed, host: Card) -> int:
    own = TEXTS[printed.code].cost_change_on
    return amount(g, aspects.COST_ON, Attaching(host, printed)) + (own(g, host) if own else 0)


def payment_refusal(
    g: Game, printed: Printed, bargain: Bargain = AT_FULL_PRICE, change: int = 0
) -> str | None:
    text = TEXTS[printed.code]
    if bargain is AT_FULL_PRICE and not change and _is_plain(g, printed):
        cost, pools = printed.cost, matching_heroes(g, printed.sphere)
    else:
        cost = price(g, printed, bargain, change)
        pools = (_funded_pools if cost else _matching)(g, printed, bargain)
    if not pools:
        frozen = aspects.CANNOT_SPEND.name in g.state.bent
        for hero in _matching(g, printed, bargain) if frozen else ():
            if ban := because(g, aspects.CANNOT_SPEND, hero):
                return f"{ban} stops {hero.name} spending"
        return f"needs a {printed.sphere.title()} hero"
    if cost and (at_hand := funds(pools)) < cost:
        return f"costs {cost}, and you have {at_hand} for it"
    least = text.pools
    if least > 1 and not bargain.free and min(cost, sum(p.resources > 0 for p in pools)) < least:
        return f"needs resources from {least} different heroes"
    if text.one_pool and all(pool.resources < cost for pool in pools):
        return "one hero must pay all of it"
    return None


def ask_payment(
    g: Game, use: Use, pools: list[Card], cost: int, least: int = 1, one_pool: bool = False
) -> Payment:
    """Ask how to split a cost. The first option leaves the pools most even."""
    if not cost:
        return ()
    purses = tuple([(pool.id, min(pool.resources, cost * 3)) for pool in pools if pool.resources])
    options = _payments(purses, cost, least)
    if one_pool:
        options = {option: shares for option, shares in options.items() if len(shares) == 1}
    return g.ask(Kind.PAY, f"Pay {cost} for {use.card.name}", options, use)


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
        records.SPENDINGS.note(g, pool)
        paid.append((pool.name, share))
    return tuple(paid)


def can_gain(g: Game, card: Card) -> bool:
    """A ban on collecting stops every other gain too."""
    return not (because(g, aspects.CANNOT_COLLECT, card) or because(g, aspects.CANNOT_GAIN, card))


def discard_resources(g: Game, card: Card, most: int, source: str) -> None:
    """Discarding is not spending."""
    if count := min(most, card.resources):
        card.resources -= count
        log_change(g, card, "resources", -count, source)


def add_resources(g: Game, card: Card, count: int, source: str) -> None:
    """Put tokens on a card, or spend them. `gaining.gain` also tells the cards that listen."""
    if count > 0 and not can_gain(g, card):
        return
    if count < 0:
        records.SPENDINGS.note(g, card)
    card.resources += count
    log_change(g, card, "resources", count, source)
