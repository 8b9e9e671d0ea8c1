"""Plays numbered trials that need no journal, such as whole campaigns, on any workers."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from itertools import islice
from typing import TypeVar

from lonehand import plugins
from lonehand.engine.errors import BadInput
from lonehand.lab.runner import POLL_SECONDS, Progress
from lonehand.lab.workers import Workers

P = TypeVar("P")
T = TypeVar("T")

MOST_TRIALS = 100_000  # all their results are held in memory


def spread(
    trial: Callable[[P, int], T], plan: P, count: int, workers: Workers, progress: Progress
) -> list[T]:
    """`trial(plan, number)` for each number below `count`, in that order."""
    if not 1 <= count <= MOST_TRIALS:
        raise BadInput(f"The games must number from 1 to {MOST_TRIALS:,}.")
    numbers = iter(range(count))
    out: dict[Future[T], int] = {}
    done: dict[int, T] = {}
    try:
        while len(done) < count:
            for number in islice(numbers, workers.slots - len(out)):
                task = workers.executor.submit(_run, trial, plan, number, plugins.installed())
                out[task] = number
            for future in wait(out, POLL_SECONDS, FIRST_COMPLETED).done:
                done[out.pop(future)] = future.result()
            progress(len(done))
    except BrokenExecutor:
        raise BadInput("A worker process was killed or ran out of memory.") from None
    return [done[number] for number in range(count)]


def _run(
    trial: Callable[[P, int], T], plan: P, number: int, own_rules: tuple[plugins.Plugin, ...]
) -> T:
    plugins.install(own_rules)
    return trial(plan, number)
