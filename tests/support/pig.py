"""A push-your-luck dice game whose best play is known: bank `goal` points in three turns.

A one loses the turn's pot. Any other face joins it, and the player rolls again or banks.
"""

import sys
from dataclasses import asdict, dataclass, replace
from functools import cache
from types import SimpleNamespace

from lonehand import games
from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.events import Note
from lonehand.engine.game_type import GameType, ScenarioInfo, Strategy
from lonehand.engine.house_rules import Hook, HouseRule, Rulebook, Setting
from lonehand.engine.questions import Moment, Move, Option
from lonehand.engine.setup import Setup
from lonehand.engine.steps import Steps

TURNS = 3
GOALS = {"short": 20, "long": 30}
BANK_AT = 8  # the `rules` bot is timid, so that search has something to find

STEPS = Steps()
GOAL = Hook("The points to bank.")
FACE = Hook("The face that a die shows.")


@dataclass
class Table:
    goal: int
    turn: int = 1
    banked: int = 0
    pot: int = 0
    rolls: int = 0

    def copy(self):
        return replace(self)

    def to_json(self):
        return asdict(self)

    def moment(self):
        return Moment(self.turn, "rolling")

    def forget_hidden(self):
        pass


@STEPS.register
def roll(g):
    table = g.state
    [face] = g.roll("die", "Roll the die.", 1, f"{table.turn}|{table.rolls}")
    face = g.rules.apply(FACE, face, g)
    g.emit(Note(f"Rolled {face}."))
    table.rolls += 1
    table.pot = 0 if face == 1 else table.pot + face
    if table.banked + table.pot >= table.goal:
        g.finish(True, "goal reached")
    g.then(end_turn if face == 1 else decide)


@STEPS.register
def decide(g):
    # In this variant a rival makes the player's choices, and wants the player to lose.
    rival = "rival" in g.setup.options
    g.then(g.ask("push", "Roll or bank?", {"roll": roll, "bank": end_turn}, enemy=rival))


@STEPS.register
def end_turn(g):
    table = g.state
    if table.turn == TURNS:
        g.finish(False, "banked too little" if table.pot else "rolled a one")
    table.banked += table.pot
    table.turn, table.pot, table.rolls = table.turn + 1, 0, 0
    g.then(roll)


HANDICAP = HouseRule(
    "pig", "handicap", "Handicap", "More to bank.", "ours", (Setting("points", 5, "Extra.", 0, 20),)
)
SAFE = HouseRule("pig", "safe", "Safe start", "A first one counts as two.", "ours")
IDLE = HouseRule("pig", "idle", "Idle", "Changes nothing.", "ours")
FAULTY = HouseRule("pig", "faulty", "Faulty", "Crashes on an opening six.", "ours")


@HANDICAP.on(GOAL)
def raise_goal(settings, goal):
    return goal + settings["points"]


@SAFE.on(FACE)
def forgive(settings, face, g):
    if face == 1 and g.state.rolls == 0:
        g.used("safe")
        return 2
    return face


@FAULTY.on(FACE)
def crash(settings, face, g):
    if (face, g.state.turn, g.state.rolls) == (6, 1, 0):
        raise KeyError("six")
    return face


def complete(setup, rules):
    if setup.scenario and setup.scenario not in GOALS:
        raise unknown("scenario", setup.scenario, GOALS)
    return setup._replace(scenario=setup.scenario or "short")


def check(g):
    assert 1 <= g.state.turn <= TURNS


def correct(g, change):
    raise BadInput("Nothing can be corrected.")


GAME = GameType(
    name="pig",
    title="Pig",
    scenarios=[ScenarioInfo(name, name.title(), f"Bank {goal}.") for name, goal in GOALS.items()],
    rulebook=Rulebook([HANDICAP, SAFE, IDLE, FAULTY]),
    chance_kinds={"die": "The die"},
    steps=STEPS,
    first_step=roll,
    complete=complete,
    party=lambda setup, rules: setup.options.get("deck", "One player"),
    new_state=lambda setup, rules: Table(rules.apply(GOAL, GOALS[setup.scenario])),
    read_state=lambda data: Table(**data),
    check=check,
    view=lambda g: g.state.to_json(),
    describe=lambda g, question, option: Option(option, option.title()),
    routine=lambda g, preferences: None,
    correct=correct,
)


def timid(pot):
    return "bank" if pot >= BANK_AT else "roll"


@cache
def chance(needed, turn, pot, move, best=False):
    """The exact chance of winning after `move`, with timid or with best play from then on."""
    if move == "bank":
        return chance(needed - pot, turn + 1, 0, "roll", best) if turn < TURNS else 0.0
    total = chance(needed, turn, 0, "bank", best)
    for more in range(pot + 2, pot + 7):
        moves = ("roll", "bank") if best else (timid(more),)
        total += 1 if more >= needed else max(chance(needed, turn, more, m, best) for m in moves)
    return total / 6


def chance_now(g, move):
    return chance(g.state.goal - g.state.banked, g.state.turn, g.state.pot, move)


def candidates(g):
    first = timid(g.state.pot)
    return [Move((move,), move.title()) for move in (first, *{"roll", "bank"} - {first})]


STRATEGY = Strategy(
    player=lambda: lambda g, question: timid(g.state.pot),
    candidates=candidates,
    evaluate=lambda g: chance_now(g, timid(g.state.pot)),
    horizon=1,
    playouts=60,
)


def position(seed=0, table=(), options=None, **state):
    """A game that waits on "roll or bank?"."""
    game = GAME.deal(*GAME.resolve(Setup("pig", seed=seed, table=table, options=options or {})))
    game.state = replace(game.state, **state)
    game.stack = [("decide", ())]
    game.advance()
    return game


def enrol(set_attribute=setattr):
    """Make the game known by name. Tests pass monkeypatch's setter; workers keep it for good."""
    parts = SimpleNamespace(GAME=GAME, STRATEGY=STRATEGY)
    for module in ("definition", "bot.strategy"):
        sys.modules[f"lonehand.games.pig.{module}"] = parts
    set_attribute(games, "NAMES", tuple(dict.fromkeys((*games.NAMES, "pig"))))
