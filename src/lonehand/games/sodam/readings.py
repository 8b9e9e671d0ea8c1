"""Where the posts are silent, Lonehand's first readings were gentler than today's.

A battle keeps the readings that it began with, and a house rule can bring any first one back.
"""

from lonehand.engine.questions import Json
from lonehand.games.sodam import hooks
from lonehand.games.sodam.state import Battle

DICE, HALF_STRENGTH, FLIGHT, ROUSING, ARCHERS = (
    "dice",
    "half_strength",
    "flight",
    "rousing",
    "archers",
)


def is_gentle(g: Battle, reading: str) -> bool:
    return g.state.first_readings or reading in g.rules.apply(hooks.GENTLE_READINGS, ())


def keep_first_readings(snapshot: Json) -> Json:
    """The migration from format 1."""
    return {**snapshot, "state": {**snapshot["state"], "first_readings": True}}
