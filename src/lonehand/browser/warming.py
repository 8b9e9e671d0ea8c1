"""Does once all that a start would repeat. `site/python.js` then keeps an image of the memory."""

import gc
import json
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from lonehand import games

if TYPE_CHECKING:
    from lonehand.browser.host import Host


def warm(namespace: dict[str, object]) -> Iterator[float]:
    """Yields the share that is done, and leaves the `host` in `namespace`."""
    gc.disable()  # nearly all that is made here stays
    if not hasattr(time, "thread_time"):  # a worker has one thread and no clock for it
        time.thread_time = time.perf_counter
    for name in games.NAMES:
        games.strategy(name)
    yield 0.3
    from lonehand.browser.host import Host
    from lonehand.store import Store
    from lonehand.web.context import templates

    yield 0.5
    templates.auto_reload = False  # the files are laid out anew, with new dates, at each start
    with TemporaryDirectory() as scratch:
        namespace["host"] = host = Host(Path(scratch))
        yield 0.7
        with Store(Path(scratch)) as host.app.state.store:
            for name in games.NAMES:
                _play_a_little(host, name)
            _ask(host, "GET", "/")
    yield 0.9
    gc.collect()
    gc.freeze()  # so no later collection need look at it again
    gc.enable()


def _play_a_little(host: "Host", name: str) -> None:
    game = json.loads(_ask(host, "POST", "/api/games", {"game": name, "seed": 1}))
    answer = {"version": game["version"], "options": [game["question"]["options"][0]["id"]]}
    _ask(host, "POST", f"/api/games/{game['id']}/answers", answer)
    for page in (f"/new/{name}", f"/games/{game['id']}", f"/api/games/{game['id']}"):
        _ask(host, "GET", page)


def _ask(host: "Host", method: str, target: str, body: object = None) -> bytes:
    from lonehand.browser.asgi import call

    content = b"" if body is None else json.dumps(body).encode()
    return call(host.app, method, target, {"content-type": "application/json"}, content).body
