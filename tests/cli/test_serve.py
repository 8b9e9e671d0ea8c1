import re
import socket
from queue import Queue
from types import SimpleNamespace

import psutil
import pytest
import segno
from fastapi.testclient import TestClient

from lonehand.web import server


@pytest.fixture
def served(monkeypatch):
    """What `serve` would run. Whatever host it asks for, it gets a socket on loopback."""
    served = SimpleNamespace(opened=Queue())
    listen = server.listen

    def listen_on_loopback(host, port):
        served.host = host
        return listen(server.LOOPBACK, 0)

    def server_for(app):
        served.client = TestClient(app, base_url="http://127.0.0.1")
        return SimpleNamespace(run=lambda sockets: None)

    monkeypatch.setattr(server, "listen", listen_on_loopback)
    monkeypatch.setattr(server, "server_for", server_for)
    monkeypatch.setattr("webbrowser.open", served.opened.put)
    return served


def test_the_bare_command_listens_on_loopback_and_opens_a_browser(run_cli, served):
    run = run_cli()
    assert served.host == "127.0.0.1"
    assert f"Lonehand is at {served.opened.get(timeout=30)}" in run.out


def test_lan_prints_a_qr_code_of_an_address_with_a_fresh_token(run_cli, served, monkeypatch):
    coded = []
    make_qr = segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda text: coded.append(text) or make_qr(text))
    monkeypatch.setattr(server, "lan_addresses", lambda: ["127.0.0.2"])
    runs = [run_cli("serve", "--lan", "--no-browser") for _ in range(2)]
    tokens = [re.fullmatch(r"http://127.0.0.2:\d+/\?token=(.{22})", text)[1] for text in coded]
    assert served.host == server.EVERY_INTERFACE
    assert tokens[0] != tokens[1]
    assert "█" in runs[1].out
    assert served.opened.empty()
    statuses = [
        served.client.get(f"/?token={token}", follow_redirects=False).status_code
        for token in tokens
    ]
    assert statuses == [403, 303]


def test_the_home_networks_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker": "172.17.0.1", "wifi": "192.168.1.5", "off": "10.0.0.2"}
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in found.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "off") for n in found}
    )
    assert server.lan_addresses() == ["192.168.1.5", "172.17.0.1"]
