"""Experiments that run behind a server, a few at a time, until they finish or are cancelled."""

import logging
import threading
from pathlib import Path
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.lab.experiments import begin, conduct
from lonehand.lab.journal import open_journal
from lonehand.lab.plan import Plan
from lonehand.lab.workers import Busy, cores, processes

MOST_AT_ONCE = 2


class _Cancelled(Exception):
    pass


class _Running(NamedTuple):
    thread: threading.Thread
    cancelled: threading.Event


class BackgroundRuns:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.failures: dict[int, str] = {}  # by run
        self._running: dict[int, _Running] = {}
        self._lock = threading.Lock()

    def start(self, plan: Plan) -> int:
        """Start or resume an experiment, and return its run."""
        with self._lock:
            if len(self._running) >= MOST_AT_ONCE:
                raise Busy(
                    f"The lab runs {MOST_AT_ONCE} experiments at once. "
                    "Wait for one to finish, or cancel it."
                )
            with open_journal(self.home) as journal:
                run = begin(journal, plan)
            if run not in self._running:
                self.failures.pop(run, None)
                cancelled = threading.Event()
                thread = threading.Thread(
                    target=self._conduct, args=(run, plan, cancelled), daemon=True
                )
                self._running[run] = _Running(thread, cancelled)
                thread.start()
            return run

    def is_running(self, run: int) -> bool:
        return run in self._running

    def cancel(self, run: int) -> None:
        """Returns once its workers have ended. The games so far are kept."""
        if running := self._running.get(run):
            running.cancelled.set()
            running.thread.join()

    def close(self) -> None:
        for run in list(self._running):
            self.cancel(run)

    def _conduct(self, run: int, plan: Plan, cancelled: threading.Event) -> None:
        def check(played: int) -> None:
            if cancelled.is_set():
                raise _Cancelled

        try:
            with open_journal(self.home) as journal, processes(cores()) as workers:
                conduct(journal, run, plan, workers, check)
        except _Cancelled:
            pass
        except BadInput as error:
            self.failures[run] = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("Experiment %d failed.", run)
            self.failures[run] = f"The experiment failed: {error!r}."
        finally:
            with self._lock:
                del self._running[run]


Bench = BackgroundRuns  # its name in 0.1.0
