"""The card game as the engine sees it."""

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.game_type import GameType, ScenarioInfo
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.setup import Setup
from lonehand.games.lotr.corrections import correct
from lonehand.games.lotr.decks.resolve import find_hero, playable_deck, suggested_fourth_hero
from lonehand.games.lotr.display.chores import chores
from lonehand.games.lotr.display.options import describe
from lonehand.games.lotr.display.recall import recall
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.display.view import view
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.invariants import check
from lonehand.games.lotr.migrations import MIGRATIONS
from lonehand.games.lotr.packs import catalogue  # noqa: F401 (declares the cards)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.setting_up import heroes_of, new_state, set_up
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import ENCOUNTER_DECK, PLAYER_DECK, State
from lonehand.games.lotr.steps import STEPS

OPTIONS = ("deck", "fourth_hero")


def complete(setup: Setup, rules: ActiveRules) -> Setup:
    scenario = setup.scenario or next(iter(SCENARIOS))
    if scenario not in SCENARIOS:
        raise unknown("scenario", scenario, SCENARIOS)
    for name, value in setup.options.items():
        if name not in OPTIONS and value:
            raise BadInput(f"The card game has no set-up option {name!r}.")
    deck = playable_deck(setup.options.get("deck"))
    named = setup.options.get("fourth_hero")
    fourth = find_hero(str(named)) if named else suggested_fourth_hero(deck)
    setup = setup._replace(
        scenario=scenario, options={"deck": deck.to_json(), "fourth_hero": fourth}
    )
    heroes_of(setup, rules)
    return setup


def party(setup: Setup, rules: ActiveRules) -> str:
    return f"{setup.options['deck']['name']} ({piles.names(heroes_of(setup, rules))})"


GAME = GameType(
    name="lotr",
    title="The Lord of the Rings: The Card Game",
    scenarios=[ScenarioInfo(s.id, s.name, s.goal) for s in SCENARIOS.values()],
    rulebook=RULEBOOK,
    chance_kinds={
        PLAYER_DECK: "Cards from your deck",
        ENCOUNTER_DECK: "Encounter and shadow cards",
        piles.RANDOM: "Random picks: the prisoner, a path, a discard",
    },
    steps=STEPS,
    first_step=set_up,
    complete=complete,
    party=party,
    new_state=new_state,
    read_state=State.from_json,
    check=check,
    view=view,
    describe=describe,
    routine=routine,
    correct=correct,
    recall=recall,
    chores=chores,
    migrations=MIGRATIONS,
)
