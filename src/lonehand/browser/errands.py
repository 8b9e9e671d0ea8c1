"""The adviser and the lab, with web workers in place of threads and processes.

An errand is a pickled call. `run_errand` makes it in a worker that has a Python of its own.
"""

import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol, TypeVar

from lonehand import games, plugins
from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput
from lonehand.engine.game import Game
from lonehand.engine.questions import Json
from lonehand.lab.advice import Adviser
from lonehand.lab.background import BackgroundRuns
from lonehand.lab.batch import Outcome
from lonehand.lab.experiments import begin, conduct
from lonehand.lab.journal import FILE, Journal, open_journal
from lonehand.lab.plan import Plan
from lonehand.lab.workers import Busy, start_workers

T = TypeVar("T")
Tell = Callable[[bytes], None]


def run_errand(errand: bytes, tell: Tell) -> bytes:
    """Its result or its error, pickled. `tell` sends word back before then."""
    try:
        own_rules, task, args = pickle.loads(errand)
        plugins.install(own_rules)
        return pickle.dumps(task(tell, *args))
    except BadInput as error:
        return pickle.dumps(BadInput(str(error)))
    except Exception as error:
        return pickle.dumps(RuntimeError(f"{type(error).__name__}: {error}"))


def _errand(task: Callable[..., object], *args: object) -> bytes:
    return pickle.dumps((plugins.installed(), task, args))


class Deferred(BaseException):
    """A request cannot wait, so it is dropped, and made again once this errand has been run.

    It is no `Exception`, which a route would take for a fault.
    """

    def __init__(self, errand: bytes) -> None:
        self.errand = errand


class WorkerAdviser(Adviser):
    # While a deferred request is made again: its errand's result, empty if the worker died.
    result: bytes | None = None

    def _in_worker(self, task: Callable[..., T], game: Game[Any], *args: object) -> T:
        saved = snapshot.save(game)
        if self.result is None:
            raise Deferred(_errand(_on_saved, saved, task, *args))
        if not self.result:
            raise Busy("The adviser was interrupted. Try again.")
        result: tuple[Json, T] | Exception = pickle.loads(self.result)
        if isinstance(result, Exception):
            raise result
        if result[0] != saved:
            raise Busy("The game moved on while the adviser was thinking. Ask again.")
        return result[1]


def _on_saved(_: Tell, saved: Json, task: Callable[..., T], *args: object) -> tuple[Json, T]:
    return saved, task(games.load_game(saved), *args)


class LabWorker(Protocol):
    """`site/keeper.js` provides it, and passes on what it says to `hear` and `end`."""

    def start(self, errand: bytes) -> None: ...
    def stop(self) -> None: ...


class WorkerRuns(BackgroundRuns):
    """One experiment at a time, since each worker costs a phone a whole Python."""

    def __init__(self, home: Path, worker: LabWorker) -> None:
        super().__init__(home)
        self._worker = worker
        self._run: int | None = None

    def start(self, plan: Plan) -> int:
        if self._run is not None:
            raise Busy(
                "In a browser the lab runs one experiment at once. "
                "Wait for it to finish, or cancel it."
            )
        with open_journal(self.home) as journal:
            run = begin(journal, plan)
        self.failures.pop(run, None)
        self._worker.start(_errand(_conduct, (self.home / FILE).read_bytes(), run, plan))
        self._run = run
        return run

    def is_running(self, run: int) -> bool:
        return run == self._run

    def cancel(self, run: int) -> None:
        if run == self._run:
            self.close()

    def close(self, failure: str | None = None) -> None:
        if self._run is not None and failure:
            self.failures[self._run] = failure
        self._worker.stop()
        self._run = None

    def hear(self, word: bytes) -> None:
        """Write what the worker has written in its copy of the journal."""
        write, *args = pickle.loads(word)
        with open_journal(self.home) as journal:
            write(journal, *args)

    def end(self, result: bytes) -> None:
        error = pickle.loads(result) if result else BadInput("The lab ran out of memory.")
        if error is None or isinstance(error, BadInput):
            self.close(str(error) if error else None)
        else:
            self.close(f"The experiment failed: {error}.")


class _Echoed(Journal):
    def __init__(self, journal: Journal, tell: Tell) -> None:
        super().__init__(journal._db)
        self._tell = tell

    def record(self, run: int, arm: int, outcomes: Iterable[Outcome]) -> None:
        outcomes = list(outcomes)
        super().record(run, arm, outcomes)
        self._tell(pickle.dumps((Journal.record, run, arm, outcomes)))

    def finish(self, run: int, result: Json) -> None:
        self._tell(pickle.dumps((Journal.finish, run, result)))


def _conduct(tell: Tell, copy: bytes, run: int, plan: Plan) -> None:
    with TemporaryDirectory() as home:
        Path(home, FILE).write_bytes(copy)
        with open_journal(Path(home)) as journal, start_workers(jobs=1) as workers:
            conduct(_Echoed(journal, tell), run, plan, workers, lambda played: None)
