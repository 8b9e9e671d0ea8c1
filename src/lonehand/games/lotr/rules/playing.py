"""Playing a card: from hand in a window, or from anywhere by another card's leave."""

from dataclasses import replace
from typing import Any

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import TEXTS, Rebate, Use
from lonehand.games.lotr.events import Played
from lonehand.games.lotr.printed import EVENT, PRINTED, Printed
from lonehand.games.lotr.rules import loans, paying, piles
from lonehand.games.lotr.rules.log import player_name
from lonehand.games.lotr.rules.modifiers import lasting_amount
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import by_id, still_here
from lonehand.games.lotr.rules.threat import resolve_doomed
from lonehand.games.lotr.rules.timing import awaited, happen, was_cancelled
from lonehand.games.lotr.rules.using import (
    finish_use,
    in_discard,
    in_hand,
    lack_of_occasion,
    most_x,
    option_id,
    out_of_bounds,
    pay_cost,
    play_refusal,
    resolve,
    targets_of,
)
from lonehand.games.lotr.state import DISCARD, HAND, RESOLVING, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import PLAYED, PLAYING_EVENT, Occurrence

SEEN = "seen"  # as a place to play from: lifted off a deck
_FOR_CARDS_FROM_HAND = (aspects.COST_FROM_HAND.name, aspects.DOOMED_FROM_HAND.name)


def play(
    g: Game, use: Use, place: str = "", bargain: paying.Bargain = paying.AT_FULL_PRICE, to: str = ""
) -> None:
    """Ask for the costs, pay them and schedule the card. An event can be sent `to` a pile."""
    state, ability, printed = g.state, use.ability, use.card.printed
    text = TEXTS[printed.code]
    place = place or use.card.zone
    if ability.zone is DISCARD:
        bargain = paying.OUT_OF_THE_DISCARD_PILE
    x, chosen, change = 0, "", 0
    if ability.x is not None:
        options = ability.x(g, most_x(g, printed, bargain))
        x, chosen = g.ask(Kind.X, f"{printed.name}: choose X", options, use).value
    if isinstance(ability.cost, Rebate):
        off, chosen = ability.cost.choose_at_least(g, use, _least_off(g, printed, bargain))
        change = -off
    elif bargain.host:
        chosen, change = bargain.host, paying.change_on(g, printed, state.cards[bargain.host])
    elif ability.target is not None and paying.depends_on_host(g, printed):
        host = _choose_host(g, use, bargain)
        chosen, change = host.id, paying.change_on(g, printed, host)
    cost = paying.price(g, printed, bargain, change + x)
    pools = paying.pools_for(g, printed, bargain)
    payment = paying.ask_payment(g, use, pools, cost, text.pools, text.one_pool)
    if ability.cost is not None and not isinstance(ability.cost, Rebate):
        chosen = ability.cost.choose(g, use) or chosen

    doom = paying.doom_on(g, printed, bargain)
    if ability.cost is not None:
        doom += ability.cost.doom(chosen)
    if state.effects:
        _spend_effects(g, printed, bargain)
    if place == HAND:
        state.hand.remove(printed.code)
    else:
        piles.take_from_pile(_pile(g, place, bargain), printed.code)
    card = state.create(printed.code, RESOLVING)
    if bargain.owner is not None:
        card.owner = bargain.owner
    loans.follow(g, card)
    records.TYPES_PLAYED.note(g, printed.type)
    records.CARDS_PLAYED.note(g, printed.code)
    if bargain.origin != HAND:
        records.PLAYED_FROM_A_PILE.note(g, printed.code)
    records.PLAYS.note(g, None)
    g.emit(Played(card.id, card.code, card.name, paying.pay(g, payment), player_name(g)))
    inside_shadow = pay_cost(g, use, card, chosen)
    if doom:
        g.then(resolve_doomed, doom, card.name, True)
    payer = payment[0][0] if len(payment) == 1 else ""
    played = Occurrence(
        PLAYED, card.id, card.code, doom, payer, to=bargain.origin, seat=card.controller
    )
    if printed.type is not EVENT:  # it says so itself, as it enters play
        g.then(resolve, ability.key, card.id, played, x, chosen)
        g.then(finish_use, card.id, inside_shadow)
        return
    if awaited(g, PLAYING_EVENT):
        g.then(announce_played, played._replace(trigger=PLAYING_EVENT))
    stoppable = PLAYING_EVENT in state.abilities
    g.then(resolve_event if stoppable else resolve, ability.key, card.id, use.event, x, chosen)
    if to:
        g.then(put_event_away, card.id, to)
    g.then(finish_use, card.id, inside_shadow)
    if awaited(g, PLAYED):
        g.then(announce_played, played)


def _pile(g: Game, place: str, bargain: paying.Bargain) -> list[str]:
    state = g.state
    owner = state.you if bargain.owner is None else state.seats[bargain.owner]
    return {HAND: owner.hand, DISCARD: owner.discard, SEEN: state.seen}[place]


@step
def resolve_event(
    g: Game, key: str, card_id: str, event: tuple[Any, ...], x: int, chosen: Any
) -> None:
    if not was_cancelled(g, card_id):
        g.then(resolve, key, card_id, event, x, chosen)


def _least_off(g: Game, printed: Printed, bargain: paying.Bargain) -> int:
    off = 0
    while off < printed.cost and paying.payment_refusal(g, printed, bargain, -off):
        off += 1
    return off


def _choose_host(g: Game, use: Use, bargain: paying.Bargain) -> Card:
    printed = use.card.printed
    hosts = [
        host
        for host in targets_of(g, use)
        if not paying.payment_refusal(g, printed, bargain, paying.change_on(g, printed, host))
    ]
    return g.ask(Kind.TARGET, f"{printed.name}: attach to", by_id(hosts), use)


def _spend_effects(g: Game, printed: Printed, bargain: paying.Bargain) -> None:
    """Effects on "the next card played" end with the first that they apply to."""
    waiting = () if bargain.origin == HAND else _FOR_CARDS_FROM_HAND
    g.state.effects = [
        effect
        for effect in g.state.effects
        if effect.aspect in waiting or not (effect.once and lasting_amount(g, effect, printed))
    ]


@step
def put_event_away(g: Game, card_id: str, to: str) -> None:
    leave_play(g, [card for card in still_here(g, [card_id]) if card.zone == RESOLVING], to)


@step
def announce_played(g: Game, event: tuple[Any, ...]) -> None:
    happen(g, [Occurrence(*event)])


def ways_to_play(
    g: Game,
    code: str,
    bargain: paying.Bargain = paying.AT_FULL_PRICE,
    window: str = "",
    place: str = HAND,
) -> list[Use]:
    """How you could play this card now, by another card's leave.

    An ally or an attachment then needs no planning phase. An event still needs its own moment, so
    `window` is the open one's number. `place` is where the card lies.
    """
    card = (in_hand if place == HAND else in_discard)(code, g.state.you.number)
    uses = []
    for ability in TEXTS[code].from_hand:
        if ability.cost_from_hand and bargain.origin != HAND:
            ability = replace(ability, cost=None)
        use = Use(ability, card, Occurrence(window))
        timely = card.printed.type is not EVENT or ability.phase in (None, g.state.phase)
        if (
            ability.played
            and timely
            and not out_of_bounds(g, ability, card)
            and not play_refusal(g, ability, card, bargain)
            and (ability.cost is None or not ability.cost.refusal(g, card))
            and not lack_of_occasion(g, use)
        ):
            uses.append(use)
    return uses


@step
def play_from(
    g: Game, code: str, place: str, terms: tuple[Any, ...] = (), window: str = "", to: str = ""
) -> None:
    """Play a card of yours from HAND, DISCARD or SEEN if you still can. `terms` is a Bargain."""
    bargain = paying.Bargain(*terms)
    if code in _pile(g, place, bargain):
        ways = {option_id(use): use for use in ways_to_play(g, code, bargain, window, place)}
        if ways:
            use = g.ask(Kind.CHOICE, f"Play {PRINTED[code].name} how?", ways)
            play(g, use, place, bargain, to)
