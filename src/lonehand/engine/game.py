"""A game in progress: plain state, a stack of steps, and at most one open question."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import repeat
from typing import (
    TYPE_CHECKING,
    Any,
    Concatenate,
    Generic,
    NoReturn,
    ParamSpec,
    Protocol,
    Self,
    TypeVar,
)

from lonehand.engine import luck
from lonehand.engine.errors import IllegalOption
from lonehand.engine.events import Ended, Event
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import DONE, RESUME, WAITING, Json, Moment, Option, Question, Result
from lonehand.engine.setup import Setup
from lonehand.engine.steps import Step, for_seat

if TYPE_CHECKING:
    from lonehand.engine.game_type import GameType


class State(Protocol):
    def copy(self) -> Self: ...

    def to_json(self) -> Json: ...

    def moment(self) -> Moment: ...

    def forget_hidden(self) -> None:
        """Drop whatever the player has not seen."""


class Witness(Protocol):
    """Watches the steps and questions of a game. Tests use one to hold steps to their contract."""

    def step_begins(self, step: Step) -> None: ...

    def asked(self, kind: str, chance: bool) -> None: ...

    def answered(self, kind: str, option: str) -> None: ...


S = TypeVar("S", bound=State)
T = TypeVar("T")
P = ParamSpec("P")

# Answers a question with an option id, or with None to pause the game there.
Chooser = Callable[["Game[Any]", Question], str | None]


@dataclass(frozen=True)
class Seating(Generic[S]):
    """How a state holds several players."""

    is_shared: Callable[[S], bool]
    # Makes a seat "you", or with None whoever leads the table. Returns the seat that answers.
    sit: Callable[[S, int | None], int]
    # The seat to write down for "whoever leads the table", or None to leave that open.
    leader: Callable[[S], int | None] = lambda state: None


_ALONE = nullcontext()


class _Pause(Exception):
    pass


class _GameOver(Exception):
    pass


class Game(Generic[S]):
    """Players, bots and tests use the first group of methods; steps use the second."""

    def __init__(
        self,
        game_type: "GameType[S]",
        setup: Setup,
        rules: ActiveRules,
        state: S,
        stack: Iterable[Step] = (),
        answers: Iterable[tuple[str, str]] = (),
        watched: bool = True,
    ) -> None:
        self.type = game_type
        self.setup = setup
        self.rules = rules
        self.state = state
        self.stack = list(stack)
        self.answers = list(answers)  # (kind, option id), given so far to the step on top
        self.result: Result | None = None
        self.chances = 0  # rolls and reveals so far
        self.seat: int | None = None  # whom the running or paused step is for, as in `Step`
        # History and counters are not state: copies and saves leave them behind.
        self.watched = watched
        self.events: list[Event] = []
        self.decisions = 0
        self.rule_uses: dict[str, int] = {}
        self.tallies: dict[str, dict[str, int]] | None = None  # kept once this is a dict
        self.witness: Witness | None = None
        self._question: Question | None = None
        self._chooser: Chooser | None = None
        self._scheduled: list[Step] = []
        self._replayed = 0
        self._running = False
        self._alone = False  # running, and with one seat: a quick answer to `_is_shared`
        self._answering = 0
        self._paused_as: int | None = None
        self._stops_at_chance = False
        self._unasked: list[str] = []  # what a set took by itself after the last answer

    @property
    def question(self) -> Question | None:
        """The open question, or None once the game is over."""
        if self._question is None:
            self.advance()
        return self._question

    def options(self) -> list[Option]:
        """The open question's options, in words."""
        question = self.question
        if question is None:
            return []
        if question.kind == WAITING:
            return [Option(RESUME, "Play on")]
        return [self.type.describe(self, question, option) for option in question.options]

    def view(self) -> Json:
        """What the player may see: no hidden card and no seed."""
        self.advance()
        return self.type.view(self)

    def answer(self, option: str) -> None:
        question = self.question
        if question is None:
            raise IllegalOption("The game is over.")
        if option not in question.options:
            offered = ", ".join(list(question.options)[:20])
            raise IllegalOption(
                f"{option[:80]!r} does not answer {question.prompt!r}. Options: {offered}."
            )
        self.answers.append((question.kind, option))
        self.decisions += not question.chance
        self._question = None
        self._unasked = []
        self.advance()

    def answer_all(self, options: Sequence[str]) -> None:
        """Give a run of answers. For all or none, give them to a copy."""
        self.advance()
        chances = self.chances
        self._unasked = []
        for option in options:
            # Whoever sends a whole set cannot know which of its answers went unasked.
            if self._unasked and option == self._unasked[0]:
                del self._unasked[0]
                continue
            if self.chances != chances:
                raise IllegalOption(f"{option[:80]!r} comes after a roll or a reveal.")
            self.answer(option)

    def play(self, chooser: Chooser) -> None:
        """Let `chooser` answer inline until it returns None or the game ends."""
        self._chooser = chooser
        self._question = None
        try:
            self.advance()
        finally:
            self._chooser = None

    def interrupt(
        self, step: Callable[Concatenate["Game[S]", P], None], *args: P.args, **_: P.kwargs
    ) -> None:
        """Run a step ahead of the open question, which is then asked afresh."""
        self.stack.append((step.__name__, args))
        self.ask_again()

    def ask_again(self) -> None:
        """Forget the paused step's answers and run it on the position as it now stands."""
        self.answers.clear()
        self._question = None
        self.advance()

    def copy(self) -> "Game[S]":
        if self._running:
            raise RuntimeError("A game cannot be copied inside a step.")
        state = self.state.copy()
        twin = Game(
            self.type, self.setup, self.rules, state, self.stack, self.answers, self.watched
        )
        twin.result = self.result
        twin.chances = self.chances
        twin.seat = self.seat
        return twin

    def imagine(self, seed: int) -> "Game[S]":
        """A copy for a bot: it holds no hidden card, and its luck comes from `seed`."""
        twin = self.copy()
        twin.setup = self.setup._replace(seed=seed, table=())
        twin.watched = False
        twin.state.forget_hidden()
        return twin

    def preview(self, options: Sequence[str]) -> "Game[S]":
        """A copy with these answers given, stopped before any chance."""
        twin = self.copy()
        twin.setup = self.setup._replace(seed=0)
        twin.state.forget_hidden()
        twin._stops_at_chance = True
        twin.answer_all(options)
        return twin

    def advance(self) -> None:
        """Run steps until one needs an answer or the game ends."""
        if self._question is not None or self.result is not None or self._running:
            return
        stack, scheduled, answers = self.stack, self._scheduled, self.answers
        step_named = self.type.steps.__getitem__
        shared = self._is_shared()
        attended = shared or self.witness is not None
        self._running, self._alone = True, not shared
        try:
            while stack:
                step = stack[-1]
                if attended:
                    self._attend(step)
                if not (args := step[1]):  # spelt out: a call with * costs several plain ones
                    step_named(step[0])(self)
                elif len(args) == 1:
                    step_named(step[0])(self, args[0])
                else:
                    step_named(step[0])(self, *args)
                del stack[-1]
                if answers:
                    answers.clear()
                    self._replayed = 0
                if scheduled:
                    stack += reversed(scheduled)
                    scheduled.clear()
            raise RuntimeError("Dead end: no step is left and the game is not over.")
        except _Pause:
            if shared:
                self._sit(self._paused_as)
        except _GameOver:
            stack.clear()
            answers.clear()
        finally:
            scheduled.clear()
            self._replayed = 0
            self._running = self._alone = False

    # For steps. A step asks everything before it changes anything, and chance last.

    def then(
        self, step: Callable[Concatenate["Game[S]", P], None], *args: P.args, **_: P.kwargs
    ) -> None:
        """Schedule a step, with positional arguments only.

        What one step schedules runs in that order, ahead of everything scheduled earlier. It is for
        the same seat.
        """
        seat = self.seat
        self._scheduled.append(
            (step.__name__, args) if seat is None else (step.__name__, args, seat)
        )

    def then_for(
        self,
        seat: int | None,
        step: Callable[Concatenate["Game[S]", P], None],
        *args: P.args,
        **_: P.kwargs,
    ) -> None:
        """Schedule a step for another seat, or with None for whoever leads the table by then."""
        if self._alone or not self._is_shared():
            self._scheduled.append((step.__name__, args))
        else:
            self._scheduled.append(for_seat((step.__name__, args), self._named(seat)))

    def before_all(self, step: Callable[["Game[S]"], None]) -> None:
        """Schedule a step ahead even of what the running step has scheduled."""
        self._scheduled.insert(0, for_seat((step.__name__, ()), self.seat))

    def then_all(self, steps: tuple[Step, ...]) -> None:
        """Schedule a fixed run of steps, each made once by `planned`."""
        self._scheduled += steps if self.seat is None else map(for_seat, steps, repeat(self.seat))

    def as_seat(self, seat: int | None) -> AbstractContextManager[None]:
        """Within this, another seat is "you": it is asked, and steps are scheduled for it."""
        return _ALONE if self._alone or not self._is_shared() else self._visiting(seat)

    def ask(
        self,
        kind: str,
        prompt: str,
        options: Mapping[str, T],
        about: Any = None,
        enemy: bool = False,
    ) -> T:
        if len(options) == 1 and self.witness is None:
            [only] = options.values()
            return only
        question = Question(kind, prompt, options, about, None, False, enemy)
        if self.witness is None:
            return options[self._next_answer(question)]
        return options[self._choose(question)]

    def ask_set(
        self,
        kind: str,
        prompt: str,
        options: Mapping[str, T],
        least: int = 0,
        most: int | None = None,
        about: Any = None,
        enemy: bool = False,
        fits: Callable[[Sequence[T], T], bool] | None = None,
    ) -> list[T]:
        """Build a set one option at a time. `fits(picked, option)` narrows what may join it."""
        left = dict(options)
        if len(left) <= least and fits is None:
            return list(left.values())
        picked: list[T] = []
        unasked: list[str] = []
        first_answer = self._replayed
        while len(picked) != most:
            offered: dict[str, Any] = (
                dict(left) if fits is None else {k: v for k, v in left.items() if fits(picked, v)}
            )
            if not offered:
                break
            if len(picked) >= least:
                offered[DONE] = None
            option = self._choose(Question(kind, prompt, offered, about, (*picked,), False, enemy))
            if option == DONE:
                return picked
            picked.append(left.pop(option))
            unasked = [*unasked, option] if len(offered) == 1 else []
            if first_answer < self._replayed == len(self.answers):
                self._unasked = unasked
        if first_answer < self._replayed == len(self.answers):
            self._unasked = [*unasked, DONE]
        return picked

    def wait(self, prompt: str) -> None:
        """Pause until the player says to go on, though there is nothing to choose."""
        self._next_answer(Question(WAITING, prompt, {RESUME: None}))

    def roll(
        self, kind: str, prompt: str, count: int, key: str, about: Any = None
    ) -> tuple[int, ...]:
        """Roll a handful of dice. `key` says what they are for and must not repeat in a game."""
        if self.by_hand(kind):
            return self.ask_chance(kind, prompt, luck.handfuls(count), about)
        faces = luck.dice(self.setup.seed, key, count)
        self.saw(kind, luck.dice_id(faces) if self.witness is not None else "")
        return faces

    def pick(
        self, kind: str, prompt: str, options: Mapping[str, T], key: str, about: Any = None
    ) -> T:
        """One of `options` at random."""
        if self.by_hand(kind):
            return self.ask_chance(kind, prompt, options, about)
        option = list(options)[luck.numbers(self.setup.seed, key)[0] % len(options)]
        self.saw(kind, option)
        return options[option]

    def emit(self, event: Event) -> None:
        if self.watched:
            self.events.append(event)

    def used(self, rule: str) -> None:
        """Count one use of a house rule, for the lab."""
        self.rule_uses[rule] = self.rule_uses.get(rule, 0) + 1

    def tally(self, what: str, card: str, count: int = 1) -> None:
        """Count something that a card has done, for the lab."""
        if self.tallies is not None:
            counts = self.tallies.setdefault(what, {})
            counts[card] = counts.get(card, 0) + count

    def finish(self, won: bool, cause: str, score: int | None = None) -> NoReturn:
        self.result = Result(won, cause, score)
        self.emit(Ended(won, cause, score))
        raise _GameOver

    # For sources of chance.

    def by_hand(self, kind: str) -> bool:
        """Whether this kind of chance is asked of the player."""
        return kind in self.setup.table or self._stops_at_chance

    def ask_chance(self, kind: str, prompt: str, outcomes: Mapping[str, T], about: Any = None) -> T:
        question = Question(kind, prompt, outcomes, about, None, True)
        if self._stops_at_chance and self._replayed == len(self.answers):
            self._pause(question)
        outcome = outcomes[self._choose(question)]
        self.chances += 1
        return outcome

    def saw(self, kind: str, option: str) -> None:
        """Record a chance result that the engine supplied."""
        self.chances += 1
        if self.witness is not None:
            self.witness.asked(kind, True)
            self.witness.answered(kind, option)

    def _attend(self, step: Step) -> None:
        if not self._alone:
            self._sit(step[2] if len(step) == 3 else None)
        if self.witness is not None:
            self.witness.step_begins(step)

    def _is_shared(self) -> bool:
        seating = self.type.seating
        return seating is not None and seating.is_shared(self.state)

    def _sit(self, seat: int | None) -> None:
        assert self.type.seating is not None
        self.seat = self._named(seat)
        self._answering = self.type.seating.sit(self.state, seat)

    def _named(self, seat: int | None) -> int | None:
        assert self.type.seating is not None
        return self.type.seating.leader(self.state) if seat is None else seat

    @contextmanager
    def _visiting(self, seat: int | None) -> Iterator[None]:
        home = self._named(self.seat)
        self._sit(seat)
        try:
            yield
        finally:
            self._sit(home)

    def _choose(self, question: Question) -> str:
        if self.witness is not None:
            self.witness.asked(question.kind, question.chance)
        if len(question.options) == 1:
            [option] = question.options
        else:
            option = self._next_answer(question)
        if self.witness is not None:
            self.witness.answered(question.kind, option)
        return option

    def _next_answer(self, question: Question) -> str:
        answers = self.answers
        if self._replayed < len(answers):
            kind, given = answers[self._replayed]
            if kind == question.kind and given in question.options:
                self._replayed += 1
                return given
            del answers[self._replayed :]  # the rules have changed since the save
        if not question.options:
            raise RuntimeError(f"Dead end: {question!r} has no options.")
        question.seat, chooser = self._answering, self._chooser
        option = chooser(self, question) if chooser is not None else None
        if option is None:
            self._pause(question)
        if option not in question.options:
            raise RuntimeError(f"The bot answered {question!r} with {option!r}.")
        answers.append((question.kind, option))
        self._replayed += 1
        self.decisions += not question.chance
        return option

    def _pause(self, question: Question) -> NoReturn:
        question.seat = self._answering
        self._question = question
        self._paused_as = self.seat
        raise _Pause
