"""A player's corrections to the position, for when a real table has drifted."""

from collections.abc import Mapping
from typing import Any

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.events import Corrected
from lonehand.engine.trial import times_due
from lonehand.engine.words import counted
from lonehand.games.lotr.abilities import HOST, TEXTS, Use
from lonehand.games.lotr.printed import PRINTED, Printed
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.leaving import TOP, VICTORY, take_off_table
from lonehand.games.lotr.rules.modifiers import hit_points_left
from lonehand.games.lotr.rules.position import check_position, follow_up, leave_play
from lonehand.games.lotr.rules.table import all_heroes, blocked_as_unique, by_id
from lonehand.games.lotr.rules.threat import ELIMINATION, change_threat
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.rules.using import in_hand, resolve, targets_of
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    DECK,
    DISCARD,
    ENGAGED,
    HAND,
    IN_PLAY,
    PARTY,
    REMOVED,
    RESOLVING,
    STAGING,
    TOKENS,
    Card,
    Zone,
    printed_of,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.triggers import DESTROYED, EXPLORED, Occurrence

MOST_TOKENS = 999
TOKEN_KINDS = ("resources", "damage", "progress")
FLAGS = ("exhausted", "committed")

# Where each type of card may be moved.
_PLAYER_PILES = (HAND, DISCARD, DECK, TOP, REMOVED)
_ENCOUNTER_PILES = (DISCARD, DECK, TOP, REMOVED)
DESTINATIONS = {
    "hero": (PARTY, DISCARD),
    "ally": (PARTY, *_PLAYER_PILES),
    "attachment": (ATTACHED, *_PLAYER_PILES),
    "event": _PLAYER_PILES,
    "enemy": (STAGING, ENGAGED, VICTORY, *_ENCOUNTER_PILES),
    "location": (STAGING, ACTIVE, VICTORY, *_ENCOUNTER_PILES),
    "treachery": _ENCOUNTER_PILES,
    "objective": (STAGING, ATTACHED, *_ENCOUNTER_PILES),
    "objective-ally": (STAGING, PARTY, *_ENCOUNTER_PILES),
}
_GOES = {
    PARTY: "goes into play",
    ATTACHED: "is attached",
    STAGING: "goes to the staging area",
    ENGAGED: "is engaged with you",
    ACTIVE: "becomes the active location",
    HAND: "goes to your hand",
    DISCARD: "goes to its discard pile",
    DECK: "goes into its deck",
    TOP: "goes on top of its deck",
    VICTORY: "goes to the victory display",
    REMOVED: "goes out of the game",
}
SOURCES = (HAND, DISCARD, DECK, REMOVED, VICTORY)


def correct(g: Game, request: Mapping[str, Any]) -> None:
    """Apply one of:

    {"what": "threat", "value": 31}
    {"what": a kind of token or a flag, "card": id, "value": 2}
    {"what": "move", "card": id, "to": place, "host": id}
    {"what": "move", "code": code, "from": pile, "to": place, "host": id}
    {"what": "swap", "card": id, "really": code}
    {"what": "swap", "code": code, "from": pile, "really": code}
    """
    if g.question is None:
        raise BadInput("The game is over. Undo first to correct it.")
    if g.state.phase == "setup":
        raise BadInput("Corrections wait until set-up is over. Undo takes back a slip here.")
    what = str(request.get("what"))
    if what == "threat":
        g.interrupt(correct_threat, _number(request.get("value"), ELIMINATION))
    elif what in TOKEN_KINDS + FLAGS:
        card = _card_in_play(g, request.get("card"))
        value = request.get("value")
        if not (what in FLAGS and isinstance(value, bool)):
            value = _number(value, 1 if what in FLAGS else MOST_TOKENS)
        if not _takes(card, what):
            raise BadInput(f"{card.name} has no use for {what}.")
        g.interrupt(correct_card, card.id, what, value)
    elif what == "move":
        _move(g, request)
    elif what == "swap":
        _swap(g, request)
    else:
        raise unknown("correction", what, ("threat", *TOKEN_KINDS, *FLAGS, "move", "swap"))


def destinations(printed: Printed) -> tuple[str, ...]:
    if printed.code in TOKENS:
        return (DISCARD,)
    places = DESTINATIONS.get(printed.type, ())
    if printed.type == "treachery" and any(c.of is HOST for c in TEXTS[printed.code].constants):
        return (ATTACHED, *places)
    return places


def _takes(card: Card, what: str) -> bool:
    if what == "damage":
        return card.printed.hit_points > 0
    if what == "progress":
        return card.printed.type in ("location", "quest")
    return what != "committed" or card.zone == PARTY


def _number(value: object, most: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not 0 <= value <= most:
        raise BadInput(f"The value must be a whole number from 0 to {most}.")
    return value


def _card_in_play(g: Game, card_id: object) -> Card:
    cards = {card.id: card for card in g.state.cards.values() if card.zone in IN_PLAY}
    if str(card_id) not in cards:
        raise unknown("card in play", str(card_id), cards)
    return cards[str(card_id)]


def _pile(g: Game, code: str, place: str) -> list[str]:
    if place == DISCARD:
        return piles.discard_pile(g, piles.deck_of(code))
    return {HAND: g.state.hand, REMOVED: g.state.removed, VICTORY: g.state.victory}[place]


def _move(g: Game, request: Mapping[str, Any]) -> None:
    _refuse_while_resolving(g, "move")
    to, card_id, source = str(request.get("to")), "", str(request.get("from"))
    if "card" in request:
        card = _card_in_play(g, request["card"])
        card_id, printed = card.id, card.printed
    else:
        printed = _card_in_pile(g, str(request.get("code")), source)
        if to in IN_PLAY and blocked_as_unique(g, printed):
            raise BadInput(f"{printed.name} is unique and already in play.")
    places = destinations(printed)
    if to not in places:
        raise BadInput(f"{printed.name} can go to: {', '.join(places) or 'nowhere else'}.")
    host = ""
    if to == ATTACHED:
        host = _card_in_play(g, request.get("host")).id
        if host not in by_id(_hosts(g, printed)):
            raise BadInput(f"{printed.name} cannot be attached to {g.state.cards[host].name}.")
    g.interrupt(correct_place, card_id, printed.code, source, to, host)


def _swap(g: Game, request: Mapping[str, Any]) -> None:
    """A card was misnamed. The two change places, and the real one takes over the other's part."""
    _refuse_while_resolving(g, "change")
    source = str(request.get("from"))
    card = _card_in_play(g, request["card"]) if "card" in request else None
    if card is None and source == DECK:
        raise BadInput("A card in a deck has not been named yet.")
    named = card.printed if card else _card_in_pile(g, str(request.get("code")), source)
    real = _printed(str(request.get("really")))
    if named.type in ("hero", "quest") or named.code in TOKENS or (card and card.facedown):
        raise BadInput(f"{named.name} cannot be changed for another card.")
    deck = piles.deck_of(named.code)
    if real.code == named.code:
        raise BadInput(f"It is {named.name} already.")
    if real.type == "hero" or not (
        _in_deck(g, deck, real.code) or real.code in piles.discard_pile(g, deck)
    ):
        raise BadInput(f"{real.name} is not in {piles.DECK_NAMES[deck]} or its discard pile.")
    if card is not None:
        _check_stand_in(g, card, real)
    g.interrupt(correct_name, card.id if card else "", named.code, source, real.code)


def _in_deck(g: Game, deck: str, code: str) -> bool:
    cards = piles.deck_named(g, deck)
    return code in cards.unaccounted() or code in cards.contents()


def _check_stand_in(g: Game, card: Card, real: Printed) -> None:
    if real.name != card.name and blocked_as_unique(g, real):
        raise BadInput(f"{real.name} is unique and already in play.")
    if card.zone == ATTACHED:
        fits = ATTACHED in destinations(real) and card.host in by_id(_hosts(g, real))
    elif real.type == card.printed.type:
        fits = True
    else:
        fits = card.zone == STAGING and {real.type, card.printed.type} == {"enemy", "location"}
    if not fits:
        raise BadInput(
            f"{real.name} cannot lie where {card.name} does. Undo to where it was named instead."
        )


def _refuse_while_resolving(g: Game, verb: str) -> None:
    if g.state.seen or g.state.zones[RESOLVING] or _mid_ability(g):
        raise BadInput(f"Finish the card that is being resolved, then {verb} this one.")


def _printed(code: str) -> Printed:
    if code not in PRINTED:
        raise BadInput(f"No card has the code {code[:20]!r}.")
    return PRINTED[code]


def _hosts(g: Game, printed: Printed) -> list[Card]:
    """An attachment names its hosts; an objective or a treachery goes on a hero."""
    play = TEXTS[printed.code].play
    if play is None or play.target is None:
        return all_heroes(g)
    return targets_of(g, Use(play, in_hand(printed.code), Occurrence("")))


def _card_in_pile(g: Game, code: str, source: str) -> Printed:
    if source not in SOURCES:
        raise unknown("pile", source, SOURCES)
    printed = _printed(code)
    deck = piles.deck_named(g, piles.deck_of(code))
    if code not in (deck.contents() if source == DECK else _pile(g, code, source)):
        raise BadInput(f"{printed.name} is not in the {source} pile.")
    return printed


def _mid_ability(g: Game) -> bool:
    """A paid ability counts on the cards that made it legal."""
    return times_due(g, resolve.__name__) > 0


@step
def correct_threat(g: Game, value: int) -> None:
    g.emit(Corrected(f"threat is {value}"))
    change_threat(g, value - g.state.threat, "correction")


@step
def correct_card(g: Game, card_id: str, what: str, value: int) -> None:
    card = g.state.cards[card_id]
    setattr(card, what, bool(value) if what in FLAGS else value)
    tokens = counted(value, "resource") if what == "resources" else f"{value} {what}"
    state = f"is {'' if value else 'not '}{what}" if what in FLAGS else f"has {tokens}"
    g.emit(Corrected(f"{card.name} {state}"))
    _heed_tokens(g, card)


def _heed_tokens(g: Game, card: Card) -> None:
    if card.damage and hit_points_left(g, card) <= 0:
        leave_play(g, [card], DESTROYED)
    elif card.printed.type == "location" and card.progress >= card.printed.quest_points:
        leave_play(g, [card], EXPLORED)
    else:
        g.then(check_position)


@step
def correct_name(g: Game, card_id: str, code: str, source: str, real: str) -> None:
    """A card in play keeps its id, and with it its tokens, attachments and part in any attack."""
    state, deck = g.state, piles.deck_of(code)
    g.emit(Corrected(f"{PRINTED[code].name} was really {PRINTED[real].name}"))
    discards = piles.discard_pile(g, deck)
    if not card_id:
        _replace(_pile(g, code, source), code, real)
    if _in_deck(g, deck, real):
        piles.deck_named(g, deck).exchange(real, code)
    else:
        discards[discards.index(real)] = code
    if card_id:
        card = state.cards[card_id]
        zone, host = card.zone, card.host
        state.move(card, RESOLVING)  # out of play, so that its abilities are listed afresh
        if PRINTED[real].type != card.printed.type:
            card.damage = card.progress = 0
        card.printed, card.code, card.name = PRINTED[real], real, PRINTED[real].name
        state.move(card, zone, host)
        _heed_tokens(g, card)


def _replace(pile: list[str], code: str, other: str) -> None:
    """The topmost copy is the one that was named last."""
    pile[len(pile) - 1 - pile[::-1].index(code)] = other


@step
def correct_place(g: Game, card_id: str, code: str, source: str, to: str, host: str) -> None:
    """Only the position changes: no ability answers a correction."""
    state = g.state
    g.emit(Corrected(f"{printed_of(code).name} {_GOES[to]}"))
    if card_id:
        card = state.cards[card_id]
    else:
        if source == DECK:
            piles.deck_named(g, piles.deck_of(code)).remove(code)
        else:
            piles.take_from_pile(_pile(g, code, source), code)
        card = state.create(code, RESOLVING)
    if card.zone == ENGAGED and to == STAGING:
        for attack in state.attacks:
            if attack.enemy == card.id:
                attack.enemy = ""  # it was never engaged, so the attack stops
    if to == ACTIVE:
        make_active(g, card)
    elif to in IN_PLAY:
        state.move(card, Zone(to), host)
    else:
        take_off_table(g, card, to, by_rules=False)
    follow_up(g, [])
