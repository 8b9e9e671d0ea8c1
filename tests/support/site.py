"""The static site on a plain file server, and a phone's browser with a profile that lasts."""

import json
import os
import re
import signal
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from lonehand.web.bodies import NewGame
from support.browser import CHROMIUM_FLAGS, PHONE, chromium_path
from support.game_page import IDLE

SUB_PATH = "/players/lonehand"
PATIENCE_MS = 60_000
FIRST_START_MS = 240_000
NOTHING_LEAVES = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
REFUSAL = re.compile(r"status of (4..|507)")
FETCH = """async ([method, address, body]) => {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(address, { method, headers, body: body && JSON.stringify(body) });
  return [reply.status, await reply.text()];
}"""


class FileServer:
    """Serves `folder` under a sub-path, uncompressed. While not `online` it drops every call."""

    def __init__(self, folder):
        self.folder, self.online = folder, True
        self.asked, self.bytes_sent = [], 0
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self))
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}/"

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, owner, *arguments):
        self.owner = owner
        super().__init__(*arguments, directory=owner.folder)

    def do_GET(self):
        self.owner.asked.append(self.path)
        if not self.owner.online:
            return
        if not self.path.startswith(f"{SUB_PATH}/"):
            self.send_error(404)
            return
        self.path = self.path.removeprefix(SUB_PATH)
        del self.headers["If-Modified-Since"]  # a test's releases are not made in order
        with suppress(ConnectionError):
            super().do_GET()

    def send_header(self, name, value):
        if name == "Content-Length":
            self.owner.bytes_sent += int(value)
        super().send_header(name, value)

    def log_message(self, *_):
        pass


class Phone:
    """Chromium on a profile of its own, which can be closed or killed, and started again."""

    def __init__(self, playwright, profile, url, stand_ins=None):
        """`stand_ins` maps host names to ports on loopback, which may sign for themselves."""
        self._playwright, self.profile, self.url = playwright, profile, url
        rules = [f"MAP {host} 127.0.0.1:{port}" for host, port in (stand_ins or {}).items()]
        self._flags = [
            *CHROMIUM_FLAGS,
            "--no-proxy-server",
            "--ignore-certificate-errors",
            f"--host-resolver-rules={', '.join([*rules, NOTHING_LEAVES])}",
        ]
        self.errors = []
        self.context = None
        self._tabs = []

    @property
    def tab(self):
        """The oldest that is open."""
        return next(tab for tab in self._tabs if not tab.page.is_closed())

    def start(self):
        self._tabs.clear()
        self.context = self._playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=chromium_path(self._playwright),
            args=self._flags,
            reduced_motion="reduce",
            **PHONE,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.on("console", self._note)

    def _note(self, message):
        if message.type in ("error", "warning") and not REFUSAL.search(message.text):
            self.errors.append(f"{message.text} ({message.location.get('url')})")

    def open(self, address="/", ready=True):
        tab = Tab(self.context.new_page(), self.url)
        self._tabs.append(tab)
        tab.page.goto(self.url + ("" if address == "/" else f"#{address}"), wait_until="commit")
        return tab.started() if ready else tab

    def close(self):
        if self.context:
            self.context.close()
            self.context = None

    def processes(self):
        session = self.context.browser.new_browser_cdp_session()
        return session.send("SystemInfo.getProcessInfo")["processInfo"]

    def kill(self, ids=None):
        """Every process of this browser, with no chance to write anything."""
        for id in ids or [process["id"] for process in self.processes()]:
            with suppress(ProcessLookupError):
                os.kill(id, signal.SIGKILL)
        with suppress(Exception):  # Playwright finds it gone
            self.context.close()
        self.context = None


class Tab:
    """`page` is the shell, and `frame` the page of Lonehand's that it shows."""

    def __init__(self, page, url):
        self.page, self.url = page, url

    @property
    def frame(self):
        return self.page.wait_for_selector("#page", state="attached").content_frame()

    def started(self):
        ended = "#again:not([hidden]), #starting[hidden]"
        self.page.wait_for_selector(ended, state="attached", timeout=FIRST_START_MS)
        assert self.page.locator("#again").is_hidden(), self.page.inner_text("#doing")
        self.page.wait_for_selector("#curtain[hidden]", state="attached")
        return self

    def go(self, address):
        frame = self.frame
        frame.goto(self.url + address.removeprefix("/"))
        return frame

    def fetch(self, method, address, body=None):
        status, text = self.page.evaluate(FETCH, [method, address, body])
        return status, json.loads(text)

    def call(self, method, address, body=None):
        status, reply = self.fetch(method, address, body)
        assert status == 200, reply
        return reply

    def new_game(self, game="lotr", seed=1, **body):
        return self.call("POST", "/api/games", {"game": game, "seed": seed, **body})

    def open_game(self, game):
        frame = self.go(f"/games/{game['id']}")
        frame.wait_for_selector(IDLE, state="attached")
        return frame

    def download(self, control):
        """What tapping this saves."""
        with self.page.expect_download() as started:
            control.tap()
        return started.value.path()

    @property
    def keeper(self):
        return next(worker for worker in self.page.workers if worker.url.endswith("/keeper.js"))


class Twin:
    """A game on the site, and the same one in CPython, which is given every answer too.

    It passes for the server in `play_on`, so a bot can choose what to click.
    """

    def __init__(self, store, saved, game):
        self.store, self.saved, self.game = SimpleNamespace(games=self), saved, game
        self._games, self._told = store.games, []

    @classmethod
    def new(cls, tab, store, **body):
        return cls(store, store.games.create(NewGame(**body).setup(), None), tab.new_game(**body))

    def open(self, tab):
        self.tab = tab
        tab.page.on("request", self._hear)
        return tab.open_game(self.game)

    def _hear(self, request):
        if request.url.endswith(f"/{self.game['id']}/answers"):
            self._told.append(request.post_data_json["options"])

    def get(self, _id=None):
        while self._told:
            self.saved = self._games.answer(self.saved.id, self.saved.version, self._told.pop(0))
        return self.saved

    def assert_alike(self):
        on_site = self.tab.call("GET", f"/api/games/{self.game['id']}")
        assert position(on_site) == position(json.loads(json.dumps(self.get().to_json())))


def position(game):
    return {key: game[key] for key in ("version", "view", "question", "result", "events", "undo")}
