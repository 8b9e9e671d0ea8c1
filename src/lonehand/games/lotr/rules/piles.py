"""Decks and discard piles: drawing, looking, searching and shuffling. PLAYER_DECK is yours."""

from collections.abc import Callable, Iterable

from lonehand.engine.deck import Deck
from lonehand.engine.events import Note
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.events import Drew, Handle
from lonehand.games.lotr.printed import (
    HERO,
    PRINTED,
    Keyword,
)
from lonehand.games.lotr.rules import loans
from lonehand.games.lotr.rules.log import log, log_code, player_name, whom, whose
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.table import choose_code
from lonehand.games.lotr.rules.timing import announce, announce_yours, happen, was_cancelled
from lonehand.games.lotr.state import (
    ACTIVE,
    DISCARD,
    ENCOUNTER_DECK,
    HAND,
    PLAYER_DECK,
    STAGING,
    printed_of,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Tally
from lonehand.games.lotr.triggers import (
    BECOMES_ACTIVE,
    DISCARDED_FROM_DECK,
    DISCARDED_FROM_HAND,
    ENCOUNTER_CARD_DISCARDED,
    HERO_FOUND,
    SKIPS_STAGING,
    STAGED,
    WOULD_DRAW,
    Occurrence,
)

RANDOM = "random"  # the kind of chance for a random hero, path or card from hand
SEEN = "seen"  # as a place for what a search finds: a later step takes it from there
DECK_NAMES = {PLAYER_DECK: "your deck", ENCOUNTER_DECK: "the encounter deck"}


def deck_name(g: Game, deck: str) -> str:
    if deck == PLAYER_DECK:
        return f"{whose(g)} deck"
    return DECK_NAMES.get(deck) or f"the {deck} deck"


def deck_named(g: Game, name: str) -> Deck:
    if name == PLAYER_DECK:
        return g.state.you.deck
    return g.state.encounter_deck if name == ENCOUNTER_DECK else g.state.decks[name]


def discard_pile(g: Game, name: str) -> list[str]:
    return g.state.discard if name == PLAYER_DECK else g.state.encounter_discard


def deck_of(code: str) -> str:
    printed = printed_of(code)
    return (
        PLAYER_DECK
        if printed.sphere and Keyword.ENCOUNTER not in printed.keywords
        else ENCOUNTER_DECK
    )


def slug_of(code: str) -> str:
    return PRINTED[code].slug


def names(codes: Iterable[str]) -> str:
    return ", ".join(PRINTED[code].name for code in codes)


def tell(g: Game, deck: str, instruction: str) -> None:
    """A quest's own deck is kept by whoever keeps the encounter deck."""
    if g.by_hand(deck if deck == PLAYER_DECK else ENCOUNTER_DECK):
        g.emit(Handle(instruction))


def take_top(g: Game, deck: str, prompt: str, purpose: str) -> str:
    code = deck_named(g, deck).draw(g, prompt, purpose, g.state.round, slug_of)
    if deck == PLAYER_DECK and aspects.TOP_CARD_FACEUP.name in g.state.constants:
        g.then(turn_up_top_card)
    return code


def top_card_is_to_turn(g: Game) -> bool:
    """Whether your deck's top card should lie faceup, and does not. Cards being seen cover it."""
    state = g.state
    hidden = len(state.deck) and not (state.deck.top or state.seen or state.you.eliminated)
    return bool(hidden and state.round and because(g, aspects.TOP_CARD_FACEUP, None))


@step
def turn_up_top_card(g: Game) -> None:
    if top_card_is_to_turn(g):
        prompt = f"Turn up the top card of {whose(g)} deck. Which is it?"
        code = g.state.deck.draw(g, prompt, "draw", g.state.round, slug_of)
        g.state.deck.put_on_top(code)
        log_code(g, code, f"lies faceup on {whose(g)} deck")


def take_from_pile(pile: list[str], code: str) -> bool:
    """Take the topmost copy of a card out of a pile, if it is there."""
    if code not in pile:
        return False
    del pile[len(pile) - 1 - pile[::-1].index(code)]
    return True


def _less_loans(g: Game, deck: str, codes: Iterable[str], put: Callable[[str], None]) -> list[str]:
    """A borrowed card that is bound for your deck is `put` in its owner's. Returns the rest."""
    kept = []
    for code in codes:
        if deck != PLAYER_DECK or (owner := loans.owner_of(g, code)) == g.state.you.number:
            kept.append(code)
        else:
            with g.as_seat(owner):
                put(code)
    return kept


def shuffle(g: Game, deck: str, added: Iterable[str] = (), what: str = "") -> None:
    added = _less_loans(g, deck, added, lambda code: shuffle(g, deck, [code]))
    deck_named(g, deck).shuffle(g, added)
    if deck == PLAYER_DECK and aspects.TOP_CARD_FACEUP.name in g.state.constants:
        g.then(turn_up_top_card)
    if g.by_hand(deck):
        into = f"{what or names(added)} into " if added else ""
        g.emit(Handle(f"Shuffle {into}{deck_name(g, deck)}."))


def put_on_top(g: Game, deck: str, *codes: str) -> None:
    kept = _less_loans(g, deck, codes, lambda code: put_on_top(g, deck, code))
    deck_named(g, deck).put_on_top(*kept)
    if kept:
        order = ", the first uppermost" if len(kept) > 1 else ""
        tell(g, deck, f"Put {names(kept)} on top of {deck_name(g, deck)}{order}.")


def put_below(g: Game, deck: str, code: str) -> None:
    if _less_loans(g, deck, [code], lambda code: put_below(g, deck, code)):
        deck_named(g, deck).put_below(code)
        tell(g, deck, f"Put {PRINTED[code].name} at the bottom of {deck_name(g, deck)}.")


def refill_encounter_deck(g: Game, in_any_phase: bool = False) -> bool:
    """Only in the quest phase is an empty encounter deck made anew. Returns whether it was."""
    state = g.state
    if len(state.encounter_deck) or not state.encounter_discard:
        return False
    if not (in_any_phase or state.phase == Phase.QUEST):
        return False
    if records.REFILLS.times(g, None) >= records.MOST_USES:
        return False  # nothing is left but cards that surge into one another for ever
    records.REFILLS.note(g, None)
    g.emit(Note("The encounter discard pile becomes a new deck."))
    shuffle(g, ENCOUNTER_DECK, state.encounter_discard, "the encounter discard pile")
    state.encounter_discard.clear()
    return True


@step
def check_encounter_deck(g: Game) -> None:
    refill_encounter_deck(g)


def can_draw(g: Game) -> bool:
    return len(g.state.deck) > 0 and not because(g, aspects.CANNOT_DRAW, None)


def draw(g: Game, count: int) -> None:
    if ban := because(g, aspects.CANNOT_DRAW, None):
        g.emit(Note(f"{ban} stops {whom(g)} drawing."))
        return
    if WOULD_DRAW in g.state.abilities:
        happen(g, [Occurrence(WOULD_DRAW, WOULD_DRAW, seat=g.state.you.number)])
    g.then(draw_cards, count)


@step
def draw_cards(g: Game, count: int) -> None:
    you = g.state.you
    if was_cancelled(g, WOULD_DRAW) or not len(you.deck) or you.eliminated:
        return
    whither = f" for {you.name}" if g.state.shared else ""
    code = take_top(g, PLAYER_DECK, f"Draw a card{whither}. Which is it?", "draw")
    you.hand.append(code)
    g.tally(Tally.DRAWN, code)
    if g.watched:
        g.emit(Drew(code, PRINTED[code].name, player_name(g)))
    if g.state.watches:
        _notice_hero(g, code)
    if count > 1:
        g.then(draw_cards, count - 1)


def discard_from_hand(g: Game, code: str) -> None:
    g.state.hand.remove(code)
    g.state.seats[loans.owner_of(g, code)].discard.append(code)
    records.DISCARDS.note(g, code)
    log_code(g, code, f"is discarded from {whose(g)} hand")
    announce_yours(g, DISCARDED_FROM_HAND, 1, code)


def discard_hand(g: Game) -> None:
    for code in list(g.state.hand):
        discard_from_hand(g, code)


def add_to_hand(g: Game, code: str) -> None:
    g.state.hand.append(code)
    log_code(g, code, f"goes to {whose(g)} hand")
    _notice_hero(g, code)


def _notice_hero(g: Game, code: str) -> None:
    if PRINTED[code].type is HERO:
        announce_yours(g, HERO_FOUND, code=code)


@step
def discard_at_random(g: Game) -> None:
    state = g.state
    copies: dict[str, str] = {}
    for code in sorted(state.hand):
        earlier = list(copies.values()).count(code)
        copies[slug_of(code) + (f"-{earlier + 1}" if earlier else "")] = code
    if copies:
        key = records.yours(state, f"discard|{state.round}|{len(copies)}")
        whence = f" from {whose(g)} hand" if state.shared else ""
        prompt = f"Discard a card at random{whence}. Which?"
        discard_from_hand(g, g.pick(RANDOM, prompt, copies, key))


def discard_top_card(g: Game) -> str:
    prompt = f"Discard the top card of {whose(g)} deck. Which is it?"
    code = take_top(g, PLAYER_DECK, prompt, "mill")
    discard_taken(g, code)
    return code


def discard_taken(g: Game, code: str) -> None:
    """A card just taken off your deck."""
    g.state.discard.append(code)
    log_code(g, code, f"is discarded from {whose(g)} deck")
    records.MILLED.note(g, code)
    happen(g, milled(g, code))


def milled(g: Game, code: str, copies: int = 1) -> list[Occurrence]:
    """The latest discards of this card from your deck. Their ids tell the copies apart."""
    you, times = g.state.you.number, records.MILLED.times(g, code)
    ids = [f"milled:{code}-{times - earlier}@{you}" for earlier in range(copies)]
    return [
        Occurrence(DISCARDED_FROM_DECK, id, code, 1, to=DISCARD, seat=you, owner=you) for id in ids
    ]


def discard_taken_encounter_card(g: Game, code: str) -> None:
    """One just taken off the top of its deck."""
    g.state.encounter_discard.append(code)
    log_code(g, code, "is discarded from the encounter deck")
    announce_yours(g, ENCOUNTER_CARD_DISCARDED, 1, code)


@step
def discard_from_deck(g: Game, count: int) -> None:
    if count and len(g.state.deck):
        discard_top_card(g)
        g.then(discard_from_deck, count - 1)


@step
def discard_unseen(g: Game, deck: str, ticket: int, what: str) -> None:
    """A facedown card gets its identity as it reaches the discard pile."""
    prompt = f"Discard {what}. Which card was it?"
    code = deck_named(g, deck).turn(g, ticket, prompt, "unseen", g.state.round, slug_of)
    discard_pile(g, deck).append(code)
    g.emit(Note(f"{PRINTED[code].name} is discarded ({what})."))


@step
def look_at_top(g: Game, deck: str, count: int) -> None:
    """Lift cards off a deck into `seen`, the top one first. A later step puts them somewhere."""
    # Cards being looked at are still in their deck, so lifting the last does not empty it.
    if deck == ENCOUNTER_DECK and not g.state.seen and refill_encounter_deck(g):
        g.then(look_at_top, deck, count)
    elif count and len(deck_named(g, deck)):
        prompt = f"Look at the next card of {deck_name(g, deck)}. Which is it?"
        code = take_top(g, deck, prompt, "draw" if deck == PLAYER_DECK else "reveal")
        g.state.seen.append(code)
        log_code(g, code, f"is seen in {deck_name(g, deck)}")
        g.then(look_at_top, deck, count - 1)


@step
def put_back(g: Game, deck: str, owner: int | None = None) -> None:
    """Return the seen cards to the top of their deck, in your order. It may be another's deck."""
    left = list(g.state.seen)
    order: list[str] = []
    while left:
        prompt = f"Which card goes {'next' if order else 'on top'}?"
        code = choose_code(g, Kind.PUT_BACK, prompt, left) if len(left) > 1 else left[0]
        order.append(code)
        left.remove(code)
    g.state.seen.clear()
    with g.as_seat(g.seat if owner is None else owner):
        put_on_top(g, deck, *order)
    if deck == ENCOUNTER_DECK:  # the last card may have been taken
        refill_encounter_deck(g)


@step
def shuffle_back(g: Game, deck: str) -> None:
    shuffle(g, deck, g.state.seen, "the other cards")
    g.state.seen.clear()
    if deck == ENCOUNTER_DECK:
        refill_encounter_deck(g)


def search(
    g: Game, deck: str, wanted: Iterable[str], what: str, discards: bool = False, to: str = STAGING
) -> None:
    """Search a deck, and perhaps its discard pile, for one card: into hand, or `to` the table."""
    deck_named(g, deck).settle(g)
    where = deck_name(g, deck) + (" and its discard pile" if discards else "")
    tell(g, deck, f"Search {where} for {what}.")
    g.then(take_found, deck, tuple(wanted), what, discards, to)


@step
def take_found(
    g: Game, deck: str, wanted: tuple[str, ...], what: str, discards: bool, to: str = STAGING
) -> None:
    cards, pile = deck_named(g, deck), discard_pile(g, deck)
    possible = cards.contents()
    options = {
        slug_of(code): Choice(PRINTED[code].name, (code, False))
        for code in wanted
        if possible[code]
    }
    certain = any(cards.surely_holds(code) for code in wanted)
    for code in wanted:
        if discards and code in pile:
            label = f"{PRINTED[code].name} (discard pile)"
            options[f"{slug_of(code)}-discarded"] = Choice(label, (code, True))
            certain = True
    if not certain:
        options["not-there"] = Choice("Not there")
    found = g.ask(Kind.SEARCH, f"Search for {what}", options).value
    if found is None:
        g.emit(Note(f"The search for {what} finds nothing."))
    else:
        code, discarded = found
        if discarded:
            take_from_pile(pile, code)
        else:
            cards.remove(code)
        _deliver(g, code, HAND if deck == PLAYER_DECK else to)
    shuffle(g, deck)
    refill_encounter_deck(g)


def _deliver(g: Game, code: str, place: str) -> None:
    if place == HAND:
        add_to_hand(g, code)
    elif place == SEEN:
        g.state.seen.append(code)
    elif place == ACTIVE:
        card = g.state.create(code, ACTIVE)
        log(g, card, "becomes the active location")
        announce(g, SKIPS_STAGING, card)
        announce(g, BECOMES_ACTIVE, card)
    else:
        card = g.state.create(code, STAGING)
        log(g, card, "is added to the staging area")
        announce(g, STAGED, card)
