"""RingsDB by way of the browser, which has no sockets."""

from collections.abc import Callable

import httpx

from lonehand.engine.errors import BadInput
from lonehand.ringsdb import PATIENCE_SECONDS

# From an address and the seconds to wait: the status, the address reached and the body.
Get = Callable[[str, float], tuple[int, str, bytes]]

TIMED_OUT, NO_REPLY = -1, 0


class BrowserTransport(httpx.BaseTransport):
    def __init__(self, get: Get) -> None:
        self._get = get

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        status, reached, body = self._get(str(request.url), PATIENCE_SECONDS)
        if status == TIMED_OUT:
            raise TimeoutError
        if status == NO_REPLY:
            # RingsDB forbids a page to read its reply for a missing list, and that looks the same.
            raise BadInput(
                "RingsDB has no deck with that number, or could not be reached. "
                "Check the address and the network, or import the deck's OCTGN file."
            )
        if reached != str(request.url):  # the browser has followed a redirect, which is yet to vet
            return httpx.Response(httpx.codes.FOUND, headers={"Location": reached})
        return httpx.Response(status, content=bytes(body))
