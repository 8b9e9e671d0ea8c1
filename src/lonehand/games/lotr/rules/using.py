"""Using one ability: whether it is legal, paying for it, and resolving it."""

from functools import cache
from typing import Any

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ABILITIES, TEXTS, Ability, Use
from lonehand.games.lotr.events import Played, Triggered
from lonehand.games.lotr.printed import (
    EVENT,
    PRINTED,
    TREACHERY,
    Printed,
)
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.log import player_name
from lonehand.games.lotr.rules.modifiers import affected, because, is_blank
from lonehand.games.lotr.rules.players import choose_player
from lonehand.games.lotr.rules.table import blocked_as_unique, by_id
from lonehand.games.lotr.state import (
    ATTACHED,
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
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import Occurrence


@cache
def in_hand(code: str, seat: int = 0) -> Card:
    """The stand-in for every copy of a card in a player's hand. Nothing may change it."""
    card_id = f"hand:{PRINTED[code].slug}" + (f"@{seat}" if seat else "")
    return Card(PRINTED[code], card_id, HAND, owner=seat, controller=seat)


def is_controlled(card: Card) -> bool:
    """Whether it is a player's to use. An enemy is not, whoever it is engaged with."""
    printed = card.printed
    return bool(printed.sphere) or (
        card.zone in (PARTY, ATTACHED)
        and printed.type is not TREACHERY
        and card.controller != NOBODY
    )


def is_open_to_you(g: Game, ability: Ability, card: Card) -> bool:
    return card.controller == g.state.you.number or ability.anyone or not is_controlled(card)


def option_id(use: Use) -> str:
    ability = use.ability
    if ability.zone == HAND:
        return f"play:{use.card.printed.slug}"
    return f"use:{use.card.id}:{ability.label}" if ability.label else f"use:{use.card.id}"


def refusal(g: Game, use: Use) -> str | None:
    """Why an Action or Response cannot be used now, or None if it can."""
    return hindrance(g, use.ability, use.card) or lack_of_occasion(g, use)


def hindrance(g: Game, ability: Ability, card: Card) -> str | None:
    """What stands in the way whatever the occasion: phase, limits, bans and costs."""
    state = g.state
    if ability.phase and ability.phase != state.phase:
        return f"only in the {ability.phase} phase"
    if (limit := ability.limit) is not None:
        uses, key = _counter(g, ability, card)
        if key in uses and uses[key] >= limit.times:
            times = "" if limit.times == 1 else f" {limit.times} times"
            return f"already used{times} this {limit.period}"
    if ability.played:
        printed = card.printed
        if state.turn != state.you.number and printed.type is not EVENT:
            return "only in your own planning turn"
        if reason := paying.payment_refusal(g, printed):
            return reason
        if ban := because(g, aspects.CANNOT_PLAY, printed):
            return f"{ban} forbids it"
        if printed.unique and blocked_as_unique(g, printed):
            return "it is unique and already in play"
        if ability.x is not None and not ability.x(g, _most_x(g, printed)):
            return ability.otherwise
    elif card.zone == ATTACHED and is_blank(g, card):
        return "its text is blank"
    elif card.zone != HAND and (ban := because(g, aspects.CANNOT_TRIGGER, card)):
        return f"{ban} forbids it"
    return ability.cost.refusal(g, card) if ability.cost is not None else None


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
    return affected(g, use.ability.target.find(g, use), use.card)


def _most_x(g: Game, printed: Printed) -> int:
    return paying.funds(paying.pools_for(g, printed)) - paying.price(g, printed)


def _counter(g: Game, ability: Ability, card: Card) -> tuple[dict[str, int], str]:
    """Limits count per copy, but once a game is once for each player over all copies."""
    state, limit = g.state, ability.limit
    assert limit is not None
    uses = records.counts(state, limit.period)
    if uses is state.game_uses:
        return uses, records.yours(state, ability.key)
    key = f"{card.id}:{ability.name}"
    return uses, records.yours(state, key) if limit.each_player else key


def times_used(g: Game, ability: Ability, card: Card) -> int:
    """Of an ability with a limit, within that limit's period."""
    uses, key = _counter(g, ability, card)
    return uses.get(key, 0)


def count(uses: dict[str, int], key: str) -> int:
    uses[key] = uses.get(key, 0) + 1
    return uses[key]


def begin(g: Game, use: Use) -> None:
    """Ask for an ability's costs, pay them and schedule its effect."""
    state, ability, card = g.state, use.ability, use.card
    played = ability.played
    x, chosen, payment = 0, "", paying.Payment()
    if ability.x is not None:
        x, chosen = g.ask(
            Kind.X, f"{card.name}: choose X", ability.x(g, _most_x(g, card.printed)), use
        ).value
    if played:
        cost = paying.price(g, card.printed) + x
        pools = paying.pools_for(g, card.printed)
        payment = paying.ask_payment(g, use, pools, cost, TEXTS[card.code].pools)
    if ability.cost is not None:
        chosen = ability.cost.choose(g, use)

    if ability.limit is not None:
        count(*_counter(g, ability, card))
    if played:
        state.hand.remove(card.code)
        card = state.create(card.code, RESOLVING)
        records.TYPES_PLAYED.note(g, card.printed.type)
        g.emit(Played(card.id, card.code, card.name, paying.pay(g, payment), player_name(g)))
    elif g.watched:
        g.emit(Triggered(card.id, card.code, card.name, False, player_name(g)))
    inside_shadow = bool(state.attacks) and any(attack.in_shadow for attack in state.attacks)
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
    use = _restored(g, key, card_id, event, x, chosen)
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
    use = _restored(g, key, card_id, event, x, chosen)
    if use is not None and not g.state.you.eliminated:
        use.player = user
        _take_effect(g, use)


def _restored(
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
    ability = use.ability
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
    if card is not None and card.zone == RESOLVING:
        g.state.drop(card)
        g.state.seats[card.owner].discard.append(card.code)
