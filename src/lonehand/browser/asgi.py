"""Calls an ASGI application with no thread and no event loop, so a request is one plain call."""

import logging
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

import anyio.to_thread
from starlette.types import ASGIApp, Message

T = TypeVar("T")


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


def finish(work: Coroutine[Any, Any, T]) -> T:
    """The result of a coroutine that has nothing to wait for."""
    with _threads_inline():
        try:
            work.send(None)
        except StopIteration as end:
            result: T = end.value
            return result
        work.close()
    raise RuntimeError("Nothing can be waited for inside the browser.")


def call(app: ASGIApp, method: str, target: str, headers: Mapping[str, str], body: bytes) -> Reply:
    path, _, query = target.partition("?")
    scope = {
        "type": "http",
        "asgi": {"version": "3.0", "spec_version": "2.4"},  # from 2.4 a stream needs no second task
        "http_version": "1.1",
        "scheme": "http",
        "method": method,
        "root_path": "",
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [
            (name.encode(), value.encode())
            for name, value in {**headers, "host": "localhost"}.items()
        ],
    }
    unread: list[Message] = [{"type": "http.request", "body": body}]
    sent: list[Message] = []

    async def receive() -> Message:
        return unread.pop() if unread else {"type": "http.disconnect"}

    async def send(message: Message) -> None:
        sent.append(message)

    async def serve() -> None:
        await app(scope, receive, send)

    try:
        finish(serve())
    except Exception:
        # Starlette answers 500 and then raises, for its server to log.
        if not sent or sent[0]["status"] != 500:
            raise
        logging.getLogger("lonehand").exception("%s %s failed.", method, path)
    start, *parts = sent
    named = {name.decode(): value.decode("latin-1") for name, value in start["headers"]}
    return Reply(start["status"], named, b"".join([part.get("body", b"") for part in parts]))


@contextmanager
def _threads_inline() -> Iterator[None]:
    async def inline(function: Callable[..., T], *args: object, **_: object) -> T:
        return function(*args)

    threaded = anyio.to_thread.run_sync
    anyio.to_thread.run_sync = inline  # type: ignore[assignment]
    try:
        yield
    finally:
        anyio.to_thread.run_sync = threaded
