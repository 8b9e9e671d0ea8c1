"""A stand-in for RingsDB on loopback, with the real site's habits."""

import json
import ssl
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from lonehand import ringsdb
from support.deck_samples import RINGSDB_JSON

_UNSHARED = {"success": False, "error": "You are not allowed to view this deck."}
_REPLIES = {
    "/api/public/decklist/7.json": (200, json.dumps(RINGSDB_JSON)),
    "/api/oauth2/deck/load/7": (200, json.dumps({**RINGSDB_JSON, "name": "Unpublished"})),
    "/api/oauth2/deck/load/8": (200, json.dumps(_UNSHARED)),
    "/api/public/decklist/500.json": (500, json.dumps({"error": {"code": 500}})),
    "/api/public/decklist/503.json": (200, "<html>Down for maintenance</html>"),
    "/api/public/decklist/413.json": (200, "{" + " " * 1_000_000),
}
_STALLS = "/api/public/decklist/408.json"


@contextmanager
def _serving(tls=None):
    """Yields its port."""
    closing = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == _STALLS:
                closing.wait()
                return
            # An unknown decklist is a 200 with nothing in it, which no other site's page may read.
            status, body = _REPLIES.get(self.path, (200, ""))
            self.send_response(status)
            if body:
                self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Content-Length", str(len(body.encode())))
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.server_port
        finally:
            closing.set()
            server.shutdown()


@contextmanager
def stand_in(monkeypatch):
    """While it is open, every RingsDB address leads to it."""
    with _serving() as port:
        site = f"http://127.0.0.1:{port}"
        monkeypatch.setattr(ringsdb, "SITES", dict.fromkeys(ringsdb.SITES, site))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield


def stand_in_for_a_browser(folder):
    """On HTTPS, with a certificate of its own making. The browser must be told its port."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    command = [*making.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    return _serving(tls)
