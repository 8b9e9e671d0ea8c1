"""What follows an occurrence: delayed effects, then Forced effects, then Responses."""

from collections.abc import Callable
from typing import Any

from lonehand.games.lotr.abilities import (
    ABILITIES,
    ANY,
    DEPARTING,
    FORCED,
    FROM_HAND,
    ITSELF,
    RESPONSE,
    Use,
)
from lonehand.games.lotr.events import Triggered
from lonehand.games.lotr.printed import (
    PRINTED,
)
from lonehand.games.lotr.rules.modifiers import is_blank
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.rules.using import begin, in_hand, option_id, refusal, resolve
from lonehand.games.lotr.state import GONE, HAND, IN_PLAY, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import Occurrence

# An effect that is due: its ability's key, its card's id and the occurrence.
Due = tuple[str, str, tuple[Any, ...]]


def occurrence(trigger: str, card: Card, amount: int = 0, source: str = "") -> Occurrence:
    return Occurrence(trigger, card.id, card.code, amount, source)


def awaited(g: Game, trigger: str) -> bool:
    """Whether any ability could answer this trigger. Most go by unheard."""
    state = g.state
    if trigger in state.abilities or trigger in DEPARTING or state.delayed:
        return True
    return trigger in FROM_HAND and not FROM_HAND[trigger].keys().isdisjoint(state.hand)


def announce(g: Game, trigger: str, *cards: Card) -> None:
    """`happen`, for one trigger that befalls these cards together, or the game as a whole."""
    if awaited(g, trigger):
        happen(g, [occurrence(trigger, card) for card in cards] or [Occurrence(trigger)])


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
    if forced:
        g.then(resolve_in_order, tuple(forced))
    if forced or answering:
        g.then(offer_responses, tuple(events), (), tuple(answering))


def later(g: Game, trigger: str, effect: Callable[[Game, Use], None], card: Card) -> None:
    """Set a delayed effect on a card. It lapses if the card has gone by then."""
    g.state.delayed.append((trigger, f":{effect.__name__}", card.id))


def next_up(g: Game, effect: Callable[[Game, Use], None], card: Card) -> None:
    """Run a delayed effect as soon as all that is already scheduled is done."""
    g.then(resolve, f":{effect.__name__}", card.id)


def resolve_delayed(g: Game, event: Occurrence) -> None:
    state = g.state
    due = [d for d in state.delayed if d[0] == event.trigger and event.id in ("", d[2])]
    if due:
        state.delayed = [delayed for delayed in state.delayed if delayed not in due]
        g.then(resolve_in_order, tuple([(key, card_id, event) for _, key, card_id in due]))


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
    if event.id in state.cancelled and trigger.startswith("would-"):
        return []
    uses = []
    for card_id, ability in state.abilities.get(trigger, ()):
        card = state.cards[card_id]
        if ability.of is ANY or event.id == (card_id if ability.of is ITSELF else card.host):
            uses.append(Use(ability, card, event))
    if trigger in FROM_HAND:
        for code, ability in FROM_HAND[trigger].items():
            if code in state.hand:
                uses.append(Use(ability, in_hand(code), event))
    if trigger in DEPARTING:
        for place, code in enumerate((event.code, *event.attached)):
            parting = DEPARTING[trigger].get(code)
            if parting is not None and (parting.of is ITSELF) == (place == 0):
                card_id = f"{event.id}/{PRINTED[code].slug}-{place}" if place else event.id
                uses.append(Use(parting, Card(PRINTED[code], card_id, GONE), event))
    return uses


def _applies(g: Game, use: Use) -> bool:
    ability = use.ability
    if ability.phase not in (None, g.state.phase) or is_blank(g, use.card):
        return False
    return ability.when is None or bool(ability.when(g, use))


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
    """The player orders simultaneous effects. Copies of one effect need no ordering."""
    options: dict[str, Use] = {}
    places: dict[Use, int] = {}
    for place, due in enumerate(pending):
        if (use := _still_due(g, due)) is not None:
            options.setdefault(use.ability.name.replace("_", "-"), use)
            places[use] = place
    if not options:
        return
    first = g.ask(Kind.ORDER, "Which effect comes first?", options)
    if first.ability.code:
        g.emit(Triggered(first.card.id, first.card.code, first.card.name, True))
    g.then(resolve, first.ability.key, first.card.id, first.event)
    if rest := tuple([pending[place] for use, place in places.items() if use is not first]):
        g.then(resolve_in_order, rest)


@step
def offer_responses(
    g: Game,
    events: tuple[tuple[Any, ...], ...],
    spent: tuple[tuple[str, str, int], ...],
    witnesses: tuple[str, ...] | None = None,
) -> None:
    """Of the cards in play only `witnesses`, which were there at the time, can answer."""
    options: dict[str, Use | None] = {}
    marks: dict[Use, tuple[str, str, int]] = {}
    for place, event in enumerate(events):
        for use in _listeners(g, Occurrence(*event)):
            if use.card.zone in IN_PLAY and witnesses is not None and use.card.id not in witnesses:
                continue
            mark = (use.ability.key, use.card.id, place)
            if use.ability.kind == RESPONSE and mark not in spent and refusal(g, use) is None:
                option = option_id(use)
                options[f"{option}@{use.event.id}" if option in options else option] = use
                marks[use] = mark
    if not options:
        return
    options[PASS] = None
    chosen = g.ask(Kind.RESPONSE, "Respond?", options)
    if chosen is not None:
        begin(g, chosen)
        # A second copy in hand may answer the same occurrence.
        from_hand = chosen.ability.zone == HAND
        g.then(offer_responses, events, spent if from_hand else (*spent, marks[chosen]), witnesses)
