"""Foreign names and addresses here are only ever header values, sent to our own app."""

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from lonehand.store.limits import MEGABYTE
from lonehand.web.app import create_app
from lonehand.web.context import download
from lonehand.web.server import LOOPBACK, listen

TOKEN = "speak-friend"


@pytest.fixture
def phone(store):
    return TestClient(create_app(store, TOKEN), base_url="http://127.0.0.1:8437")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:8437", "[::1]:8437"])
def test_loopback_names_are_served(client, host):
    assert client.get("/api/games", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["", "stranger.example", "localhost.example", "127.0.0.1.example:80", "192.0.2.7"]
)
def test_a_foreign_host_is_refused(client, host):
    assert client.get("/api/games", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://stranger.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:9"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_another_site_cannot_post(client, road, headers):
    assert client.post("/api/games", json={"game": "road"}, headers=headers).status_code == 403
    assert client.get("/api/games").json() == []


def test_another_site_may_link_to_us_but_not_embed_us(client):
    def status(destination):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}
        return client.get("/data", headers=headers).status_code

    assert (status("document"), status("iframe"), status("script")) == (200, 403, 403)


@pytest.mark.parametrize("path", ["/data", "/api/games", "/static/data/data.js", "/missing"])
def test_every_reply_carries_a_strict_policy(client, path):
    headers = client.get(path).headers
    policy = dict(part.split(" ", 1) for part in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["script-src"] == policy["style-src"] == "'self'"
    assert policy["object-src"] == policy["frame-src"] == policy["frame-ancestors"] == "'none'"
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_static_files_stay_in_their_folder(client):
    assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_a_large_request_is_refused_by_its_stated_or_its_real_length(client):
    stated = client.post("/api/import", headers={"Content-Length": str(4097 * MEGABYTE)})
    real = client.post("/api/games", content=iter([b" " * MEGABYTE] * 5))
    assert (stated.status_code, real.status_code) == (413, 413)
    assert "4,096 MB" in stated.json()["detail"]
    assert "4 MB" in real.json()["detail"]


@pytest.mark.parametrize(
    "body",
    ["[" * 50_000, '{"game": "\\udc00"}', '{"seed": NaN}', "{", '{"seed": %s}' % ("9" * 5000)],
    ids=["deep", "surrogate", "nan", "cut", "long number"],
)
def test_odd_json_is_refused_in_words(client, body):
    reply = client.post("/api/games", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    assert reply.json()["detail"].startswith("The request")


@pytest.mark.parametrize("query", ["", "?token=", "?token=wrong", "?token=é"])
@pytest.mark.parametrize("path", ["/data", "/api/games", "/static/data/data.js"])
def test_on_the_network_nothing_is_served_without_the_token(phone, path, query):
    assert phone.get(path + query).status_code == 403


def test_the_token_moves_from_the_address_to_a_cookie(phone):
    reply = phone.get(f"/data?token={TOKEN}&page=1")
    assert (reply.status_code, reply.url.query) == (200, b"page=1")
    assert "HttpOnly" in reply.history[0].headers["set-cookie"]
    assert phone.get("/api/games").status_code == 200


def test_two_servers_on_one_computer_keep_their_own_cookies(store, phone):
    second = TestClient(create_app(store, "mellon"), base_url="http://127.0.0.1:8438")
    phone.get(f"/?token={TOKEN}")
    second.cookies = phone.cookies
    assert second.get("/api/games").status_code == 403
    second.get("/?token=mellon")
    phone.cookies = second.cookies
    assert [each.get("/api/games").status_code for each in (phone, second)] == [200, 200]


def test_the_token_never_redirects_to_another_site(phone):
    reply = phone.get(f"/%2Fstranger.example?token={TOKEN}", follow_redirects=False)
    assert reply.headers["location"] == "/stranger.example"


def test_with_the_token_an_address_is_served_but_no_foreign_name(phone):
    def status(host):
        headers = {"Host": host, "Authorization": f"Bearer {TOKEN}"}
        return phone.get("/api/games", headers=headers).status_code

    assert (status("192.0.2.7:8437"), status("stranger.example:8437")) == (200, 403)


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ('../a"b\r\nSet-Cookie: c', 'filename="a-b-Set-Cookie-c.json"'),
        ("Éowyn", "filename=\"Eowyn.json\"; filename*=UTF-8''%C3%89owyn.json"),
        ("...", 'filename="lonehand.json"'),
        ("NUL", 'filename="lonehand-NUL.json"'),
        ("x" * 500, f'filename="{"x" * 60}.json"'),
    ],
    ids=range(5),
)
def test_a_download_takes_a_safe_name(name, header):
    reply = download("{}", name, ".json", "application/json")
    assert reply.headers["content-disposition"] == f"attachment; {header}"


def test_a_busy_port_gives_way_to_another():
    with listen(LOOPBACK, 0) as first:
        busy = first.getsockname()[1]
        with listen(LOOPBACK, busy) as second:
            assert second.getsockname()[1] != busy


def test_two_screens_that_hold_the_token_stay_in_step(server, open_page):
    server.app_options["token"] = TOKEN
    server.restart()
    game = server.new_game("lotr")
    laptop, phone = open_page(), open_page(phone=True)
    for screen in (laptop, phone):
        screen.goto(f"/games/{game['id']}?token={TOKEN}")
        expect(screen.locator('[data-option="mulligan"]')).to_be_visible()
    phone.locator('[data-option="mulligan"]').tap()
    expect(laptop.locator('[data-option="mulligan"]')).to_have_count(0)
    assert TOKEN not in phone.url
