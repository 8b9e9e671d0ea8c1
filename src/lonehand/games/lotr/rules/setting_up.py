"""Set-up: heroes, threat, the opening hand and the first stage."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from lonehand.engine.deck import Deck
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.setup import Setup
from lonehand.games.former_names import keep_names
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import TEXTS, Choice
from lonehand.games.lotr.carried import carried_into
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.carrying_over import carry_over, lay_campaign_card
from lonehand.games.lotr.rules.log import log, log_code, whose
from lonehand.games.lotr.rules.parties import (
    contracts_in,
    deck_cards,
    decks_of,
    parties_of,
    starting_threat,
)
from lonehand.games.lotr.rules.players import for_each_player, players
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.round import begin_round
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.table import all_heroes
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import announce_yours
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import ENCOUNTER_DECK, HELD, PARTY, PLAYER_DECK, State
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Tally
from lonehand.games.lotr.triggers import KEEPS_HAND


def player_deck(seat: int, cards: Iterable[str] | Mapping[str, int]) -> Deck:
    """Each has luck of its own, and the first has the same with or without partners."""
    return Deck(f"{PLAYER_DECK}-{seat + 1}" if seat else PLAYER_DECK, cards, PLAYER_DECK)


def encounter_cards(scenario: str, rules: ActiveRules) -> list[str]:
    return [
        card.code
        for card in SCENARIOS[scenario].encounter_cards
        for _ in range(rules.apply(hooks.ENCOUNTER_COPIES, card.copies, card))
    ]


def new_state(setup: Setup, rules: ActiveRules) -> State:
    decks = [
        player_deck(seat, deck_cards(deck["cards"])) for seat, deck in enumerate(decks_of(setup))
    ]
    first, *partners = zip(parties_of(setup, rules), decks, strict=True)
    state = State(*first, _encounter_deck(setup.scenario, rules).copy())
    for partner in partners:
        state.add_seat(*partner)
    return state


@lru_cache(maxsize=32)
def _encounter_deck(scenario: str, rules: ActiveRules) -> Deck:
    """A batch deals the same deck thousands of times."""
    return Deck(ENCOUNTER_DECK, encounter_cards(scenario, rules))


@step
def set_up(g: Game) -> None:
    for seat in players(g):
        with g.as_seat(seat.number):
            _take_seat(g)
    carry_over(g)
    piles.shuffle(g, ENCOUNTER_DECK)
    g.rules.apply(hooks.GAME_BEGINS, None, g)
    for seat in players(g):
        for code in seat.deck.unseen:
            if (setup := TEXTS[code].early_setup) is not None:
                g.then_for(seat.number, resolve, setup.key, "")
    for seat in players(g):
        with g.as_seat(seat.number):
            piles.draw(g, g.rules.apply(hooks.STARTING_HAND, 6))
    for_each_player(g, offer_mulligan)
    for_each_player(g, hand_is_final)
    if carried_into(g.setup):
        g.then(lay_campaign_card)
    g.then(set_up_quest)


def _take_seat(g: Game) -> None:
    state = g.state
    for code in state.heroes:
        hero = state.create(code, PARTY)
        hero.resources = g.rules.apply(hooks.STARTING_RESOURCES, 0)
        log(g, hero, "sets out")
    for code in contracts_in(decks_of(g.setup)[state.you.number]["cards"]):
        log(g, state.create(code, HELD), "is in force")
    change_threat(
        g,
        starting_threat(state.heroes, g.rules),
        "starting heroes" if state.shared else "your heroes",
    )
    _take_out_barred_cards(g)
    piles.shuffle(g, PLAYER_DECK)


def _take_out_barred_cards(g: Game) -> None:
    state, bars = g.state, SCENARIOS[g.setup.scenario].bars
    for code in list(state.deck.contents().elements()) if bars else ():
        if PRINTED[code].name in bars:
            state.deck.remove(code)
            state.removed.append(code)
            log_code(g, code, f"is barred from this quest, and leaves {whose(g)} deck")
            piles.tell(g, PLAYER_DECK, f"Take {PRINTED[code].name} out of {whose(g)} deck.")


@step
def offer_mulligan(g: Game) -> None:
    hand = g.state.hand
    options = {"keep": Choice("Keep this hand"), "mulligan": Choice("Mulligan", True)}
    redraws = hand and g.ask(Kind.MULLIGAN, "Keep your opening hand?", options).value
    for code in () if g.state.you.number else hand:
        g.tally(Tally.DEALT, code)
    if redraws:
        piles.shuffle(g, PLAYER_DECK, hand, f"{whose(g)} hand")
        piles.draw(g, len(hand))
        for code in hand:
            g.tally(Tally.DRAWN, code, -1)
        hand.clear()
    else:
        announce_yours(g, KEEPS_HAND)


@step
def hand_is_final(g: Game) -> None:
    g.rules.apply(hooks.AFTER_MULLIGAN, None, g)


@step
def set_up_quest(g: Game) -> None:
    begin_stage(g, SCENARIOS[g.setup.scenario].stages[0][0], with_setup=True)
    g.then(check_position)
    for card in all_heroes(g) + g.state.zones[HELD]:
        if (setup := TEXTS[card.code].setup) is not None:
            g.then_for(card.controller, resolve, setup.key, card.id)
    g.then(begin_round)


keep_names(__name__, {}, "rules.parties")
