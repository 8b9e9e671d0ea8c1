"""What follows an occurrence: delayed effects, then Forced effects, then Responses."""

from collections.abc import Callable
from typing import Any

from lonehand.games.lotr.abilities import (
    ABILITIES,
    ANY,
    DEPARTING,
    FORCED,
    FROM_DISCARD,
    FROM_HAND,
    ITSELF,
    RESPONSE,
    YOURS,
    Ability,
    Use,
)
from lonehand.games.lotr.events import Triggered
from lonehand.games.lotr.printed import (
    PRINTED,
)
from lonehand.games.lotr.rules.modifiers import is_blank, span
from lonehand.games.lotr.rules.players import Order, pass_turn, player_order, players
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.rules.using import (
    begin,
    in_discard,
    in_hand,
    is_controlled,
    lack_of_occasion,
    option_id,
    refusal,
    resolve,
    restored,
)
from lonehand.games.lotr.state import ATTACHED, GONE, HAND, IN_PLAY, NOBODY, Card, Watch
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    AS_IF_IN_HAND,
    ENEMY_ATTACKED,
    ENEMY_ATTACKS,
    OVERKILL,
    SHADOW_RESOLVED,
    TRIGGERS_ABILITY,
    Occurrence,
)

# An effect that is due: its ability's key, its card's id and the occurrence.
Due = tuple[str, str, tuple[Any, ...]]

_OF_AN_ENEMY_ATTACK = (ENEMY_ATTACKS, SHADOW_RESOLVED, OVERKILL, ENEMY_ATTACKED)


def occurrence(
    trigger: str, card: Card, amount: int = 0, source: str = "", how: str = ""
) -> Occurrence:
    return Occurrence(
        trigger, card.id, card.code, amount, source, (), "", how, card.controller, card.owner
    )


def awaited(g: Game, trigger: str) -> bool:
    """Whether any ability could answer this trigger. Most go by unheard."""
    state = g.state
    if trigger in state.abilities or trigger in DEPARTING or state.delayed or state.watches:
        return True
    if trigger in FROM_HAND:
        if AS_IF_IN_HAND in state.abilities:
            return True
        for seat in state.seats:
            if not FROM_HAND[trigger].keys().isdisjoint(seat.hand):
                return True
    return trigger in FROM_DISCARD


def announce(g: Game, trigger: str, *cards: Card, how: str = "") -> None:
    """`happen`, for one trigger that befalls these cards together, or the game as a whole."""
    if awaited(g, trigger):
        happen(g, _occurrences(trigger, cards, how))


def _occurrences(trigger: str, cards: tuple[Card, ...], how: str) -> list[Occurrence]:
    return [occurrence(trigger, card, 0, "", how) for card in cards] or [Occurrence(trigger)]


def announce_yours(g: Game, trigger: str, amount: int = 0, code: str = "", how: str = "") -> None:
    """`happen`, for something that befalls you and no card on the table."""
    if awaited(g, trigger):
        you = g.state.you.number
        happen(g, [Occurrence(trigger, "", code, amount, how=how, seat=you, owner=you)])


def happen(g: Game, events: list[Occurrence]) -> None:
    """Schedule all that these simultaneous occurrences set off."""
    forced: list[Due] = []
    answering: list[str] = []
    for event in events:
        for use in _listeners(g, event):
            if use.ability.kind != FORCED:
                answering.append(use.card.id)
            elif _applies(g, use):
                forced.append((use.ability.key, use.card.id, event))
    if g.state.delayed:
        for event in events:
            resolve_delayed(g, event)
    if g.state.watches:
        wake_watches(g, events)
    if forced:
        g.then_for(None, resolve_in_order, tuple(forced))
    if forced or answering:
        g.then_for(None, offer_responses, tuple(events), (), tuple(answering))


def trigger_ability(g: Game, use: Use) -> None:
    """Begin an Action or a Response that a player has chosen."""
    begin(g, use)
    if TRIGGERS_ABILITY in g.state.abilities:
        announce(g, TRIGGERS_ABILITY, use.card)


def later(g: Game, trigger: str, effect: Callable[[Game, Use], None], card: Card) -> None:
    """Set a delayed effect on a card. It lapses if the card has gone by then."""
    g.state.delayed.append((trigger, f":{effect.__name__}", card.id))


def watch(
    g: Game,
    trigger: str,
    effect: Ability,
    card: Card,
    until: Period = Period.PHASE,
    about: str = "",
    chosen: Any = "",
    repeats: bool = False,
) -> None:
    """Have `card`'s delayed effect resolve for you at the next trigger, or at each if it `repeats`.

    It still sees the trigger that ends its own period.
    """
    seat, ends = g.state.you.number, span(g, until)
    g.state.watches.append(Watch(trigger, effect.key, card.id, seat, ends, about, chosen, repeats))


def end_watches(g: Game, until: str) -> None:
    if g.state.watches:
        g.state.watches = [each for each in g.state.watches if each.until != until]


def wake_watches(g: Game, events: list[Occurrence]) -> None:
    for event in events:
        for each in list(g.state.watches):
            if each.trigger != event.trigger or each.about not in ("", event.id):
                continue
            with g.as_seat(each.seat):
                use = restored(g, each.key, each.card, event, 0, each.chosen)
                if use is not None and lack_of_occasion(g, use) is None:
                    g.then(resolve, each.key, each.card, event, 0, each.chosen)
                    if not each.repeats:
                        g.state.watches.remove(each)


def next_up(g: Game, effect: Callable[[Game, Use], None], card: Card) -> None:
    """Run a delayed effect as soon as all that is already scheduled is done."""
    g.then(resolve, f":{effect.__name__}", card.id)


def next_for_each_player(g: Game, effect: Callable[[Game, Use], None], card: Card) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            next_up(g, effect, card)


def resolve_delayed(g: Game, event: Occurrence) -> None:
    state = g.state
    due = [d for d in state.delayed if d[0] == event.trigger and event.id in ("", d[2])]
    if due:
        state.delayed = [delayed for delayed in state.delayed if delayed not in due]
        pending = tuple([(key, card_id, event) for _, key, card_id in due])
        g.then_for(None, resolve_in_order, pending)


def cancel(g: Game, event: Occurrence) -> None:
    g.state.cancelled.append(event.id)


def was_cancelled(g: Game, event_id: str) -> bool:
    """Asked once, by the step that would have carried out the cancelled thing."""
    if event_id in g.state.cancelled:
        g.state.cancelled.remove(event_id)
        return True
    return False


def _listeners(g: Game, event: Occurrence) -> list[Use]:
    state, trigger = g.state, event.trigger
    if state.cancelled and event.id in state.cancelled and trigger.startswith("would-"):
        return []
    uses = []
    for card_id, ability in state.abilities.get(trigger, ()):
        card = state.cards[card_id]
        if ability.of is ANY or _concerns(event, ability, card):
            uses.append(Use(ability, card, event))
    if trigger in FROM_HAND:
        for card_id, ability in state.abilities.get(AS_IF_IN_HAND, ()):
            uses.append(Use(ability, state.cards[card_id], event))
        answers = FROM_HAND[trigger]
        for seat in state.seats:
            if answers.keys().isdisjoint(seat.hand):
                continue
            for code in sorted(answers.keys() & seat.hand):
                ability, card = answers[code], in_hand(code, seat.number)
                if ability.of is ANY or _concerns(event, ability, card):
                    uses.append(Use(ability, card, event))
    if trigger in FROM_DISCARD and event.seat != NOBODY:  # a card answers its own discarding
        own = FROM_DISCARD[trigger].get(event.code)
        if own is not None and event.code in state.seats[event.seat].discard:
            uses.append(Use(own, in_discard(event.code, event.seat), event))
    if trigger in DEPARTING and (event.attached or event.code in DEPARTING[trigger]):
        for place, code in enumerate((event.code, *event.attached)):
            parting = DEPARTING[trigger].get(code)
            if parting is not None and (parting.of is ANY or (parting.of is ITSELF) == (not place)):
                uses.append(Use(parting, _departed(event, place, code), event))
    return uses


def answers_from_hand(g: Game, event: Occurrence, card: Card) -> list[Use]:
    """The Responses to this occurrence of one card in hand, whether or not they can be used."""
    return [use for use in _listeners(g, event) if use.card is card]


def _concerns(event: Occurrence, ability: Ability, card: Card) -> bool:
    if ability.of is YOURS:
        return event.seat == card.controller
    return event.id == (card.id if ability.of is ITSELF else card.host)


def _departed(event: Occurrence, place: int, code: str) -> Card:
    """A stand-in for the card that has left play, or from place 1 on for its attachments."""
    if not place:
        return Card(PRINTED[code], event.id, GONE, owner=event.owner, controller=event.seat)
    card_id = f"{event.id}/{PRINTED[code].slug}-{place}"
    return Card(PRINTED[code], card_id, GONE, controller=event.holders[place - 1])


def _befalls(g: Game, use: Use) -> int | None:
    """Who is "you" to a Forced or delayed effect. None is the first player."""
    card, event = use.card, use.event
    if is_controlled(card) or (card.zone == ATTACHED and card.controller != NOBODY):
        return card.controller
    if event.trigger in _OF_AN_ENEMY_ATTACK:
        return g.state.attack.seat
    return next((seat for seat in (event.seat, card.controller) if seat != NOBODY), None)


def _decides(g: Game, use: Use) -> int:
    """Who is offered a Response. An encounter card's goes to the player that it names."""
    if is_controlled(use.card):
        return use.card.controller
    named = use.ability.who.find(g, use) if use.ability.who is not None else []
    return named[0].number if len(named) == 1 else g.state.first


def _applies(g: Game, use: Use) -> bool:
    ability = use.ability
    if ability.phase not in (None, g.state.phase) or is_blank(g, use.card):
        return False
    if not g.state.shared:
        return lack_of_occasion(g, use) is None
    with g.as_seat(_befalls(g, use)):
        return lack_of_occasion(g, use) is None


def _still_due(g: Game, due: Due) -> Use | None:
    key, card_id, raw = due
    ability, event = ABILITIES[key], Occurrence(*raw)
    if ability.code:
        uses = _listeners(g, event)
        use = next((u for u in uses if u.ability is ability and u.card.id == card_id), None)
    else:
        use = Use(ability, g.state.cards[card_id], event) if card_id in g.state.cards else None
    return use if use is not None and _applies(g, use) else None


@step
def resolve_in_order(g: Game, pending: tuple[Due, ...]) -> None:
    """The first player orders simultaneous effects. Copies of one effect need no ordering."""
    options: dict[str, Use] = {}
    places: dict[Use, int] = {}
    for place, due in enumerate(pending):
        if (use := _still_due(g, due)) is not None:
            options.setdefault(use.ability.name.replace("_", "-"), use)
            places[use] = place
    if not options:
        return
    options = {name: use for name, use in options.items() if use.ability.passive} or options
    first = g.ask(Kind.ORDER, "Which effect comes first?", options)
    if first.ability.code:
        g.emit(Triggered(first.card.id, first.card.code, first.card.name, True))
    seat = _befalls(g, first) if g.state.shared else None
    g.then_for(seat, resolve, first.ability.key, first.card.id, first.event)
    if rest := tuple([pending[place] for use, place in places.items() if use is not first]):
        g.then(resolve_in_order, rest)


@step
def offer_responses(
    g: Game,
    events: tuple[tuple[Any, ...], ...],
    spent: tuple[tuple[str, str, int], ...],
    witnesses: tuple[str, ...] | None = None,
    order: Order = (),
    passes: int = 0,
) -> None:
    """Responses go round like actions. In play, only `witnesses` were there in time to answer."""
    state = g.state
    options: dict[str, Use | None] = {}
    marks: dict[Use, tuple[str, str, int]] = {}
    for place, event in enumerate(() if state.you.eliminated else events):
        for use in _listeners(g, Occurrence(*event)):
            mark = (use.ability.key, use.card.id, place)
            if (
                use.ability.kind == RESPONSE
                and mark not in spent
                and (witnesses is None or use.card.id in witnesses or use.card.zone not in IN_PLAY)
                and (not state.shared or use.ability.anyone or _decides(g, use) == state.you.number)
                and refusal(g, use) is None
            ):
                option = option_id(use)
                options[f"{option}@{use.event.id}" if option in options else option] = use
                marks[use] = mark
    chosen = g.ask(Kind.RESPONSE, "Respond?", {**options, PASS: None}) if options else None
    if chosen is None and not state.shared:
        return
    order = order or player_order(g)
    if chosen is not None:
        trigger_ability(g, chosen)
        if chosen.ability.zone != HAND:  # a second copy in hand may answer the same occurrence
            spent = (*spent, marks[chosen])
    pass_turn(g, offer_responses, (events, spent, witnesses), order, 0 if chosen else passes + 1)
