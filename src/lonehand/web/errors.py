"""Turns errors into replies: JSON for programs, a page for people."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from lonehand.engine.errors import BadInput, BadSetting
from lonehand.lab.workers import Busy
from lonehand.store.errors import NotFound, RuleFault, Stale, StorageFailed, TooLarge
from lonehand.web.context import render
from lonehand.web.guards import HEADERS

MOST_PROBLEMS_LISTED = 3

_STATUSES: dict[type[Exception], int] = {
    NotFound: 404,
    Stale: 409,
    TooLarge: 413,
    Busy: 429,
    BadInput: 422,
    StorageFailed: 507,
}


def handle_errors(app: FastAPI) -> None:
    for kind in (*_STATUSES, RuleFault, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_exception_handler(Exception, _admit)


def _admit(request: Request, error: Exception) -> Response:
    """A fault of ours or of a plug-in. The server logs its traceback."""
    reply = _reply(request, 500, f"Lonehand failed ({type(error).__name__}: {error}).")
    reply.headers.update(HEADERS)  # this handler runs outside the guards
    return reply


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _reply(request, error.status_code, error.detail)
    if isinstance(error, RequestValidationError):
        if isinstance(error.body, bytes):  # which FastAPI leaves unread without this header
            return _reply(
                request, 422, "Send JSON, with the header Content-Type: application/json."
            )
        problems = [
            f"{'.'.join(map(str, problem['loc'][1:]))[:80] or 'The request'}: {problem['msg']}."
            for problem in error.errors()[:MOST_PROBLEMS_LISTED]
        ]
        return _reply(request, 422, " ".join(problems))
    if isinstance(error, RuleFault):
        logging.getLogger("lonehand").error("%s", error, exc_info=error.__cause__)
        return _reply(request, 500, str(error), fault=f"/api/games/{error.game_id}/fault")
    if isinstance(error, BadSetting):
        return _reply(request, 422, str(error), message=error.on_a_form)
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return _reply(request, status, str(error))


def _reply(request: Request, status: int, detail: str, **more: str) -> Response:
    for_a_person = "text/html" in request.headers.get("accept", "")
    if for_a_person and not request.url.path.startswith("/api/"):
        shown = more.get("message", detail)
        return render(request, "data/error.html", status, status=status, detail=shown, **more)
    return JSONResponse({"detail": detail, **more}, status)
