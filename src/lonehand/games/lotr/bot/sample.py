"""A sample table, on which an encounter card or a stage is tried once and for all."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from lonehand.engine.deck import Deck
from lonehand.engine.game import Game as AnyGame
from lonehand.engine.setup import Setup
from lonehand.games.lotr import state as zones
from lonehand.games.lotr.abilities import ACTION, TEXTS
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    ENEMY,
    HERO,
    LOCATION,
    PRINTED,
    CardType,
    Printed,
)
from lonehand.games.lotr.scenarios import SCENARIOS, Scenario
from lonehand.games.lotr.state import Card, State, Zone
from lonehand.games.lotr.steps import Game

P = ParamSpec("P")
T = TypeVar("T")


def _quiet(card_type: CardType, fits: Callable[[Printed], object] = bool) -> list[str]:
    """The cards whose own text stays out of the way: in a trial nobody takes an Action."""
    return [
        code
        for code, printed in PRINTED.items()
        if printed.type is card_type and not printed.keywords and fits(printed)
        if not (TEXTS[code].constants or TEXTS[code].when_revealed)
        and all(ability.kind == ACTION for ability in TEXTS[code].abilities)
    ]


SAMPLE_HEROES = tuple(_quiet(HERO, lambda hero: hero.hit_points >= 4 and hero.defence)[:3])
SAMPLE_ALLY = _quiet(ALLY, lambda ally: ally.willpower == 1 and ally.hit_points == 2)[0]
SAMPLE_ATTACHMENT = _quiet(ATTACHMENT)[0]
SAMPLE_ENEMY = _quiet(ENEMY, lambda enemy: enemy.attack == 3)[0]
SAMPLE_LOCATION = _quiet(LOCATION, lambda location: location.threat == 2)[0]
SAMPLE_STAGE = _quiet(CardType.QUEST)[0]
SAMPLE_THREAT = 30


def scenario_of(stage: str) -> Scenario | None:
    return next((s for s in SCENARIOS.values() if any(stage in codes for codes in s.stages)), None)


def sample_table(stage: str = SAMPLE_STAGE) -> Game:
    """Two heroes and an ally are questing, and one hero is at home."""
    state = State(
        SAMPLE_HEROES,
        Deck(zones.PLAYER_DECK, [SAMPLE_ALLY] * 20),
        Deck(zones.ENCOUNTER_DECK, [SAMPLE_LOCATION] * 20),
    )
    state.round, state.threat, state.stage_open = 1, SAMPLE_THREAT, True
    state.create(stage, zones.QUEST)
    for character in (*SAMPLE_HEROES, SAMPLE_ALLY):
        state.create(character, zones.PARTY)
    for quester in state.all_characters[1:]:
        quester.committed = quester.exhausted = True
    for hero in state.all_characters[:2]:
        state.create(SAMPLE_ATTACHMENT, zones.ATTACHED, hero.id)
    setup = Setup(GAME.name, (scenario_of(stage) or GAME.scenarios[0]).id)
    return AnyGame(GAME, setup, GAME.rulebook.resolve(()), state, watched=False)


def sample_with(code: str, zone: Zone) -> tuple[Game, Card]:
    """The same, halfway through a plain stage, with an enemy engaged and this card."""
    g = sample_table()
    g.state.quest.progress = 4
    g.state.create(SAMPLE_ENEMY, zones.ENGAGED)
    return g, g.state.create(code, zone)


def or_else(nothing: T) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """A card may count on what its own quest sets up. Here it then teaches `nothing`."""

    def guard(learn: Callable[P, T]) -> Callable[P, T]:
        @wraps(learn)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                return learn(*args, **kwargs)
            except (LookupError, ValueError, AttributeError, StopIteration, AssertionError):
                return nothing

        return guarded

    return guard
