"""Stored games of the real kinds, and a server that can be killed."""

import io
import multiprocessing
import os
import pkgutil
import re
import sys
from contextlib import contextmanager

from lonehand.games import NAMES
from lonehand.web import routes


def play_randomly(store, saved, random, decisions):
    """Answer through the store, as a player would."""
    for _ in range(decisions):
        if saved.game.question is None:
            break
        option = random.choice(list(saved.game.question.options))
        saved = store.games.answer(saved.id, saved.version, [option])
    return saved


class _Announcer(io.TextIOBase):
    def __init__(self, pipe):
        self.pipe = pipe

    def write(self, text):
        if address := re.search(r"http://127\.0\.0\.1:\d+", text):
            self.pipe.send(address[0])
        return len(text)


def _serve(home, pipe):
    from lonehand.cli.main import main

    os.environ["LONEHAND_HOME"] = str(home)
    sys.stdout = _Announcer(pipe)
    main(["serve", "--port", "0", "--no-browser"])


@contextmanager
def server_process(home):
    """`lonehand serve` in a process of its own: (process, address)."""
    # Forked from a process that has done the imports, a server starts in a fraction of the time.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        ["lonehand.cli.main", "lonehand.web.app", "lonehand.web.server"]
        + [f"{routes.__name__}.{module.name}" for module in pkgutil.iter_modules(routes.__path__)]
        + [f"lonehand.games.{name}.definition" for name in NAMES]
    )
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(home, theirs))
    process.start()
    theirs.close()
    try:
        yield process, ours.recv()
    finally:
        process.kill()
        process.join()
        ours.close()
