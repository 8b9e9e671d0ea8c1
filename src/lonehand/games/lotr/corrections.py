"""A player's corrections to the position, for when a real table has drifted."""

from collections.abc import Callable, Mapping
from typing import Any

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.events import Corrected
from lonehand.engine.steps import for_seat
from lonehand.engine.trial import times_due
from lonehand.engine.words import counted
from lonehand.games.lotr.abilities import HOST, TEXTS, Use
from lonehand.games.lotr.printed import ENEMY, HERO, LOCATION, PRINTED, TREACHERY, CardType, Printed
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.facedown import cards_left, set_count, unseen_with
from lonehand.games.lotr.rules.leaving import TOP, VICTORY, take_off_table
from lonehand.games.lotr.rules.log import whom, whose
from lonehand.games.lotr.rules.modifiers import hit_points_left
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import check_position, follow_up, leave_play
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.table import all_heroes, blocked_as_unique, by_id
from lonehand.games.lotr.rules.threat import ELIMINATION, change_threat
from lonehand.games.lotr.rules.travel import place_as_active
from lonehand.games.lotr.rules.using import in_hand, resolve, targets_of
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    DECK,
    DISCARD,
    ENGAGED,
    HAND,
    HELD,
    IN_PLAY,
    NOBODY,
    PARTY,
    QUEST,
    REMOVED,
    RESOLVING,
    STAGING,
    TOKENS,
    Card,
    Zone,
    printed_of,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Phase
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
    "player-side-quest": (STAGING, VICTORY, *_PLAYER_PILES),
    "enemy": (STAGING, ENGAGED, VICTORY, *_ENCOUNTER_PILES),
    "location": (STAGING, ACTIVE, VICTORY, *_ENCOUNTER_PILES),
    "treachery": _ENCOUNTER_PILES,
    "objective": (STAGING, ATTACHED, *_ENCOUNTER_PILES),
    "objective-ally": (STAGING, PARTY, *_ENCOUNTER_PILES),
}
_GOES = {
    PARTY: "goes into play{under}",
    ATTACHED: "is attached",
    STAGING: "goes to the staging area",
    ENGAGED: "is engaged with {whom}",
    HELD: "is controlled by {whom}",
    ACTIVE: "becomes the active location",
    HAND: "goes to {whose} hand",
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
    {"what": "facedown", "card": id, "value": 2}: the cards under it, or for a stage a seat's hidden
    {"what": "move", "card": id, "to": place, "host": id}
    {"what": "move", "code": code, "from": pile, "to": place, "host": id}
    {"what": "swap", "card": id, "really": code}
    {"what": "swap", "code": code, "from": pile, "really": code}

    With several players, "seat" says whose threat or pile is meant, and "to_seat" who gets a card
    that is moved into play or engaged. Both are the acting player unless given.
    {"what": "first", "seat": 1} passes the first-player token.
    """
    if g.question is None:
        raise BadInput("The game is over. Undo first to correct it.")
    if g.state.phase == Phase.SETUP:
        raise BadInput("Corrections wait until set-up is over. Undo takes back a slip here.")
    asked = g.question.seat
    seat = _seat(g, request.get("seat"), asked)
    if g.state.apart is None:
        _apply(g, request, seat)
        return
    # The card may lie in another player's staging area.
    for area in g.state.apart.elsewhere:
        if any(card.id == request.get("card") for card in area.cards) and seat not in area.seats:
            seat = g.state.first_among(area.seats, asked)
    you = g.state.you.number
    g.state.sit(seat)
    try:
        _apply(g, request, seat)
    except BadInput:
        g.state.sit(you)
        raise


def _apply(g: Game, request: Mapping[str, Any], seat: int) -> None:
    what = str(request.get("what"))
    if what == "threat":
        _interrupt(g, seat, correct_threat, _number(request.get("value"), ELIMINATION))
    elif what == "first":
        _interrupt(g, seat, correct_first_player)
    elif what in TOKEN_KINDS + FLAGS:
        card = _card_in_play(g, request.get("card"))
        value = request.get("value")
        if not (what in FLAGS and isinstance(value, bool)):
            value = _number(value, 1 if what in FLAGS else MOST_TOKENS)
        if not _takes(card, what):
            raise BadInput(f"{card.name} has no use for {what}.")
        g.interrupt(correct_card, card.id, what, value)
    elif what == "facedown":
        _facedown(g, _card_in_play(g, request.get("card")), request.get("value"), seat)
    elif what == "move":
        _move(g, request, seat)
    elif what == "swap":
        _swap(g, request, seat)
    else:
        known = ("threat", "first", *TOKEN_KINDS, *FLAGS, "facedown", "move", "swap")
        raise unknown("correction", what, known)


def _facedown(g: Game, card: Card, value: object, seat: int) -> None:
    if not (deck := TEXTS[card.code].hides_from):
        raise BadInput(f"{card.name} has no use for facedown cards.")
    holder = g.state.seats[seat] if card.zone == QUEST else card
    count = _number(value, len(unseen_with(g, holder.id)) + cards_left(g, deck))
    g.interrupt(correct_facedown, holder.id, holder.name, deck, count)


def _seat(g: Game, given: object, default: int) -> int:
    seats = g.state.seats
    if given is None:
        return default
    if type(given) is not int or given not in range(len(seats)):
        known = f"a number from 0 to {len(seats) - 1}" if g.state.shared else "0, with one player"
        raise BadInput(f"The seat must be {known}.")
    if seats[given].eliminated:
        raise BadInput(f"{seats[given].name} is out of the game. Undo to bring them back.")
    return given


def _interrupt(g: Game, seat: int, correction: Callable[..., None], *args: object) -> None:
    g.stack.append(for_seat((correction.__name__, args), seat if g.state.shared else None))
    g.ask_again()


def destinations(printed: Printed) -> tuple[str, ...]:
    if printed.code in TOKENS:
        return (DISCARD,)
    places = DESTINATIONS.get(printed.type, ())
    text = TEXTS[printed.code]
    attaches = any(c.of is HOST for c in text.constants) or any(
        a.of is HOST for a in text.abilities
    )
    if printed.type == TREACHERY and attaches:
        return (ATTACHED, *places)
    if printed.type == LOCATION and text.can_be_controlled:
        return (HELD, *places)
    return places


def _takes(card: Card, what: str) -> bool:
    if what in TEXTS[card.code].token_names:
        return True
    if what == "damage":
        return card.printed.hit_points > 0
    if what == "progress":
        return card.printed.type in (LOCATION, CardType.QUEST, CardType.SIDE_QUEST)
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


def _move(g: Game, request: Mapping[str, Any], seat: int) -> None:
    _refuse_while_resolving(g, "move")
    to, card_id, source = str(request.get("to")), "", str(request.get("from"))
    if "card" in request:
        card = _card_in_play(g, request["card"])
        card_id, printed = card.id, card.printed
        if card.controller != NOBODY:
            seat = card.controller
    else:
        with g.as_seat(seat):
            printed = _card_in_pile(g, str(request.get("code")), source)
    receiver = _seat(g, request.get("to_seat"), seat)
    if not card_id and to in IN_PLAY and blocked_as_unique(g, printed):
        raise BadInput(f"{printed.name} is unique and already in play.")
    places = destinations(printed)
    if to not in places:
        raise BadInput(f"{printed.name} can go to: {', '.join(places) or 'nowhere else'}.")
    host = ""
    if to == ATTACHED:
        host = _card_in_play(g, request.get("host")).id
        if not _may_bear(g, host, printed):
            raise BadInput(f"{printed.name} cannot be attached to {g.state.cards[host].name}.")
    if receiver != seat and to not in (PARTY, ENGAGED, HELD):
        raise BadInput("Only a character in play or an engaged enemy can go to another player.")
    owner = card.owner if card_id else seat
    if printed.type == HERO and to == PARTY and receiver != owner:
        raise BadInput(f"{printed.name} is a hero of {g.state.seats[owner].name}.")
    _interrupt(g, seat, correct_place, card_id, printed.code, source, to, host, receiver)


def _swap(g: Game, request: Mapping[str, Any], seat: int) -> None:
    """A card was misnamed. The two change places, and the real one takes over the other's part."""
    _refuse_while_resolving(g, "change")
    source = str(request.get("from"))
    card = _card_in_play(g, request["card"]) if "card" in request else None
    if card is not None and card.printed.sphere:
        seat = card.owner
    with g.as_seat(seat):
        named, real = _swapped(g, request, card, source)
    _interrupt(g, seat, correct_name, card.id if card else "", named.code, source, real.code)


def _swapped(
    g: Game, request: Mapping[str, Any], card: Card | None, source: str
) -> tuple[Printed, Printed]:
    if card is None and source == DECK:
        raise BadInput("A card in a deck has not been named yet.")
    named = card.printed if card else _card_in_pile(g, str(request.get("code")), source)
    real = _printed(str(request.get("really")))
    if named.type in (HERO, CardType.QUEST) or named.code in TOKENS or (card and card.facedown):
        raise BadInput(f"{named.name} cannot be changed for another card.")
    deck = piles.deck_of(named.code)
    if real.code == named.code:
        raise BadInput(f"It is {named.name} already.")
    if real.type == HERO or not (
        _in_deck(g, deck, real.code) or real.code in piles.discard_pile(g, deck)
    ):
        raise BadInput(f"{real.name} is not in {piles.deck_name(g, deck)} or its discard pile.")
    if card is not None:
        _check_stand_in(g, card, real)
    return named, real


def _in_deck(g: Game, deck: str, code: str) -> bool:
    cards = piles.deck_named(g, deck)
    return code in cards.unaccounted() or code in cards.contents()


def _check_stand_in(g: Game, card: Card, real: Printed) -> None:
    if real.name != card.name and blocked_as_unique(g, real):
        raise BadInput(f"{real.name} is unique and already in play.")
    if card.zone == ATTACHED:
        fits = ATTACHED in destinations(real) and _may_bear(g, card.host, real)
    elif real.type == card.printed.type:
        fits = True
    else:
        fits = card.zone == STAGING and {real.type, card.printed.type} == {ENEMY, LOCATION}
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


def _may_bear(g: Game, host: str, printed: Printed) -> bool:
    """Whether any player could have attached it there."""
    for seat in players(g):
        with g.as_seat(seat.number):
            if host in by_id(_hosts(g, printed)):
                return True
    return False


def _hosts(g: Game, printed: Printed) -> list[Card]:
    """An attachment names its hosts; an objective or a treachery goes on a hero."""
    play = TEXTS[printed.code].play
    if play is None or play.target is None:
        return all_heroes(g)
    return targets_of(g, Use(play, in_hand(printed.code, g.state.you.number), Occurrence("")))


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
    g.emit(Corrected(f"{whose(g) + ' ' if g.state.shared else ''}threat is {value}"))
    change_threat(g, value - g.state.threat, "correction")


@step
def correct_facedown(g: Game, holder: str, name: str, deck: str, count: int) -> None:
    set_count(g, holder, deck, count)
    g.emit(Corrected(f"{name} has {counted(count, 'facedown card')}"))
    g.then(check_position)


@step
def correct_first_player(g: Game) -> None:
    g.state.first = g.state.you.number
    if g.state.apart is not None:
        g.state.apart.token = g.state.first
    g.emit(Corrected(f"{g.state.you.name} is first player"))


@step
def correct_card(g: Game, card_id: str, what: str, value: int) -> None:
    card = g.state.cards[card_id]
    setattr(card, what, bool(value) if what in FLAGS else value)
    tokens = counted(value, "resource") if what == "resources" else f"{value} {what}"
    state = f"is {'' if value else 'not '}{what}" if what in FLAGS else f"has {tokens}"
    g.emit(Corrected(f"{card.name} {state}"))
    _heed_tokens(g, card)


def _heed_tokens(g: Game, card: Card) -> None:
    if card.damage and card.printed.hit_points and hit_points_left(g, card) <= 0:
        leave_play(g, [card], DESTROYED)
    elif card.printed.type == LOCATION and left_to_explore(g, card) <= 0:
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
        zone, host, controller = card.zone, card.host, card.controller
        state.move(card, RESOLVING)  # out of play, so that its abilities are listed afresh
        if PRINTED[real].type != card.printed.type:
            card.damage = card.progress = 0
        card.printed, card.code, card.name = PRINTED[real], real, PRINTED[real].name
        state.move(card, zone, host)
        card.controller = controller
        _heed_tokens(g, card)


def _replace(pile: list[str], code: str, other: str) -> None:
    """The topmost copy is the one that was named last."""
    pile[len(pile) - 1 - pile[::-1].index(code)] = other


@step
def correct_place(
    g: Game, card_id: str, code: str, source: str, to: str, host: str, receiver: int = 0
) -> None:
    """Only the position changes: no ability answers a correction."""
    state = g.state
    if card_id:
        card = state.cards[card_id]
    else:
        if source == DECK:
            piles.deck_named(g, piles.deck_of(code)).remove(code)
        else:
            piles.take_from_pile(_pile(g, code, source), code)
        card = state.create(code, RESOLVING)
    with g.as_seat(card.owner if to == HAND else receiver):
        under = f" under {whose(g)} control" if state.shared else ""
        goes = _GOES[to].format(whom=whom(g), whose=whose(g), under=under)
    g.emit(Corrected(f"{printed_of(code).name} {goes}"))
    changes_hands = to == ENGAGED and card.controller != receiver
    if card.zone == ENGAGED and (to == STAGING or changes_hands):
        for attack in state.attacks:
            if attack.enemy == card.id:
                attack.enemy = ""  # it was never engaged there, so the attack stops
    if to == ACTIVE:
        place_as_active(g, card, state.zones[ACTIVE])
    elif to in IN_PLAY:
        with g.as_seat(receiver):
            state.move(card, Zone(to), host)
        if to in (PARTY, ENGAGED, HELD):
            _hand_over(g, card, receiver)
    else:
        take_off_table(g, card, to, by_rules=False)
    follow_up(g, [])


def _hand_over(g: Game, card: Card, seat: int) -> None:
    """A character's attachments change control with it. A trap on an enemy stays its player's."""
    card.controller = seat
    for other in g.state.cards.values():
        if other.host == card.id and (card.zone == PARTY or not other.printed.sphere):
            other.controller = seat
