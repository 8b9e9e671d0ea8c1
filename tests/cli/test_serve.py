import re
import socket
import threading
from queue import Queue
from types import SimpleNamespace

import psutil
import pytest
import segno
from fastapi.testclient import TestClient
from playwright.sync_api import expect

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


def test_a_phone_follows_the_qr_code_and_plays(run_cli, open_page, monkeypatch):
    """`serve --lan` from start to finish, with loopback standing in for the network."""
    coded, started = [], []
    make_qr, listen, server_for = segno.make_qr, server.listen, server.server_for
    monkeypatch.setattr(segno, "make_qr", lambda text: coded.append(text) or make_qr(text))
    monkeypatch.setattr(server, "lan_addresses", lambda: [server.LOOPBACK])
    monkeypatch.setattr(server, "listen", lambda host, port: listen(server.LOOPBACK, 0))

    def visit():
        [address] = coded
        bare = address.partition("?")[0]
        phone = open_page(phone=True)
        assert [phone.request.get(each).status for each in (bare, f"{address}x")] == [403, 403]
        phone.goto(address)
        assert phone.url == bare
        phone.get_by_role("link", name="New card game").tap()
        phone.locator(".summary > button").tap()
        phone.locator('[data-option="mulligan"]').tap()
        expect(phone.locator('[data-option="mulligan"]')).to_have_count(0)
        started.append(phone.url)
        assert open_page(phone=True).request.get(phone.url).status == 403
        phone.close()

    def serving_a_visit(app):
        def run(sockets):
            running = server_for(app)
            thread = threading.Thread(target=running.run, args=(sockets,))
            thread.start()
            try:
                visit()
            finally:
                running.should_exit = True
                thread.join()

        return SimpleNamespace(run=run)

    monkeypatch.setattr(server, "server_for", serving_a_visit)
    run = run_cli("serve", "--lan", "--no-browser")
    assert f"On your phone: {coded[0]}" in run.out
    [game] = run_cli("saves", "--json").json["games"]
    assert (started[0].endswith(game["id"]), game["version"]) == (True, 2)
