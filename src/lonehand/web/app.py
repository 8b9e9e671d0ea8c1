"""The web application: every module in `routes`, behind the guards."""

import mimetypes
import pkgutil
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from lonehand import __version__
from lonehand.store import Store
from lonehand.web import routes
from lonehand.web.errors import handle_errors
from lonehand.web.guards import Guards


def create_app(
    store: Store, token: str | None = None, images: Mapping[str, Path] | None = None
) -> FastAPI:
    """`token` opens the app to the local network; `images` are the player's own, by card code."""
    # FastAPI's own documentation pages load scripts from the network, so they are off.
    app = FastAPI(
        title="Lonehand",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.store = store
    app.state.images = images or {}
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    # Windows may have these registered as plain text, which browsers refuse to use.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"), name="static")
    handle_errors(app)
    app.add_middleware(Guards, token=token)
    return app
