"""Looking through your deck and your piles, and bringing cards out of them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from lonehand.games.lotr.abilities import TEXTS, Ability, Use
from lonehand.games.lotr.printed import ALLY, ATTACHMENT, HERO, PRINTED, CardType, Printed
from lonehand.games.lotr.rules import loans, piles
from lonehand.games.lotr.rules.entering import can_enter_play, put_into_play
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.reveal import place, resolve_when_revealed
from lonehand.games.lotr.rules.table import choose_codes, still_here
from lonehand.games.lotr.rules.using import finish_use, in_hand, resolve, targets_of
from lonehand.games.lotr.state import ENCOUNTER_DECK, HAND, PLAYER_DECK, RESOLVING, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import ENTERS_PLAY, Occurrence
from lonehand.games.lotr.vocabulary.declare import carry_on
from lonehand.games.lotr.vocabulary.effects import recover
from lonehand.games.lotr.vocabulary.groups import a

INTO_PLAY = "play"  # as a place for what is found


class Wanted(NamedTuple):
    """A kind of card out of play. It is plain data, so that a step can hold it."""

    words: str = "card"
    types: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()  # any of them
    sphere: str = ""
    most_cost: int = 99
    least_cost: int = 0
    codes: tuple[str, ...] = ()  # for what the other fields cannot say

    def fits(self, printed: Printed) -> bool:
        return (
            (printed.type in self.types if self.types else printed.type is not HERO)
            and (not self.traits or any(trait in printed.traits for trait in self.traits))
            and self.sphere in ("", printed.sphere)
            and self.least_cost <= printed.cost <= self.most_cost
            and (not self.codes or printed.code in self.codes)
        )

    def among(self, codes: Iterable[str]) -> list[str]:
        return [code for code in codes if self.fits(PRINTED[code])]

    def in_hand(self, g: Game, use: Use) -> list[str]:
        return self.among(g.state.hand)

    def in_discard(self, g: Game, use: Use) -> list[str]:
        return self.among(g.state.discard)


ANY_CARD = Wanted()


def hosts_for(g: Game, code: str) -> list[Card]:
    """Where an attachment could be put."""
    play = TEXTS[code].play
    if play is None or play.target is None:
        return []
    return targets_of(g, Use(play, in_hand(code, g.state.you.number), Occurrence(ENTERS_PLAY)))


def can_bring_in(g: Game, code: str) -> bool:
    """Whether you could put this ally or attachment into play."""
    printed, play = PRINTED[code], TEXTS[code].play
    if play is None or printed.type not in (ALLY, ATTACHMENT) or not can_enter_play(g, printed):
        return False
    return play.target is None or bool(hosts_for(g, code))


def bring_in(g: Game, code: str, host: str = "") -> Card:
    """Put into play an ally or an attachment that is already out of its pile."""
    play = TEXTS[code].play
    if PRINTED[code].type is ALLY or play is None:
        return put_into_play(g, code)
    card = g.state.create(code, RESOLVING)
    loans.follow(g, card)
    g.then(resolve, play.key, card.id, Occurrence(ENTERS_PLAY), 0, host)
    g.then(finish_use, card.id, False)
    return card


def search_deck(
    g: Game,
    use: Use,
    wanted: Wanted = ANY_CARD,
    top: int | None = None,
    most: int = 1,
    to: str = HAND,
    then: Ability | None = None,
) -> None:
    """Search your deck, or its `top` cards, take up to `most` that fit, and shuffle.

    For each card that goes INTO_PLAY, the sequel `then` resolves with that card's id as `chosen`.
    """
    sequel = (then.key, use.card.id) if then else ()
    if top is None:
        g.state.deck.settle(g)
        piles.tell(g, PLAYER_DECK, f"Search {whose(g)} deck for {a(wanted.words)}.")
        g.then(take_from_deck, wanted, most, to, sequel)
    else:
        g.then(piles.look_at_top, PLAYER_DECK, top)
        g.then(take_from_top, wanted, most, to, sequel)


def _choose_found(g: Game, found: Iterable[str], wanted: Wanted, most: int, to: str) -> list[str]:
    fit = [code for code in wanted.among(found) if to == HAND or can_bring_in(g, code)]
    prompt = f"{'Take into your hand' if to == HAND else 'Put into play'}: {a(wanted.words)}"
    return choose_codes(g, Kind.TAKE, prompt, fit, 0, most)


def _deliver(g: Game, code: str, to: str, sequel: tuple[str, ...]) -> None:
    if to == HAND:
        piles.add_to_hand(g, code)
    elif not can_bring_in(g, code):  # a second copy of a unique card
        piles.shuffle(g, PLAYER_DECK, [code])
    else:
        card = bring_in(g, code)
        if sequel:
            g.then(resolve, sequel[0], sequel[1], ("",), 0, card.id)


@step
def take_from_deck(
    g: Game, wanted: tuple[Any, ...], most: int, to: str, sequel: tuple[str, ...]
) -> None:
    deck = g.state.deck
    taken = _choose_found(g, sorted(deck.contents().elements()), Wanted(*wanted), most, to)
    for code in taken:
        deck.remove(code)
    piles.shuffle(g, PLAYER_DECK)
    for code in taken:
        _deliver(g, code, to, sequel)


@step
def take_from_top(
    g: Game, wanted: tuple[Any, ...], most: int, to: str, sequel: tuple[str, ...]
) -> None:
    """The rest go back first, since what enters play may look at a deck itself."""
    taken = _choose_found(g, g.state.seen, Wanted(*wanted), most, to)
    for code in taken:
        g.state.seen.remove(code)
    piles.shuffle_back(g, PLAYER_DECK)
    for code in taken:
        _deliver(g, code, to, sequel)


def mill(g: Game, use: Use, count: int, then: Ability) -> None:
    """Discard your top cards. The sequel `then` has their codes as `chosen`, and keeps `x`."""
    g.then(mill_next, count, (), then.key, use.card.id, use.x)


@step
def mill_next(g: Game, count: int, milled: tuple[str, ...], key: str, card_id: str, x: int) -> None:
    if count and len(g.state.deck):
        g.then(mill_next, count - 1, (*milled, piles.discard_top_card(g)), key, card_id, x)
    else:
        g.then(resolve, key, card_id, ("",), x, milled)


def take_back(g: Game, use: Use, wanted: Wanted, most: int = 1) -> None:
    """From your discard pile to your hand: one if there is one, or up to `most`."""
    if found := wanted.in_discard(g, use):
        prompt = f"Take back {a(wanted.words)}"
        for code in choose_codes(g, Kind.TAKE, prompt, found, 1, most, use):
            recover(g, code)


def look_at_encounter_deck(g: Game, use: Use, count: int, then: Ability) -> None:
    """Lift the top encounter cards into `seen`. The sequel must put each of them somewhere."""
    g.then(piles.look_at_top, ENCOUNTER_DECK, count)
    carry_on(g, use, then)


def take_one_seen(g: Game, use: Use, found: list[str], prompt: str, least: int = 1) -> list[str]:
    """End a search of the top encounter cards: take one of those `found`, and shuffle the rest."""
    taken = choose_codes(g, Kind.TAKE, prompt, found, least, 1, use) if found else []
    for code in taken:
        g.state.seen.remove(code)
    piles.shuffle_back(g, ENCOUNTER_DECK)
    return taken


def seen_of_type(g: Game, card_type: CardType) -> list[str]:
    return [code for code in g.state.seen if PRINTED[code].type is card_type]


def discard_until(g: Game, use: Use, card_type: CardType, then: Ability) -> None:
    """Discard encounter cards up to one of this type, and hand its code to the sequel `then`.

    The card lies on the discard pile. If the deck runs out first, `chosen` is empty.
    """
    g.then(discard_next, card_type, then.key, use.card.id)
    g.then(piles.check_encounter_deck)


@step
def discard_next(g: Game, card_type: str, key: str, card_id: str) -> None:
    if not len(g.state.encounter_deck):
        g.then(resolve, key, card_id)
        return
    prompt = "Discard the next encounter card. Which is it?"
    code = piles.take_top(g, ENCOUNTER_DECK, prompt, "mill")
    piles.discard_taken_encounter_card(g, code)
    if PRINTED[code].type == card_type:
        g.then(resolve, key, card_id, ("",), 0, code)
    else:
        g.then(discard_next, card_type, key, card_id)


def resolve_unrevealed(g: Game, code: str) -> None:
    """An encounter card out of its pile has its When Revealed resolved, with no keywords."""
    returned = g.state.create(code, RESOLVING)
    g.then(resolve_when_revealed, returned.id)
    g.then(settle_from_stair, returned.id)


@step
def settle_from_stair(g: Game, card_id: str) -> None:
    for returned in still_here(g, [card_id]):
        if returned.zone == RESOLVING:
            place(g, returned)
    # It was not revealed, so a Surge that it has gained does nothing.
    g.state.surges = [other for other in g.state.surges if other != card_id]
