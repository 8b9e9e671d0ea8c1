"""An experiment as it was asked for: plain data, checked before any game is played."""

from typing import NamedTuple

from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.lab.axes import Axis, grid, without
from lonehand.lab.batch import Batch
from lonehand.lab.bots import Bots

MOST_GAMES = 10_000_000
FINALISTS = 3


class Plan(NamedTuple):
    """`kind` is sim, compare, sweep or tune. `games` are played of each set-up.

    `changes` are the rules that a comparison adds. A tuning without a `target` aims at the game
    without the rules that it tunes.
    """

    kind: str
    setup: Setup
    bots: Bots
    games: int
    changes: tuple[str, ...] = ()
    axes: tuple[Axis, ...] = ()
    target: float | None = None

    def batches(self) -> list[Batch]:
        """One for each set-up, all on the same seeds. Raises BadInput."""
        self._check()
        game_type = games.game_type(self.setup.game)
        batches: list[Batch] = []
        for label, setup in self._setups():
            try:
                resolved, _ = game_type.resolve(setup)
            except BadInput as error:
                raise BadInput(f"{label}: {error}" if self.axes else str(error)) from None
            batches.append(Batch(len(batches), label, resolved, self.bots, range(self.games)))
        return batches

    def twins(self) -> tuple[str, str] | None:
        """The labels of two set-ups, if all those compared come to the same game."""
        first, *others = self.batches()
        game_type = games.game_type(self.setup.game)

        def game(batch: Batch) -> object:
            setup = batch.setup
            party = game_type.party(setup, game_type.rulebook.resolve(setup.rules))
            # Without Splash a fourth hero is named but stays at home, which only `party` shows.
            partners = [{**p, "fourth_hero": None} for p in setup.options.get("partners", ())]
            options = {**setup.options, "fourth_hero": None, "partners": partners}
            return setup._replace(options=options), party

        alike = others and all(game(other) == game(first) for other in others)
        return (first.label, others[0].label) if alike else None

    def total(self) -> int:
        """The games of all stages."""
        count = len(self._setups())
        if self.kind == "tune":  # a run-off and a confirmation, each with the base if it is the aim
            bases = self.target is None
            count += min(FINALISTS, count - bases) + 1 + 2 * bases
        return count * self.games

    def title(self) -> str:
        varied = ", ".join(axis.name for axis in self.axes)
        return {
            "sim": f"Win rate with {', '.join(self.setup.rules) or 'no house rules'}",
            "compare": f"With and without {self._changes_text()}",
            "sweep": f"Sweep over {varied}",
            "tune": f"Tuning {varied}",
        }[self.kind]

    def to_json(self) -> Json:
        return {**self._asdict(), "setup": self.setup.to_json()}

    @staticmethod
    def from_json(data: Json) -> "Plan":
        return Plan(
            data["kind"],
            Setup.from_json(data["setup"]),
            Bots(*data["bots"]),
            data["games"],
            tuple(data["changes"]),
            tuple(Axis(*axis) for axis in data["axes"]),
            data["target"],
        )

    def _setups(self) -> list[tuple[str, Setup]]:
        if self.kind == "sim":
            return [("All games", self.setup)]
        if self.kind == "compare":
            variant = self.setup._replace(rules=(*self.setup.rules, *self.changes))
            return [("Base", self.setup), (f"With {self._changes_text()}", variant)]
        points = grid(self.setup, self.axes)
        if self.kind == "sweep" or self.target is not None:
            return points
        tuned = [axis.name.partition(".")[0] for axis in self.axes]
        return [("Base", without(self.setup, tuned)), *points]

    def _changes_text(self) -> str:
        rulebook = games.game_type(self.setup.game).rulebook
        return " and ".join(rulebook[c].title if c in rulebook else c for c in self.changes)

    def _check(self) -> None:
        if self.setup.options.get("bot_seats"):
            raise BadInput("In the lab the bot plays every seat, so it takes no `bot_seats`.")
        if not 1 <= self.games <= MOST_GAMES:
            raise BadInput(f"The games must number from 1 to {MOST_GAMES:,}.")
        if self.kind == "compare" and not self.changes:
            raise BadInput("Name a house rule to compare (--with RULE).")
        if self.kind in ("sweep", "tune") and not self.axes:
            raise BadInput("Name something to vary (--over RULE.SETTING=1,2,3).")
        if self.target is not None and not 0 <= self.target <= 1:
            raise BadInput("The target is a win rate from 0 to 1, such as 0.5.")
