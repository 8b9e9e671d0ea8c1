"""A three-round game with one of everything that the store must cope with.

Each round: pack a set of tools, two windows, walk or rest (walking rolls a die), then a camp.
Windows are routine unless the preference `stop` is "always".
"""

import sys
from dataclasses import asdict, dataclass, field
from types import SimpleNamespace

import pytest

from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.events import Corrected, Note
from lonehand.engine.game_type import GameType, ScenarioInfo
from lonehand.engine.house_rules import Hook, HouseRule, Rulebook
from lonehand.engine.questions import Moment, Option
from lonehand.engine.setup import Setup
from lonehand.engine.steps import Steps

ROUNDS = 3
STEPS = Steps()
MILES = Hook("The miles of one walk.")
A_ROUND = (["rope", "done"], ["walk"], ["sleep"])


@dataclass
class Road:
    round: int = 1
    phase: str = "morning"
    miles: int = 0
    pack: list = field(default_factory=list)

    def copy(self):
        return Road(**self.to_json())

    def to_json(self):
        return asdict(self)

    def moment(self):
        return Moment(self.round, self.phase)

    def forget_hidden(self):
        pass


@STEPS.register
def pack(g):
    tools = {tool: tool for tool in ("rope", "lamp", "axe")}
    g.state.pack = g.ask_set("pack", "Pack what?", tools)
    g.emit(Note(f"Packed {len(g.state.pack)}."))
    g.then(window, "first")
    g.then(window, "second")
    g.then(travel)


@STEPS.register
def window(g, which):
    g.emit(Note(g.ask("window", f"The {which} window.", {"pass": "Passed.", "sing": "Sang."})))


@STEPS.register
def travel(g):
    if g.ask("travel", "Walk or rest?", {"walk": True, "rest": False}):
        [face] = g.roll("die", "Roll for miles.", 1, str(g.state.round))
        g.state.miles += g.rules.apply(MILES, face)
        g.emit(Note(f"Walked {face}."))
    g.state.phase = "evening"
    g.then(camp)


@STEPS.register
def camp(g):
    g.ask("camp", "Sleep or watch?", {"sleep": None, "watch": None})
    if g.state.round == ROUNDS:
        g.finish(g.state.miles > 0, "the road ended", g.state.miles)
    g.state.round += 1
    g.state.phase = "morning"
    g.then(pack)


@STEPS.register
def set_miles(g, miles):
    g.state.miles = miles
    g.emit(Corrected(f"miles set to {miles}"))


def correct(g, change):
    if not isinstance(change.get("miles"), int):
        raise BadInput("Only miles can be corrected.")
    g.interrupt(set_miles, change["miles"])


def routine(g, preferences):
    return "pass" if g.question.kind == "window" and preferences.get("stop") != "always" else None


def check(g):
    assert 1 <= g.state.round <= ROUNDS


BOOTS = HouseRule("road", "boots", "Boots", "Twice the miles.", "ours")
BOOTS.on(MILES)(lambda settings, miles: 2 * miles)
POTHOLE = HouseRule("road", "pothole", "Pothole", "A rule with a fault in it.", "ours")
POTHOLE.on(MILES)(lambda settings, miles: miles // 0)


@pytest.fixture
def road(monkeypatch):
    """Makes the game known by name, and returns its type."""
    game_type = GameType(
        name="road",
        title="The Road",
        scenarios=[ScenarioInfo("open", "The open road", "Walk.")],
        rulebook=Rulebook([BOOTS, POTHOLE]),
        chance_kinds={"die": "The die"},
        steps=STEPS,
        first_step=pack,
        complete=lambda setup, rules: setup._replace(scenario="open"),
        party=lambda setup, rules: setup.options.get("deck", "A walker"),
        new_state=lambda setup, rules: Road(),
        read_state=lambda data: Road(**data),
        check=check,
        view=lambda g: g.state.to_json(),
        describe=lambda g, question, option: Option(option, option.title()),
        routine=routine,
        correct=correct,
    )
    definition = SimpleNamespace(GAME=game_type)
    monkeypatch.setitem(sys.modules, "lonehand.games.road.definition", definition)
    monkeypatch.setattr(games, "NAMES", (*games.NAMES, "road"))
    return game_type


def road_game(store, *moves, campaign=None, preferences=None, **setup):
    """A stored game after these moves, each a list of options."""
    saved = store.games.create(Setup("road", **setup), preferences, campaign)
    return play_on(store, saved, *moves)


def play_on(store, saved, *moves):
    for options in moves:
        saved = store.games.answer(saved.id, saved.version, options)
    return saved
