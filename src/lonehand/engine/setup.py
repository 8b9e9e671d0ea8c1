"""Everything needed to start a game, as plain data."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lonehand.engine.questions import Json


class Setup(NamedTuple):
    """`rules` are written as on the command line: "ranged", "splash.every=2".

    `table` lists the kinds of chance that the player supplies. `options` are the game's own
    (a deck, a number of tiles) and hold content or names, never a path.
    """

    game: str
    scenario: str = ""
    rules: tuple[str, ...] = ()
    seed: int = 0
    table: tuple[str, ...] = ()
    options: Mapping[str, Any] = {}

    @property
    def bot_seats(self) -> Sequence[int]:
        """The seats that a stored game leaves to the bot."""
        seats: Sequence[int] = self.options.get("bot_seats", ())
        return seats

    def to_json(self) -> Json:
        lists = {"rules": list(self.rules), "table": list(self.table)}
        return {**self._asdict(), **lists, "options": dict(self.options)}

    @staticmethod
    def from_json(data: Json) -> "Setup":
        return Setup(
            str(data["game"]),
            str(data["scenario"]),
            tuple(data["rules"]),
            int(data["seed"]),
            tuple(data["table"]),
            dict(data["options"]),
        )
