"""Fixtures that reach the program as a player does: by route, by command and in a browser."""

import functools
import io
import json
import os
import shutil
import threading
from pathlib import Path
from typing import NamedTuple

import pytest

from lonehand.store import Store

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 20_000
ACTIONS = (
    *("check", "click", "dblclick", "fill", "focus", "hover", "press", "select_option"),
    *("set_checked", "set_input_files", "tap", "uncheck"),
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "playwright" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def store(home):
    with Store(home) as store:
        yield store


@pytest.fixture
def client(store):
    from fastapi.testclient import TestClient

    from lonehand.web.app import create_app

    with TestClient(create_app(store), base_url="http://127.0.0.1") as client:
        yield client


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run_cli(capsys, monkeypatch):
    from lonehand.cli.main import main

    def run(*arguments, input=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(input))
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


class LiveServer:
    """The real server on loopback, in a thread of this process."""

    def __init__(self, home, **app_options):
        self.home = home
        self.app_options = app_options
        self.port = 0
        self.has_stopped = False
        self.start()

    def start(self):
        from lonehand.web import server
        from lonehand.web.app import create_app

        self.store = Store(self.home)
        listener = server.listen(server.LOOPBACK, self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://{server.LOOPBACK}:{self.port}"
        self._server = server.server_for(create_app(self.store, **self.app_options))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self.has_stopped = True
        self._server.should_exit = True
        self._thread.join()
        self.store.close()

    def restart(self):
        """Come back on the same port, knowing only what is on disk."""
        self.stop()
        self.start()

    def new_game(self, game="lotr", seed=1, **body):
        from lonehand.web.bodies import NewGame

        request = NewGame(game=game, seed=seed, **body)
        saved = self.store.games.create(request.setup(), request.preferences)
        return json.loads(json.dumps(saved.to_json()))


@pytest.fixture
def server(home):
    server = LiveServer(home)
    yield server
    server.stop()


def no_browser(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI must run the browser tests, but {reason}", pytrace=False)
    pytest.skip(reason)


def chromium_path(playwright):
    """Chromium from LONEHAND_CHROMIUM, else from PATH, else Playwright's own."""
    on_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return os.environ.get("LONEHAND_CHROMIUM") or on_path or playwright.chromium.executable_path


def once_loaded(action):
    """Playwright acts on a control once it is drawn, which can be before its script has run."""

    @functools.wraps(action)
    def act(locator, *arguments, **options):
        locator.wait_for(state="attached", timeout=options.get("timeout"))
        locator.page.wait_for_load_state()
        return action(locator, *arguments, **options)

    return act


@pytest.fixture(scope="session")
def playwright():
    try:
        from playwright.sync_api import Locator, sync_playwright
    except ImportError:
        no_browser("Playwright is not installed")
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        for name in ACTIONS:
            patch.setattr(Locator, name, once_loaded(getattr(Locator, name)))
        if not Path(chromium_path(playwright)).exists():
            no_browser("no Chromium was found: put one on PATH or name it in LONEHAND_CHROMIUM")
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # The shell has no window of its own to draw for each test, which saves a minute in all.
    shell = "LONEHAND_CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    path = shell or chromium_path(playwright)
    browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
    yield browser
    browser.close()


@pytest.fixture
def console_errors():
    """What the pages have complained of. A test that expects a complaint clears it."""
    return []


@pytest.fixture
def open_page(browser, server, console_errors):
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE_MS)
    contexts = []

    def note(message):
        # Open pages poll, so a test that stops the server may cut a request off at any time.
        cut_off = server.has_stopped and "Failed to load resource: net::ERR_" in message.text
        if message.type == "error" and not cut_off:
            console_errors.append(f"{message.text} ({message.location.get('url')})")

    def open_page(phone=False, dark=False, motion=False):
        context = browser.new_context(
            base_url=server.url,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            **(PHONE if phone else DESKTOP),
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda failure: console_errors.append(str(failure.error)))
        return context.new_page()

    yield open_page
    errors = list(console_errors)
    for context in contexts:
        context.close()
    assert not errors, "The browser's console shows errors:\n" + "\n".join(errors)


@pytest.fixture
def page(open_page):
    return open_page()


@functools.cache
def _axe():
    from axe_playwright_python.sync_playwright import Axe

    return Axe()


def assert_accessible(page):
    """Fail on any serious or critical finding of axe-core."""
    __tracebackhide__ = True
    page.wait_for_load_state()
    # Preloading would fetch the style sheets again, from a script that the page's policy distrusts.
    results = _axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    findings = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:5]
    ]
    assert not findings, f"axe-core on {page.url}:\n" + "\n".join(findings)
