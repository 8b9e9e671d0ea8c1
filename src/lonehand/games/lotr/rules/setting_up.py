"""Set-up: heroes, threat, the opening hand and the first stage."""

from functools import lru_cache

from lonehand.engine.deck import Deck
from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.setup import Setup
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.printed import (
    PRINTED,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.round import begin_round
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import ENCOUNTER_DECK, PARTY, PLAYER_DECK, State
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind


def starting_heroes(heroes: tuple[str, ...], fourth: str, rules: ActiveRules) -> tuple[str, ...]:
    """The party that starts, or BadInput. `fourth` joins only where a house rule lets it."""
    if len(heroes) > 3:
        heroes = tuple(code for code in heroes if code != fourth)
    heroes = rules.apply(hooks.HEROES, heroes, fourth)
    most = rules.apply(hooks.MOST_HEROES, 3)
    if not 1 <= len(heroes) <= most:
        raise BadInput(
            f"The deck has {len(heroes)} heroes, and these rules take 1 to {most}."
            + (" A house rule for four heroes may allow it." if len(heroes) == 4 else "")
        )
    titles = [PRINTED[code].name for code in heroes]
    for title in titles:
        if titles.count(title) > 1:
            raise BadInput(f"{title} is unique and cannot start twice.")
    return heroes


def starting_threat(heroes: tuple[str, ...], rules: ActiveRules) -> int:
    party = [PRINTED[code] for code in heroes]
    return rules.apply(hooks.STARTING_THREAT, sum(hero.cost for hero in party), party)


def heroes_of(setup: Setup, rules: ActiveRules) -> tuple[str, ...]:
    options = setup.options
    return starting_heroes(tuple(options["deck"]["heroes"]), options["fourth_hero"] or "", rules)


def player_cards(setup: Setup) -> list[str]:
    return [code for code, copies in setup.options["deck"]["cards"].items() for _ in range(copies)]


def encounter_cards(scenario: str, rules: ActiveRules) -> list[str]:
    return [
        card.code
        for card in SCENARIOS[scenario].encounter_cards
        for _ in range(rules.apply(hooks.ENCOUNTER_COPIES, card.copies, card))
    ]


def new_state(setup: Setup, rules: ActiveRules) -> State:
    deck = Deck(PLAYER_DECK, setup.options["deck"]["cards"])
    return State(heroes_of(setup, rules), deck, _encounter_deck(setup.scenario, rules).copy())


@lru_cache(maxsize=32)
def _encounter_deck(scenario: str, rules: ActiveRules) -> Deck:
    """A batch deals the same deck thousands of times."""
    return Deck(ENCOUNTER_DECK, encounter_cards(scenario, rules))


@step
def set_up(g: Game) -> None:
    state = g.state
    for code in state.heroes:
        hero = state.create(code, PARTY)
        hero.resources = g.rules.apply(hooks.STARTING_RESOURCES, 0)
        log(g, hero, "sets out")
    change_threat(g, starting_threat(state.heroes, g.rules), "your heroes")
    piles.shuffle(g, PLAYER_DECK)
    piles.shuffle(g, ENCOUNTER_DECK)
    g.rules.apply(hooks.GAME_BEGINS, None, g)
    piles.draw(g, g.rules.apply(hooks.STARTING_HAND, 6))
    g.then(offer_mulligan)
    g.then(hand_is_final)
    g.then(set_up_quest)


@step
def offer_mulligan(g: Game) -> None:
    hand = g.state.hand
    options = {"keep": Choice("Keep this hand"), "mulligan": Choice("Mulligan", True)}
    if hand and g.ask(Kind.MULLIGAN, "Keep your opening hand?", options).value:
        piles.shuffle(g, PLAYER_DECK, hand, "your hand")
        piles.draw(g, len(hand))
        hand.clear()


@step
def hand_is_final(g: Game) -> None:
    g.rules.apply(hooks.AFTER_MULLIGAN, None, g)


@step
def set_up_quest(g: Game) -> None:
    begin_stage(g, SCENARIOS[g.setup.scenario].stages[0][0], with_setup=True)
    g.then(check_position)
    g.then(begin_round)
