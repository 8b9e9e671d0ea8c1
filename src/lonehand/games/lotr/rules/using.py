"""Using one ability: whether it is legal, paying for it, and resolving it."""

from functools import cache
from typing import Any

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ABILITIES, Ability, Limit, Rebate, Use
from lonehand.games.lotr.aspects import names
from lonehand.games.lotr.events import Triggered
from lonehand.games.lotr.printed import (
    ENEMY,
    EVENT,
    PRINTED,
    TREACHERY,
    Printed,
)
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.log import player_name
from lonehand.games.lotr.rules.modifiers import affected, because, is_blank, your_threat
from lonehand.games.lotr.rules.players import choose_player
from lonehand.games.lotr.rules.table import blocked_as_unique, by_id
from lonehand.games.lotr.state import (
    ATTACHED,
    DISCARD,
    GONE,
    HAND,
    NOBODY,
    PARTY,
    RESOLVING,
    Card,
    Seat,
    printed_of,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period, Tally
from lonehand.games.lotr.triggers import Occurrence

VALOUR = 40  # the threat from which a Valour ability works
_PILES = (HAND, DISCARD)
_ATTACK = Period.ATTACK
_SILENCING = names(aspects.BLANK, aspects.BLANK_ATTACHMENTS, aspects.CANNOT_TRIGGER)


@cache
def in_hand(code: str, seat: int = 0) -> Card:
    """The stand-in for every copy of a card in a player's hand. Nothing may change it."""
    card_id = f"hand:{PRINTED[code].slug}" + (f"@{seat}" if seat else "")
    return Card(PRINTED[code], card_id, HAND, owner=seat, controller=seat)


@cache
def in_discard(code: str, seat: int = 0) -> Card:
    card_id = f"discard:{PRINTED[code].slug}" + (f"@{seat}" if seat else "")
    return Card(PRINTED[code], card_id, DISCARD, owner=seat, controller=seat)


def is_controlled(card: Card) -> bool:
    """Whether it is a player's to use. An enemy is not, whoever it is engaged with."""
    printed = card.printed
    return bool(printed.sphere) or (
        card.zone in (PARTY, ATTACHED)
        and printed_of(card.code).type not in (TREACHERY, ENEMY)
        and card.controller != NOBODY
    )


def is_open_to_you(g: Game, ability: Ability, card: Card) -> bool:
    return card.controller == g.state.you.number or ability.anyone or not is_controlled(card)


def option_id(use: Use) -> str:
    ability = use.ability
    option = f"play:{use.card.printed.slug}" if ability.zone in _PILES else f"use:{use.card.id}"
    return f"{option}:{ability.label}" if ability.label else option


def refusal(g: Game, use: Use) -> str | None:
    """Why an Action or Response cannot be used now, or None if it can."""
    return hindrance(g, use.ability, use.card) or lack_of_occasion(g, use)


def hindrance(g: Game, ability: Ability, card: Card) -> str | None:
    """What stands in the way whatever the occasion: phase, limits, bans and costs."""
    state = g.state
    if ability.phase is not None and ability.phase != state.phase:
        return f"only in the {ability.phase} phase"
    if (ability.limit is not None or ability.valour) and (
        reason := out_of_bounds(g, ability, card)
    ):
        return reason
    if ability.played:
        if state.turn != state.you.number and card.printed.type is not EVENT:
            return "only in your own planning turn"
        if reason := play_refusal(g, ability, card):
            return reason
    elif card.zone not in _PILES and not _SILENCING.isdisjoint(state.bent):
        if is_blank(g, card):
            return "its text is blank"
        if ban := because(g, aspects.CANNOT_TRIGGER, card):
            return f"{ban} forbids it"
    return ability.cost.refusal(g, card) if ability.cost is not None else None


def out_of_bounds(g: Game, ability: Ability, card: Card) -> str | None:
    if ability.valour and your_threat(g) < VALOUR:
        return f"only at a threat of {VALOUR} or more"
    if (limit := ability.limit) is not None:
        uses, key = _counter(g, ability, card)
        if key in uses and uses[key] >= limit.times:
            return _used_up(limit)
    return None


@cache
def _used_up(limit: Limit) -> str:
    times = "" if limit.times == 1 else f" {limit.times} times"
    return f"already used{times} this {limit.period}"


def play_refusal(
    g: Game, ability: Ability, card: Card, bargain: paying.Bargain = paying.AT_FULL_PRICE
) -> str | None:
    printed, change = card.printed, 0
    if ability.zone is DISCARD:
        bargain = paying.OUT_OF_THE_DISCARD_PILE
    if isinstance(ability.cost, Rebate):
        change = -ability.cost.most_off(g, card)
    elif ability.target is not None and paying.depends_on_host(g, printed):
        change = _change_on_cheapest_host(g, ability, card)
    if reason := paying.payment_refusal(g, printed, bargain, change):
        return reason
    if ban := because(g, aspects.CANNOT_PLAY, printed):
        return f"{ban} forbids it"
    if bargain.origin == HAND and (ban := because(g, aspects.CANNOT_PLAY_FROM_HAND, printed)):
        return f"{ban} forbids it"
    if printed.unique and blocked_as_unique(g, printed):
        return "it is unique and already in play"
    if ability.x is not None and not ability.x(g, most_x(g, printed, bargain)):
        return ability.otherwise
    return None


def _change_on_cheapest_host(g: Game, ability: Ability, card: Card) -> int:
    hosts = targets_of(g, Use(ability, card, Occurrence("")))
    return min([paying.change_on(g, card.printed, host) for host in hosts], default=0)


def lack_of_occasion(g: Game, use: Use) -> str | None:
    ability = use.ability
    if ability.who is None:
        return _lack(g, use)
    reason: str | None = ability.otherwise
    for seat in ability.who.find(g, use):
        with g.as_seat(seat.number):
            if (reason := _lack(g, use)) is None:
                break
    return reason


def _lack(g: Game, use: Use) -> str | None:
    ability = use.ability
    if ability.when is not None and not ability.when(g, use):
        return ability.otherwise
    if ability.target is not None and not targets_of(g, use):
        return ability.target.lacking
    return None


def players_of(g: Game, use: Use) -> list[Seat]:
    """Those of the ability's players for whom it would do something."""
    assert use.ability.who is not None
    fit = []
    for seat in use.ability.who.find(g, use):
        with g.as_seat(seat.number):
            if _lack(g, use) is None:
                fit.append(seat)
    return fit


def targets_of(g: Game, use: Use) -> list[Card]:
    """What the ability may choose. No player's card can choose what is immune."""
    assert use.ability.target is not None
    found = use.ability.target.find(g, use)
    return found if use.ability.target.pool else affected(g, found, use.card)


def most_x(g: Game, printed: Printed, bargain: paying.Bargain = paying.AT_FULL_PRICE) -> int:
    """At no cost, X is 0. A reduction goes towards X."""
    if bargain.free:
        return 0
    funds = paying.funds(paying.pools_for(g, printed, bargain))
    most = max(0, funds - paying.price(g, printed, bargain))
    while paying.price(g, printed, bargain, most + 1) <= funds:
        most += 1
    return most


def _counter(g: Game, ability: Ability, card: Card) -> tuple[dict[str, int], str]:
    """Limits count per copy, but once a game is once for each player over all copies."""
    state, limit = g.state, ability.limit
    assert limit is not None
    _, period, each_player, group = limit
    by_attack = period == _ATTACK
    uses = state.phase_uses if by_attack else records.COUNTS[period](state)
    whole_game = uses is state.game_uses
    key = ability.key if group or whole_game else f"{card.id}:{ability.name}"
    if by_attack and state.attacks:
        key += f" in attack {state.attack.number}"
    if state.shared and (each_player or (whole_game and not group)):
        key = records.yours(state, key)
    return uses, key


def times_used(g: Game, ability: Ability, card: Card) -> int:
    """Of an ability with a limit, within that limit's period."""
    uses, key = _counter(g, ability, card)
    return uses.get(key, 0)


def count(uses: dict[str, int], key: str) -> int:
    uses[key] = uses.get(key, 0) + 1
    return uses[key]


def begin(g: Game, use: Use) -> None:
    """Ask for an ability's costs, pay them and schedule its effect."""
    ability, card = use.ability, use.card
    if ability.start is not None:
        ability.start(g, use)
        return
    chosen = ability.cost.choose(g, use) if ability.cost is not None else ""
    if g.watched:
        g.emit(Triggered(card.id, card.code, card.name, False, player_name(g)))
    inside_shadow = pay_cost(g, use, card, chosen)
    g.then(resolve, ability.key, card.id, use.event, 0, chosen)
    if inside_shadow:
        g.then(finish_use, card.id, inside_shadow)


def pay_cost(g: Game, use: Use, card: Card, chosen: Any) -> bool:
    """Count the use and pay for it. Returns whether it comes inside a shadow effect."""
    state, ability = g.state, use.ability
    records.USES.note(g, ability.key)
    if ability.played:
        g.tally(Tally.PLAYED, ability.code)
    else:
        g.tally(Tally.USED, ability.key)
    if ability.limit is not None:
        count(*_counter(g, ability, use.card))
    inside_shadow = bool(state.attacks) and any(attack.in_shadow for attack in state.attacks)
    state.own_effects += inside_shadow
    if ability.cost is not None:
        ability.cost.pay(g, card, chosen)
    return inside_shadow


@step
def resolve(
    g: Game, key: str, card_id: str, event: tuple[Any, ...] = ("",), x: int = 0, chosen: Any = ""
) -> None:
    use = restored(g, key, card_id, event, x, chosen)
    if use is None or (g.state.you.eliminated and use.card.printed.sphere):
        return
    if (who := use.ability.who) is None:
        _take_effect(g, use)
        return
    seats = players_of(g, use)
    if who.chosen and len(seats) > 1:
        with g.as_seat(use.player if use.card.printed.sphere else None):
            seats = [choose_player(g, f"{use.card.name}: choose a player", seats, use)]
    if len(seats) == 1:
        with g.as_seat(seats[0].number):
            _take_effect(g, use)
    else:
        for seat in seats:
            g.then_for(seat.number, resolve_part, use.player, key, card_id, event, x, chosen)


@step
def resolve_part(
    g: Game, user: int, key: str, card_id: str, event: tuple[Any, ...], x: int, chosen: Any
) -> None:
    """One player's part in an effect that is for several."""
    use = restored(g, key, card_id, event, x, chosen)
    if use is not None and not g.state.you.eliminated:
        use.player = user
        _take_effect(g, use)


def restored(
    g: Game, key: str, card_id: str, event: tuple[Any, ...], x: int, chosen: Any
) -> Use | None:
    ability, you = ABILITIES[key], g.state.you.number
    card = g.state.cards.get(card_id)
    if card is None:
        if not ability.code:  # a delayed effect, whose card has gone
            return None
        card = Card(printed_of(ability.code), card_id, GONE, owner=you, controller=you)
    use = Use(ability, card, Occurrence(*event), x, chosen)
    use.player = you
    return use


def _take_effect(g: Game, use: Use) -> None:
    ability, cost = use.ability, use.ability.cost
    if cost is not None and not ability.played and not cost.was_paid(g, use.card, use.chosen):
        return
    if ability.target is not None:
        targets = targets_of(g, use)
        if not targets:
            return
        prompt = f"{use.card.name}: {ability.target.prompt}"
        use.target = g.ask(Kind.TARGET, prompt, by_id(targets), use)
    ability.effect(g, use)


@step
def finish_use(g: Game, card_id: str, inside_shadow: bool) -> None:
    g.state.own_effects -= inside_shadow
    card = g.state.cards.get(card_id)
    if card is not None and card.zone == RESOLVING and card.printed.sphere:
        g.state.drop(card)
        g.state.seats[card.owner].discard.append(card.code)
