"""What encounter cards do to a player, and with the encounter deck and its discard pile."""

from collections.abc import Callable, Iterable
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, Ability, Cost, Use
from lonehand.games.lotr.printed import PRINTED, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.entering import add_to_staging, attach, can_bear, move, take_control
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.players import for_each_player
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import remove_progress
from lonehand.games.lotr.rules.readying import can_exhaust, exhaust
from lonehand.games.lotr.rules.reveal import discard_top_encounter_card, reveal
from lonehand.games.lotr.rules.table import (
    attachments_on,
    choose,
    choose_codes,
    still_here,
    your_allies,
    your_heroes,
)
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    ENCOUNTER_DECK,
    IN_PLAY,
    PARTY,
    RESOLVING,
    STAGING,
    Card,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import STAGED
from lonehand.games.lotr.vocabulary.declare import Declaration
from lonehand.games.lotr.vocabulary.perils import take_out


def discard_encounter_card(g: Game, use: Use, sequel: Ability) -> None:
    """Discard the top card. Unless the deck is empty, `sequel` follows with its code as chosen."""
    g.then(discard_and_carry_on, sequel.key, use.card.id, use.event)


@step
def discard_and_carry_on(g: Game, key: str, card_id: str, event: tuple[Any, ...]) -> None:
    if piles.refill_encounter_deck(g):
        g.then(discard_and_carry_on, key, card_id, event)
    elif len(g.state.encounter_deck):
        g.then(resolve, key, card_id, event, 0, discard_top_encounter_card(g))
        g.then(piles.check_encounter_deck)


def topmost_discarded(g: Game, fits: Callable[[Printed], object]) -> list[str]:
    """Such cards in the encounter discard pile, from the top down."""
    return [code for code in reversed(g.state.encounter_discard) if fits(PRINTED[code])]


def stage_discarded(g: Game, codes: Iterable[str]) -> None:
    for code in codes:
        if piles.take_from_pile(g.state.encounter_discard, code):
            add_to_staging(g, code)


def shuffle_discarded_back(g: Game, fits: Callable[[Printed], object]) -> list[str]:
    codes = topmost_discarded(g, fits)
    for code in codes:
        piles.take_from_pile(g.state.encounter_discard, code)
        log_code(g, code, "is shuffled into the encounter deck")
    piles.shuffle(g, ENCOUNTER_DECK, codes)
    return codes


def reveal_one_a_player(g: Game, use: Use) -> None:
    for_each_player(g, reveal)


def shadow_is_staged(g: Game, use: Use) -> None:
    move(g, use.card, STAGING, "is added to the staging area")
    announce(g, STAGED, use.card)


def active_is(g: Game, trait: Trait) -> bool:
    return any(has(g, location, trait) for location in g.state.zones[ACTIVE])


def remove_all_progress(g: Game, use: Use) -> None:
    for card in g.state.cards.values():
        if card.zone in IN_PLAY:
            remove_progress(g, card, card.progress, use.card.name)


def afflict_a_hero(g: Game, use: Use, one_each: bool = True) -> None:
    """The card attaches to a hero of yours. A treachery that finds none is discarded as usual."""
    heroes = [
        hero
        for hero in your_heroes(g)
        if can_bear(g, hero, use.card.printed)
        and not (one_each and any(a.name == use.card.name for a in attachments_on(g, hero)))
    ]
    for hero in choose(g, Kind.AFFLICT, f"{use.card.name}: attach it to a hero", heroes, use):
        attach(g, use.card, hero)


def binds_its_hero(declared: Declaration) -> Declaration:
    """The hero can neither exhaust nor ready, and so does nothing that would exhaust it."""
    for ban in (aspects.CANNOT_EXHAUST, aspects.CANNOT_READY, aspects.CANNOT_REFRESH):
        declared.gives(ban, HOST)
    return declared


def able_to_exhaust(g: Game, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if can_exhaust(g, card)]


def exhaust_a_character(g: Game, use: Use) -> None:
    able = able_to_exhaust(g, g.state.your_characters)
    exhaust(g, choose(g, Kind.EXHAUST, f"{use.card.name}: exhaust a character", able, use))


def exhaust_everyone(g: Game, use: Use) -> None:
    exhaust(g, able_to_exhaust(g, g.state.all_characters))


def discard_a_character(g: Game, use: Use, characters: Iterable[Card]) -> list[Card]:
    prompt = f"{use.card.name}: discard a character"
    chosen = choose(g, Kind.DISCARD_CHARACTER, prompt, characters, use)
    leave_play(g, chosen)
    return chosen


def discard_an_ally(g: Game, use: Use) -> None:
    discard_a_character(g, use, your_allies(g))


def discard_cards(g: Game, use: Use, count: int) -> None:
    """From your hand, or all of a smaller one."""
    if count := min(count, len(g.state.hand)):
        prompt = f"{use.card.name}: discard {'a card' if count == 1 else f'{count} cards'}"
        for code in choose_codes(g, Kind.DISCARD, prompt, g.state.hand, count, count, use):
            piles.discard_from_hand(g, code)


def set_aside(g: Game, *codes: str) -> None:
    """Out of the encounter deck, at set-up."""
    take_out(g, *codes)
    g.state.aside += codes


def stage_from_aside(g: Game, code: str) -> None:
    if piles.take_from_pile(g.state.aside, code):
        add_to_staging(g, code)


class ExhaustToClaim(Cost):
    """A hero of yours who could bear the objective. `use.chosen` is its id."""

    def able(self, g: Game, card: Card) -> list[Card]:
        heroes = able_to_exhaust(g, your_heroes(g))
        return [hero for hero in heroes if hero.id != card.host and can_bear(g, hero, card.printed)]

    def refusal(self, g: Game, card: Card) -> str | None:
        return None if self.able(g, card) else "needs a ready hero to take it"

    def choose(self, g: Game, use: Use) -> str:
        prompt = f"{use.card.name}: which hero exhausts to take it?"
        return choose(g, Kind.EXHAUST, prompt, self.able(g, use.card), use)[0].id

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, [g.state.cards[chosen]])


def claimed_by_exhausting(objective: Declaration, passes_on: bool = False) -> None:
    """It is staged again if it is lost. One that `passes_on` can be taken from another hero."""
    cost = ExhaustToClaim()
    objective.action("claim", zone=STAGING, cost=cost)(is_claimed)
    if passes_on:
        objective.action(zone=ATTACHED, cost=cost, anyone=True, label="take")(is_taken_over)
    objective.instead_of_discard(is_dropped)


def is_claimed(g: Game, use: Use) -> None:
    for hero in still_here(g, [use.chosen]) if use.card.zone in IN_PLAY else ():
        attach(g, use.card, hero)


def is_taken_over(g: Game, use: Use) -> None:
    is_claimed(g, use)


def is_dropped(g: Game, lost: Card) -> None:
    add_to_staging(g, lost.code)


def follows_the_token(ally: Declaration) -> None:
    """The first player controls it."""
    ally.whenever(lambda g, use: use.card.controller != g.state.first, PARTY)(goes_to_first_player)


def goes_to_first_player(g: Game, use: Use) -> None:
    with g.as_seat(g.state.first):
        take_control(g, use.card)


def findable(g: Game, fits: Callable[[Printed], object]) -> list[str]:
    """Such cards that are in the encounter discard pile, or may be in the deck."""
    deck = g.state.encounter_deck
    codes = {*deck.unaccounted(), *deck.top, *deck.bottom, *g.state.encounter_discard}
    return [code for code in sorted(codes) if fits(PRINTED[code])]


def put_into_play_engaged(g: Game, code: str) -> Card:
    """An enemy that cannot engage you is staged."""
    enemy = g.state.create(code, RESOLVING)
    engage(g, [enemy])
    if enemy.zone is RESOLVING:
        move(g, enemy, STAGING, "is added to the staging area")
        announce(g, STAGED, enemy)
    return enemy
