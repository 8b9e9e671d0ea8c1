"""Who is let in, how much they may send, and the headers on every reply."""

import ipaddress
import secrets
from collections.abc import AsyncIterator
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonehand.engine.errors import BadInput
from lonehand.store import limits
from lonehand.store.errors import TooLarge

IMPORT_PATH = "/api/import"
TOKEN_COOKIE = "lonehand-token"

HEADERS = {
    # Firefox 128 fetches a sprite's <use> under default-src alone, so that cannot be 'none'.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "object-src 'none'; frame-src 'none'; media-src 'none'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guards:
    """With a `token` the server is open to the local network, and every request must carry it."""

    def __init__(self, app: ASGIApp, token: str | None = None) -> None:
        self.app = app
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope, receive)
        reply: ASGIApp | None = self._refuse_stranger(request) or self._ask_for_token(request)
        if reply is None:
            try:
                reply, receive = self.app, await _checked(request)
            except BadInput as error:
                reply = _refusal(413 if isinstance(error, TooLarge) else 422, str(error))
            except ClientDisconnect:
                return
        await reply(scope, receive, send_with_headers)

    def _refuse_stranger(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        if not self._is_ours(host):
            return _refusal(403, "Lonehand does not answer to this host name.")
        origin = request.headers.get("origin")
        # Another site may link to a page, but may not embed one or fetch from us.
        embedded = request.headers.get("sec-fetch-site") in ("cross-site", "same-site") and (
            request.headers.get("sec-fetch-dest") != "document" or request.method != "GET"
        )
        if embedded or (origin is not None and origin.lower() != f"http://{host}"):
            return _refusal(403, "Lonehand does not answer requests from other sites.")
        return None

    def _is_ours(self, host: str) -> bool:
        """Addresses and "localhost" only: any other name could be a stranger's, pointed at us."""
        name, _ = _name_and_port(host)
        try:
            address = ipaddress.ip_address(name.removeprefix("[").removesuffix("]"))
        except ValueError:
            return name == "localhost"
        return address.is_loopback or self.token is not None

    def _ask_for_token(self, request: Request) -> Response | None:
        if self.token is None:
            return None
        # A browser shares cookies between ports, so each server names its own.
        cookie = f"{TOKEN_COOKIE}-{_name_and_port(request.headers['host'])[1] or 80}"
        if request.method == "GET" and self._is_token(request.query_params.get("token", "")):
            # Move the token into a cookie, out of the address bar.
            rest = urlencode([p for p in request.query_params.multi_items() if p[0] != "token"])
            path = "/" + request.scope["path"].lstrip("/\\")
            reply = RedirectResponse(f"{path}?{rest}" if rest else path, 303)
            reply.set_cookie(cookie, self.token, httponly=True, samesite="lax")
            return reply
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        offered = (request.cookies.get(cookie, ""), request.cookies.get(TOKEN_COOKIE, ""), bearer)
        if any(map(self._is_token, offered)):
            return None
        return _refusal(403, "Open the address that `lonehand serve --lan` printed, token and all.")

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), (self.token or "").encode())


def _name_and_port(host: str) -> tuple[str, str]:
    name, colon, port = host.rpartition(":")
    return (name, port) if colon and port.isdecimal() else (host, "")


async def limited(request: Request, most: int) -> AsyncIterator[bytes]:
    """The body, in chunks."""
    length = request.headers.get("content-length", "")
    if length.isdecimal() and int(length) > most:
        raise limits.too_large("The request", most)
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size > most:
            raise limits.too_large("The request", most)
        yield chunk


async def _checked(request: Request) -> Receive:
    if request.scope["path"] == IMPORT_PATH:  # too large to hold, so its own route checks it
        return request.receive
    body = b"".join([chunk async for chunk in limited(request, limits.MOST_REQUEST_BYTES)])
    if body and "json" in request.headers.get("content-type", "json").lower():
        limits.read_json(body, "The request")
    return _replaying(body, request.receive)


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay


def _refusal(status: int, message: str) -> Response:
    return JSONResponse({"detail": message}, status)
