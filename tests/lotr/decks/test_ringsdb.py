"""Nothing here leaves the machine: requests go to a stand-in on loopback or a mock transport."""

import httpx
import pytest

from lonehand import ringsdb
from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.reading import read_deck
from support.deck_samples import CARDS, NAME, SAMPLES
from support.ringsdb import stand_in

DECKLIST = "https://ringsdb.com/decklist/view/7/riders-rangers-1.0"


@pytest.fixture
def fetch(monkeypatch):
    with stand_in(monkeypatch):
        yield lambda address: read_deck(ringsdb.fetch_deck(address)).deck


def mock(reply):
    asked = []

    def answer(request):
        asked.append(str(request.url))
        return reply(request)

    return httpx.MockTransport(answer), asked


def test_published_and_shared_decks_are_numbered_apart(fetch):
    published, shared = fetch(DECKLIST), fetch("https://ringsdb.com/deck/view/7")
    assert (published.name, published.cards) == (NAME, CARDS)
    assert shared.name == "Unpublished"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("decklist/view/9", "no deck with that number"),
        ("deck/view/8", "Share my decks"),
        ("decklist/view/500", "error 500"),
        ("decklist/view/503", "something other than a deck"),
        ("decklist/view/413", "1 MB"),
    ],
)
def test_a_reply_that_is_no_deck(fetch, path, cause):
    with pytest.raises(BadInput, match=cause):
        fetch(f"https://ringsdb.com/{path}")


def test_a_time_out(fetch, monkeypatch):
    monkeypatch.setattr(ringsdb, "PATIENCE_SECONDS", 0.05)
    with pytest.raises(BadInput, match="timed out"):
        fetch("https://ringsdb.com/decklist/view/408")


def test_no_network():
    def refuse(request):
        raise httpx.ConnectError("down")

    with pytest.raises(BadInput, match="could not be reached"):
        ringsdb.fetch_deck(DECKLIST, httpx.MockTransport(refuse))


@pytest.mark.parametrize(
    "address",
    [
        DECKLIST,
        " ringsdb.com/decklist/view/7 ",
        "HTTP://RingsDB.com/decklist/view/7/?x=1#comments",
        "https://ringsdb.com/decklist/export/octgn/7",
        "https://ringsdb.com/api/public/decklist/7.json",
    ],
)
def test_ways_to_write_an_address(address):
    assert ringsdb.is_address(address)
    assert ringsdb.api_address(address) == "https://ringsdb.com/api/public/decklist/7.json"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("https://decks.invalid/decklist/view/7", "ringsdb.com only"),
        ("https://ringsdb.com.invalid/decklist/view/7", "ringsdb.com only"),
        ("https://ringsdb.com@decks.invalid/decklist/view/7", "ringsdb.com only"),
        ("ftp://ringsdb.com/decklist/view/7", "ringsdb.com only"),
        ("https://[/decklist/view/7", "ringsdb.com only"),
        ("https://ringsdb.com/fellowship/view/7", "fellowship"),
        ("https://ringsdb.com/card/01001", "not a deck's"),
    ],
)
def test_other_addresses_are_refused_before_any_request(address, cause):
    transport, asked = mock(lambda request: httpx.Response(200))
    with pytest.raises(BadInput, match=cause):
        ringsdb.fetch_deck(address, transport)
    assert asked == []


def test_a_redirect_away_from_ringsdb_is_not_followed():
    away = {"location": "https://ringsdb.com.invalid/7"}
    transport, asked = mock(lambda request: httpx.Response(302, headers=away))
    with pytest.raises(BadInput, match="redirected"):
        ringsdb.fetch_deck(DECKLIST, transport)
    assert asked == ["https://ringsdb.com/api/public/decklist/7.json"]


def test_a_redirect_within_ringsdb_is_followed():
    def reply(request):
        if request.url.host == "ringsdb.com":
            return httpx.Response(301, headers={"location": "https://www.ringsdb.com/7"})
        return httpx.Response(200, text=SAMPLES["json"])

    assert read_deck(ringsdb.fetch_deck(DECKLIST, httpx.MockTransport(reply))).deck.name == NAME
