"""Hands the games of batches to workers, a few at a time, and records them as they return."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from itertools import islice

from lonehand import plugins
from lonehand.engine.errors import BadInput
from lonehand.lab.batch import Batch, Outcome, play_games
from lonehand.lab.journal import Journal
from lonehand.lab.workers import RESUMABLE, Workers

TASK_SECONDS = 0.2  # long enough to hide the cost of a task, short enough to end together
MOST_GAMES_A_TASK = 250
POLL_SECONDS = 0.1

# Told the number of games played so far, several times a second. It raises to stop the run.
Progress = Callable[[int], None]


class Runner:
    def __init__(self, journal: Journal, run: int, workers: Workers, progress: Progress) -> None:
        self.journal = journal
        self.run = run
        self._workers = workers
        self._progress = progress
        self._played = journal.played(run)
        self._timed: dict[int, tuple[int, float]] = {}  # by arm: games, and their seconds

    def play(self, batches: Sequence[Batch]) -> None:
        """Play whichever of these games the journal lacks."""
        executor, slots = self._workers
        tasks = self._tasks(batches)
        out: dict[Future[list[Outcome]], int] = {}
        try:
            while True:
                self._progress(self._played)
                for task in islice(tasks, slots - len(out)):
                    out[executor.submit(play_games, task, plugins.installed())] = task.arm
                if not out:
                    return
                for future in wait(out, POLL_SECONDS, FIRST_COMPLETED).done:
                    self._record(out.pop(future), future.result())
        except BrokenExecutor:
            raise BadInput(
                f"A worker process was killed or ran out of memory. {RESUMABLE}"
            ) from None

    def outcomes(self, batch: Batch) -> Iterator[Outcome]:
        return self.journal.outcomes(self.run, batch.arm, batch.numbers)

    def _record(self, arm: int, outcomes: list[Outcome]) -> None:
        self.journal.record(self.run, arm, outcomes)
        self._played += len(outcomes)
        games, seconds = self._timed.get(arm, (0, 0.0))
        self._timed[arm] = games + len(outcomes), seconds + sum(o.cpu_seconds for o in outcomes)

    def _tasks(self, batches: Sequence[Batch]) -> Iterator[Batch]:
        for batch in batches:
            for numbers in self.journal.missing(self.run, batch.arm, batch.numbers):
                while numbers:
                    size = self._task_size(batch.arm)
                    yield batch._replace(numbers=numbers[:size])
                    numbers = numbers[size:]

    def _task_size(self, arm: int) -> int:
        games, seconds = self._timed.get(arm, (0, 0.0))
        fitting = int(TASK_SECONDS * games / max(seconds, 1e-6))
        return max(1, min(fitting, 2 * games, MOST_GAMES_A_TASK))
