"""The card game's register of steps, and the type that every rule receives."""

from typing import TypeAlias

from lonehand.engine import game
from lonehand.engine.steps import Steps
from lonehand.games.lotr.state import State

Game: TypeAlias = game.Game[State]

STEPS = Steps()
step = STEPS.register
