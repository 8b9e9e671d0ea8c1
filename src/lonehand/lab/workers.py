"""Where games are played: in this process, in worker processes, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from hashlib import sha256
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar

from lonehand.engine.errors import BadInput

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS = 61  # Windows allows no more
CONNECT_SECONDS = 10
RESUMABLE = "The finished games are kept: run the experiment again to resume it."


class Busy(BadInput):
    """The request is sound, but must wait for others to finish."""


class Workers(NamedTuple):
    """`slots` is how many tasks to keep handed out."""

    executor: Executor
    slots: int


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(MOST_JOBS, len(usable(0)) if usable else os.cpu_count() or 1)


def start_workers(
    jobs: int | None = None, cluster: str | None = None
) -> AbstractContextManager[Workers]:
    """Workers for the command line: every core, unless told otherwise."""
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise BadInput(f"The jobs must number from 1 to {MOST_JOBS}.")
    if cluster is not None:
        return _on_cluster(cluster)
    jobs = jobs or cores()
    return _in_this_process() if jobs == 1 else processes(jobs)


class _Inline(Executor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


@contextmanager
def _in_this_process() -> Iterator[Workers]:
    yield Workers(_Inline(), 1)


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    """Spawned workers, which end at once when the block does, or when this process is killed."""
    context = multiprocessing.get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))
    try:
        yield Workers(pool, 2 * jobs)
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _start_worker(lifeline: Connection) -> None:
    def end_with_parent() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _on_cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput("--cluster needs Dask: install Lonehand with its `cluster` extra.") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {address!r}: {error}") from None
    with _losses_explained(address), client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            versions = set(client.run(code_version).values())
        except TimeoutError:
            raise BadInput(f"The cluster at {address!r} has no workers.") from None
        except ImportError:
            versions = set()
        if versions != {code_version()}:
            raise BadInput("Every worker of the cluster needs this same release of Lonehand.")
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        yield Workers(_OnCluster(client), 3 * threads)


class _OnCluster(Executor):
    """Dask's own executor takes a result for an error if its worker goes just after sending it."""

    def __init__(self, client: Any) -> None:
        self._client = client

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()

        def pass_on(task: Any) -> None:
            try:
                future.set_result(task.result())
            except BaseException as error:  # a lost scheduler's may be no Exception
                future.set_exception(error)

        self._client.submit(fn, *args, pure=False, **kwargs).add_done_callback(pass_on)
        return future


@contextmanager
def _losses_explained(address: str) -> Iterator[None]:
    """Dask logs a traceback for a lost scheduler, and raises one of several errors."""
    import asyncio

    from distributed import KilledWorker
    from distributed.client import ClosedClientError
    from distributed.comm.core import CommClosedError

    levels = {
        log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))
    }
    for log in levels:
        log.setLevel(logging.CRITICAL)
    try:
        yield
    except KilledWorker:
        raise BadInput(
            f"The workers of the cluster at {address!r} kept dying. {RESUMABLE}"
        ) from None
    except (CancelledError, asyncio.CancelledError, ClosedClientError, CommClosedError):
        raise BadInput(f"The Dask scheduler at {address!r} was lost. {RESUMABLE}") from None
    finally:
        for log, level in levels.items():
            log.setLevel(level)


@cache
def code_version() -> str:
    """A digest of all that decides a game. Results of different versions are never mixed."""
    package = Path(__file__).parents[1]
    digest = sha256()
    for folder in ("engine", "games", "search", "lab"):
        for path in sorted((package / folder).rglob("*"), key=Path.as_posix):
            if path.suffix in (".py", ".csv", ".toml", ".json", ".txt"):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


hire = start_workers  # its name in 0.1.0
