"""An experiment as it was asked for: plain data, checked before any game is played."""

from typing import Any, NamedTuple

from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.game_type import GameType
from lonehand.engine.house_rules import switches
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.engine.words import listed
from lonehand.lab.arms import Layout, changes_in_words, lay_out, same_games
from lonehand.lab.axes import Axis, Choice
from lonehand.lab.batch import Batch
from lonehand.lab.bots import Bots
from lonehand.lab.naming import choice_of, deck_name, phrases, variable_name

USUAL_GAMES = 200
USUAL_GAMES_UNTIL_SURE = 20_000
MOST_GAMES = 10_000_000
MOST_GAMES_A_QUEST = 100_000  # of a deck report
FINALISTS = 3


class Plan(NamedTuple):
    """`kind` is sim, compare, sweep, tune or deck. `games` are played of each set-up.

    A comparison's variant adds the rules in `changes`, and differs by the choices in `variant`.
    A tuning without a `target` aims at the game without the rules that it tunes. With
    `until_sure`, play stops once every interval is within so many points either way.
    `flags` spell the set-ups as they were given, by files and names, and decide nothing.
    """

    kind: str
    setup: Setup
    bots: Bots
    games: int
    changes: tuple[str, ...] = ()
    axes: tuple[Axis, ...] = ()
    target: float | None = None
    variant: tuple[Choice, ...] = ()
    until_sure: float | None = None
    flags: tuple[str, ...] | None = None

    @property
    def game_type(self) -> GameType[Any]:
        """With the workshop rules that the set-up carries."""
        return games.game_type(self.setup.game).offering(self.setup.rules)

    def layout(self) -> Layout:
        """Raises BadInput."""
        self._check()
        return lay_out(self._with_quests())

    def batches(self) -> list[Batch]:
        """One for each set-up. Raises BadInput."""
        return self.layout().batches

    def twins(self) -> tuple[str, str] | None:
        """The labels of two set-ups, if all those compared come to the same game."""
        layout = self.layout()
        for group in same_games(self, layout):
            if len(group) == len(layout.batches):
                return group[0].label, group[1].label
        return None

    def warnings(self) -> list[str]:
        """What the reader should know before any figure."""
        layout = self.layout()
        return layout.notes + [
            f"{listed([f'“{batch.name}”' for batch in group])} are the same game."
            for group in same_games(self, layout)
        ]

    def total(self) -> int:
        """The games of all stages: at most, if it runs until sure."""
        count = len(self.batches())
        if self.kind == "tune":  # a run-off and a confirmation, each with the base if it is the aim
            bases = self.target is None
            count += min(FINALISTS, count - bases) + 1 + 2 * bases
        return count * self.games

    def title(self) -> str:
        game_type = self.game_type
        varied = ", ".join(variable_name(game_type, axis.name) for axis in self.axes)
        if self.kind == "deck":
            return f"Deck report: {deck_name(self.setup.options.get('deck'))}"
        if self.kind == "compare":
            opening = "Base against" if self.variant else "With and without"
            return f"{opening} {changes_in_words(self)}" + (f", by {varied}" if varied else "")
        if self.kind == "sim":
            rules = listed(phrases(game_type, map(choice_of, switches(self.setup.rules))))
            return f"Win rate with {rules or 'no house rules'}"
        return f"{'Sweep over' if self.kind == 'sweep' else 'Tuning'} {varied}"

    def to_json(self) -> Json:
        return {**self._asdict(), "setup": self.setup.to_json()}

    @staticmethod
    def from_json(data: Json) -> "Plan":
        flags = data.get("flags")
        return Plan(
            data["kind"],
            Setup.from_json(data["setup"]),
            Bots(*data["bots"]),
            data["games"],
            tuple(data["changes"]),
            tuple(Axis(*axis) for axis in data["axes"]),
            data["target"],
            tuple(Choice(*choice) for choice in data.get("variant", ())),
            data.get("until_sure"),
            None if flags is None else tuple(flags),
        )

    def _with_quests(self) -> "Plan":
        """A deck report takes every quest, unless some are named."""
        if self.kind != "deck" or self.axes:
            return self
        ids = [self.setup.scenario] if self.setup.scenario else []
        ids = ids or [scenario.id for scenario in self.game_type.scenarios]
        return self._replace(axes=(Axis("scenario", {id: id for id in ids}),))

    def _check(self) -> None:
        if self.setup.options.get("bot_seats"):
            raise BadInput("In the lab the bot plays every seat, so it takes no `bot_seats`.")
        most = MOST_GAMES_A_QUEST if self.kind == "deck" else MOST_GAMES
        if not 1 <= self.games <= most:
            raise BadInput(f"The games must number from 1 to {most:,}.")
        if self.kind == "compare" and not (self.changes or self.variant):
            raise BadInput(
                "Name a house rule to compare (--with RULE), "
                "or what else differs in the variant (--set WHAT=VALUE)."
            )
        if self.kind != "compare" and self.variant:
            raise BadInput("Only a comparison has a variant to set.")
        if self.kind in ("sweep", "tune") and not self.axes:
            raise BadInput("Name something to vary (--over RULE.SETTING=1,2,3).")
        if self.kind == "deck" and self.setup.game != "lotr":
            raise BadInput("Only the card game has a deck report.")
        if self.kind == "deck" and any(axis.name != "scenario" for axis in self.axes):
            raise BadInput("A deck report varies only the scenario.")
        if self.target is not None and not 0 <= self.target <= 1:
            raise BadInput("The target is a win rate from 0 to 1, such as 0.5.")
        if self.until_sure is not None and self.kind == "tune":
            raise BadInput("A tuning plays a fixed number of games, so it cannot run until sure.")
        if self.until_sure is not None and not 0.1 <= self.until_sure <= 50:
            raise BadInput("Until sure takes the points either way, from 0.1 to 50, such as 3.")


def usual_games(given: int | None, until_sure: float | None) -> int:
    if given is not None:
        return given
    return USUAL_GAMES if until_sure is None else USUAL_GAMES_UNTIL_SURE
