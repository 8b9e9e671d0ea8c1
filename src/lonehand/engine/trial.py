"""Trials: learning what a move or an effect does by running it on a copy of the game."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NoReturn, Self

from lonehand.engine.game import Chooser, Game, S
from lonehand.engine.game_type import GameType
from lonehand.engine.steps import Step, Steps, for_seat, planned

StepFunction = Callable[..., None]


class _Halt(Exception):
    pass


def _end_of_trial(g: Game[Any]) -> None:
    raise _Halt


def _run_of(steps: Sequence[Step], seat: int | None) -> list[Step]:
    return [planned(_end_of_trial), *[for_seat(step, seat) for step in reversed(steps)]]


class _WithStandIns(Steps):
    real: Steps

    def __missing__(self, name: str) -> StepFunction:
        return self.real[name]


def _with_steps(game_type: GameType[S], steps: Steps) -> GameType[S]:
    """As `dataclasses.replace`, which would cost more than copying the state does."""
    twin: GameType[S] = object.__new__(GameType)
    vars(twin).update(vars(game_type), steps=steps)
    return twin


class Trial(Game[S]):
    """A copy that holds nothing hidden, keeps no log and has luck of its own.

    It goes on from where `game` stands or, given `steps`, runs those alone; that also works
    inside a step. `stand_ins` run in place of the steps that they name, to watch them, leave
    them out or `halt` before them. With `asks_chance`, chance goes to the chooser.
    """

    def __init__(
        self,
        game: Game[S],
        steps: Sequence[Step] | None = None,
        stand_ins: Mapping[str, StepFunction] | None = None,
        asks_chance: bool = False,
    ) -> None:
        known = game.type.steps
        table = _WithStandIns(stand_ins or {})
        table.real = known.real if isinstance(known, _WithStandIns) else known
        table[_end_of_trial.__name__] = _end_of_trial
        state = game.state.copy()
        state.forget_hidden()
        by_hand = tuple(game.type.chance_kinds) if asks_chance else ()
        super().__init__(
            _with_steps(game.type, table),
            game.setup._replace(seed=0, table=by_hand),
            game.rules,
            state,
            game.stack if steps is None else _run_of(steps, game.seat),
            game.answers if steps is None else (),
            watched=False,
        )
        self.result = game.result

    def run(self, chooser: Chooser) -> Self:
        """Play until the steps or the game end, `chooser` returns None or a stand-in halts."""
        with suppress(_Halt):
            self.play(chooser)
        return self

    def halt(self) -> NoReturn:
        """For a stand-in: stop before its step, which is the first to run if the trial goes on."""
        raise _Halt


def rest_of_step(game: Game[S], answer: tuple[str, str]) -> Trial[S]:
    """A trial of the step that is asking and all that it schedules, given (kind, option id)."""
    trial = Trial(game, ())
    trial.stack.append(game.stack[-1])
    trial.answers = [*game.answers, answer]
    return trial


def times_due(game: Game[Any], step: str) -> int:
    """How often the step of this name is waiting to run, the paused one included."""
    return sum(waiting[0] == step for waiting in game.stack)
