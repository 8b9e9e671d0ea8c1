"""Debian's Firefox and WebKit, behind the few WebDriver commands that a smoke test needs.

Playwright drives only its own builds of these, and Debian has no geckodriver, so Firefox is
spoken to in Marionette, which is WebDriver's commands as counted JSON on a socket.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

from support.browser import PATIENCE_MS, no_browser

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element's id
FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # any that is free, which it then writes to a file
    "ui.prefersReducedMotion": 1,
    # Nothing leaves this machine.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def until(find, what, seconds=3 * PATIENCE_MS / 1000):
    """Wait for a state."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return found


class Driven:
    """`send` takes a command's name in Marionette, its path in WebDriver, and its parameters."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", "url", {"url": url})

    def evaluate(self, expression):
        script = {"script": f"return {expression}", "args": []}
        return self._send("ExecuteScript", "execute/sync", script)

    def wait_for(self, expression, **patience):
        return until(lambda: self.evaluate(expression), expression, **patience)

    def click(self, selector):
        id = self.wait_for(f"document.querySelector({json.dumps(selector)})")[ELEMENT]
        self._send("ElementClick", f"element/{id}/click", {"id": id})

    def screenshot(self):
        return base64.b64decode(self._send("TakeScreenshot", "screenshot", None))


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None or os.name != "posix":
        no_browser(f"{names[0]} was not found")
    return found


@contextmanager
def _running(command, home):
    """With all that it starts, and with its files in `home`."""
    own = {name: str(home) for name in ("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_DATA_HOME")}
    with (home / "browser.log").open("w") as log:
        process = subprocess.Popen(
            command, env=os.environ | own, stdout=log, stderr=log, start_new_session=True
        )
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()


@contextmanager
def firefox(home):
    command = [_program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    lines = [
        f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in FIREFOX_PREFERENCES.items()
    ]
    (home / "user.js").write_text("\n".join(lines))
    with _running(command, home):
        noted = home / "MarionetteActivePort"
        port = int(until(lambda: noted.exists() and noted.read_text().strip(), "Firefox"))
        with (
            socket.create_connection(("127.0.0.1", port), 120) as line,
            line.makefile("rb") as heard,
        ):

            def receive():
                return json.loads(
                    heard.read(int(b"".join(iter(lambda: heard.read(1) or b":", b":"))))
                )

            def send(name, path, parameters):
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters or {}]).encode()
                line.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert error is None, error
                return result.get("value")

            receive()  # its greeting
            send("NewSession", "", {})
            send("SetWindowRect", "", {"width": 1440, "height": 900})
            yield Driven(send)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = [_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1440x900x24"]
    driver = [_program("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)

    def call(method, path, body=None):
        reply = client.request(method, path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def listening():
        with suppress(httpx.TransportError):
            return call("GET", "/status")

    with _running(screen + driver, home), client:
        until(listening, "WebKit's driver")
        session = "/session/" + call("POST", "/session", {"capabilities": {}})["sessionId"]
        call("POST", f"{session}/window/rect", {"width": 1440, "height": 900})
        yield Driven(
            lambda name, path, body: call("POST" if body else "GET", f"{session}/{path}", body)
        )
        call("DELETE", session)
