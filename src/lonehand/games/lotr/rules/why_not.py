"""Why a card in hand, an ability in play or a location cannot be used now."""

from lonehand.games.lotr.abilities import ACTION, RESPONSE, TEXTS, Use
from lonehand.games.lotr.printed import LOCATION
from lonehand.games.lotr.rules.paying import payment_refusal, pools_for
from lonehand.games.lotr.rules.table import host_of, staged
from lonehand.games.lotr.rules.travel import travel_refusal
from lonehand.games.lotr.rules.using import hindrance, in_hand, is_open_to_you, refusal
from lonehand.games.lotr.rules.windows import actions
from lonehand.games.lotr.state import DISCARD, GUARDED, HAND, IN_PLAY, QUEST, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Window

_NO_WINDOW = "only in an action window"


def why_not(g: Game, window: Window | None) -> dict[str, str]:
    """Reasons by card id. A card that can be used, or has nothing to use, has no entry."""
    state, question = g.state, g.question
    options = question.options.values() if question is not None else ()
    usable = {value.card.id for value in options if isinstance(value, Use)}
    reasons: dict[str, str] = {}
    for use in actions(g, window or Window.PLANNING):
        if reason := _lacks_sphere(g, use) or _refusal(g, use) or (None if window else _NO_WINDOW):
            reasons.setdefault(use.card.id, reason)
    for card in (*state.cards.values(), *[in_hand(code, state.you.number) for code in state.hand]):
        if card.id not in reasons and (reason := _waiting(g, card)):
            reasons[card.id] = reason
    if question is not None and question.kind == "travel":
        for location in staged(g, LOCATION):
            if location.id not in question.options:
                reasons[location.id] = travel_refusal(g, location) or (
                    "another location is active" if state.active else "you must travel elsewhere"
                )
    return {card_id: reason for card_id, reason in reasons.items() if card_id not in usable}


def _refusal(g: Game, use: Use) -> str | None:
    """A card's condition may ask about the quest, which the opening hand comes before."""
    return refusal(g, use) if g.state.zones[QUEST] else _NO_WINDOW


def _lacks_sphere(g: Game, use: Use) -> str | None:
    """This comes first, since waiting for another phase will not mend it."""
    if use.card.zone != HAND or pools_for(g, use.card.printed):
        return None
    return payment_refusal(g, use.card.printed)


def _waiting(g: Game, card: Card) -> str | None:
    if card.facedown or card.ticket or card.zone not in (*IN_PLAY, HAND):
        return None
    text = TEXTS[card.code]
    if text.unusable and not g.state.shared:
        return text.unusable
    for ability in text.abilities:
        if ability.kind in (ACTION, RESPONSE) and not is_open_to_you(g, ability, card):
            return f"only {g.state.seats[card.controller].name} can use it"
        if ability.kind == RESPONSE and (ability.zone == HAND) == (card.zone == HAND):
            return hindrance(g, ability, card) or "a response: it is offered when its moment comes"
        if ability.kind == ACTION and (ability.zone, card.zone) == (DISCARD, HAND):
            return "only from your discard pile"
        if ability.kind == ACTION and card.zone == GUARDED:
            return f"guarded by {host_of(g, card).name}"
    return None
