"""What `site/keeper.js` calls: the application on one data folder, a request at a time."""

import json
import random
from collections.abc import Iterable
from pathlib import Path

from lonehand import ringsdb
from lonehand.browser import asgi
from lonehand.browser.asgi import Reply
from lonehand.browser.errands import Deferred, LabWorker, WorkerAdviser, WorkerRuns
from lonehand.browser.framing import framed
from lonehand.browser.network import BrowserTransport, Get
from lonehand.store import Store
from lonehand.web.app import create_app


class Host:
    """Making one is slow and touches no data, so it goes into the memory image."""

    def __init__(self, scratch: Path) -> None:
        with Store(scratch) as store:
            self.app = create_app(store)

    def connect(self, home: str, root: str, lab: LabWorker, get: Get) -> None:
        random.seed()  # or every start from the image would draw the same numbers
        ringsdb.TRANSPORT = BrowserTransport(get)
        self.home, self.root = Path(home), root
        self.adviser, self.runs = WorkerAdviser(), WorkerRuns(self.home, lab)

    def open(self) -> None:
        state = self.app.state
        state.store = Store(self.home)
        self._life = self.app.router.lifespan_context(self.app)
        asgi.finish(self._life.__aenter__())
        state.adviser, state.background = self.adviser, self.runs

    def close(self) -> None:
        """The folder's files may then be replaced, and opened again."""
        asgi.finish(self._life.__aexit__(None, None, None))
        self.app.state.store.close()

    def show_images(self, codes: Iterable[str]) -> None:
        """The service worker serves them, so the pages need only their codes."""
        self.app.state.images = {code: Path(code) for code in codes}

    def answer(
        self, method: str, target: str, headers: str, body: bytes, result: bytes | None = None
    ) -> Reply | bytes:
        """A reply, or an errand: run that, and ask again with its `result`. `headers` is JSON."""
        self.adviser.result = None if result is None else bytes(result)
        try:
            reply = asgi.call(self.app, method, target, json.loads(headers), bytes(body))
        except Deferred as deferred:
            return deferred.errand
        return framed(reply, self.root)
