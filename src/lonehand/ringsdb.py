"""Fetching a deck from RingsDB: the only use that Lonehand makes of the network."""

import re
import time
from urllib.parse import urlsplit

import httpx

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.listing import check_size

# Each host that an address may name, and where its decks are asked for.
SITES = {
    "ringsdb.com": "https://ringsdb.com",
    "www.ringsdb.com": "https://www.ringsdb.com",
    "test.ringsdb.com": "https://test.ringsdb.com",
}
PATIENCE_SECONDS = 10.0
TRANSPORT: httpx.BaseTransport | None = None  # the static site puts the browser's here

_ADDRESS = re.compile(r"(?:[a-z][a-z0-9+.-]{0,20}://|(?:\w{1,20}\.)?ringsdb\.com/)\S*", re.I)
_DECK_PATH = re.compile(
    r"(?:/api/(?:public|oauth2))?/(?P<series>decklist|deck)"
    r"(?:/view|/edit|/load|/export/(?:octgn|text))?/(?P<id>[0-9]{1,9})(?:\.json|/.*)?"
)
# Published and unpublished decks are numbered apart.
_API_PATHS = {"decklist": "/api/public/decklist/{}.json", "deck": "/api/oauth2/deck/load/{}"}
_MOST_REDIRECTS = 3
_INSTEAD = "Download the deck as an OCTGN file and import that instead."


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text.strip()))


def api_address(address: str) -> str:
    """Where a deck's JSON is. Of the player's address, only the deck's number is passed on."""
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
    except ValueError:
        parts = urlsplit("")
    site = SITES.get(parts.netloc.lower())
    if site is None or parts.scheme not in ("http", "https"):
        raise BadInput("Decks are fetched from ringsdb.com only. Import others as a file or text.")
    if parts.path.startswith("/fellowship"):
        raise BadInput("That is a fellowship of several decks. Give the address of one of them.")
    match = _DECK_PATH.fullmatch(parts.path)
    if not match:
        raise BadInput(
            "That RingsDB address is not a deck's. "
            "It should hold /decklist/view/NUMBER or /deck/view/NUMBER."
        )
    return site + _API_PATHS[match["series"]].format(match["id"])


def fetch_deck(address: str, transport: httpx.BaseTransport | None = None) -> bytes:
    """The JSON of the published or shared deck at a RingsDB address."""
    url = api_address(address)
    try:
        with httpx.Client(timeout=PATIENCE_SECONDS, transport=transport or TRANSPORT) as client:
            body = _get(client, url)
    except (httpx.TimeoutException, TimeoutError):
        raise BadInput(f"RingsDB timed out. Try again later. {_INSTEAD}") from None
    except (httpx.HTTPError, httpx.InvalidURL):
        raise BadInput(f"RingsDB could not be reached. Is the network up? {_INSTEAD}") from None
    if not body.strip():
        raise BadInput("RingsDB has no deck with that number.")
    if not body.lstrip().startswith(b"{"):
        raise BadInput(f"RingsDB answered with something other than a deck. {_INSTEAD}")
    return body


def _get(client: httpx.Client, url: str) -> bytes:
    deadline = time.monotonic() + PATIENCE_SECONDS
    for _ in range(_MOST_REDIRECTS + 1):
        with client.stream("GET", url) as reply:
            if reply.next_request is None:
                return _body(reply, deadline)
            url = str(reply.next_request.url)
        if not url.startswith(tuple(f"{site}/" for site in SITES.values())):
            break
    raise BadInput(f"RingsDB redirected the request elsewhere, so it was dropped. {_INSTEAD}")


def _body(reply: httpx.Response, deadline: float) -> bytes:
    if reply.status_code == httpx.codes.NOT_FOUND:
        return b""
    if not reply.is_success:
        raise BadInput(f"RingsDB answered with error {reply.status_code}. {_INSTEAD}")
    body = bytearray()
    for chunk in reply.iter_bytes():
        body += chunk
        check_size(len(body))
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(body)
