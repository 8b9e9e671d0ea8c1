"""Set-up: heroes, threat, the opening hand and the first stage."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from lonehand.engine.deck import Deck
from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import TEXTS, Choice
from lonehand.games.lotr.printed import (
    PRINTED,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log, whose
from lonehand.games.lotr.rules.players import for_each_player, players
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.round import begin_round
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.table import all_heroes
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import ENCOUNTER_DECK, PARTY, PLAYER_DECK, State
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind

NO_FOURTH_HERO = "none"  # for a deck that suggests one, at a table where another takes theirs


def starting_heroes(heroes: tuple[str, ...], fourth: str, rules: ActiveRules) -> tuple[str, ...]:
    """The party that starts alone, or BadInput. `fourth` joins only where a house rule lets it."""
    return starting_parties([(heroes, fourth)], rules)[0]


def starting_parties(
    lists: Sequence[tuple[tuple[str, ...], str]], rules: ActiveRules
) -> list[tuple[str, ...]]:
    """Each seat's party, given its deck's heroes and its fourth hero."""
    parties = [_party(heroes, fourth, rules) for heroes, fourth in lists]
    rules.apply(hooks.PARTIES, None, parties)
    most = rules.apply(hooks.MOST_HEROES, 3)
    seat_of: dict[str, int] = {}
    for seat, party in enumerate(parties):
        if not 1 <= len(party) <= most:
            deck = f"Player {seat + 1}'s deck" if len(parties) > 1 else "The deck"
            raise BadInput(
                f"{deck} has {len(party)} heroes, and these rules take 1 to {most}."
                + (" A house rule for four heroes may allow it." if len(party) == 4 else "")
            )
        for title in [PRINTED[code].name for code in party]:
            if seat_of.get(title) == seat:
                raise BadInput(f"{title} is unique and cannot start twice.")
            if title in seat_of:
                raise BadInput(
                    f"{title} is unique, and is a hero of both player {seat_of[title] + 1} "
                    f"and player {seat + 1}. Choose another deck for one of them."
                )
            seat_of[title] = seat
    return parties


def _party(heroes: tuple[str, ...], fourth: str, rules: ActiveRules) -> tuple[str, ...]:
    fourth = "" if fourth == NO_FOURTH_HERO else fourth
    if len(heroes) > 3:
        heroes = tuple(code for code in heroes if code != fourth)
    return rules.apply(hooks.HEROES, heroes, fourth)


def starting_threat(heroes: tuple[str, ...], rules: ActiveRules) -> int:
    party = [PRINTED[code] for code in heroes]
    changes = [TEXTS[code].threat_cost_change for code in heroes]
    threat = sum(hero.cost for hero in party) + sum(change(party) for change in changes if change)
    return rules.apply(hooks.STARTING_THREAT, threat, party)


def decks_of(setup: Setup) -> list[Json]:
    """Each seat's deck in a completed set-up: its name, heroes, cards and fourth hero."""
    options = setup.options
    return [
        {**options["deck"], "fourth_hero": options["fourth_hero"]},
        *options.get("partners", ()),
    ]


def parties_of(setup: Setup, rules: ActiveRules) -> list[tuple[str, ...]]:
    lists = [(tuple(deck["heroes"]), deck["fourth_hero"] or "") for deck in decks_of(setup)]
    return starting_parties(lists, rules)


def heroes_of(setup: Setup, rules: ActiveRules) -> tuple[str, ...]:
    return parties_of(setup, rules)[0]


def player_cards(setup: Setup) -> list[str]:
    lists = [deck["cards"] for deck in decks_of(setup)]
    return [code for cards in lists for code, copies in cards.items() for _ in range(copies)]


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
    decks = [player_deck(seat, deck["cards"]) for seat, deck in enumerate(decks_of(setup))]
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
    piles.shuffle(g, ENCOUNTER_DECK)
    g.rules.apply(hooks.GAME_BEGINS, None, g)
    for seat in players(g):
        with g.as_seat(seat.number):
            piles.draw(g, g.rules.apply(hooks.STARTING_HAND, 6))
    for_each_player(g, offer_mulligan)
    for_each_player(g, hand_is_final)
    g.then(set_up_quest)


def _take_seat(g: Game) -> None:
    state = g.state
    for code in state.heroes:
        hero = state.create(code, PARTY)
        hero.resources = g.rules.apply(hooks.STARTING_RESOURCES, 0)
        log(g, hero, "sets out")
    change_threat(
        g,
        starting_threat(state.heroes, g.rules),
        "starting heroes" if state.shared else "your heroes",
    )
    piles.shuffle(g, PLAYER_DECK)


@step
def offer_mulligan(g: Game) -> None:
    hand = g.state.hand
    options = {"keep": Choice("Keep this hand"), "mulligan": Choice("Mulligan", True)}
    if hand and g.ask(Kind.MULLIGAN, "Keep your opening hand?", options).value:
        piles.shuffle(g, PLAYER_DECK, hand, f"{whose(g)} hand")
        piles.draw(g, len(hand))
        hand.clear()


@step
def hand_is_final(g: Game) -> None:
    g.rules.apply(hooks.AFTER_MULLIGAN, None, g)


@step
def set_up_quest(g: Game) -> None:
    begin_stage(g, SCENARIOS[g.setup.scenario].stages[0][0], with_setup=True)
    g.then(check_position)
    for hero in all_heroes(g):
        if (setup := TEXTS[hero.code].setup) is not None:
            g.then_for(hero.controller, resolve, setup.key, hero.id)
    g.then(begin_round)
