"""What a route needs: the store, a rendered page, a download."""

import re
import unicodedata
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import jinja2
from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse

from lonehand import __version__
from lonehand.engine.words import counted, round_name, rule_in_words
from lonehand.store import Store

MOST_FILE_NAME_LENGTH = 60

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates", encoding="utf-8"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals["release"] = __version__
templates.filters |= {"counted": counted, "round_name": round_name, "rule_in_words": rule_in_words}


async def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


StoreDep = Annotated[Store, Depends(_store)]


def render(request: Request, template: str, /, status_code: int = 200, **values: Any) -> Response:
    images = request.app.state.images.keys()
    page = templates.get_template(template).render({"request": request, "images": images, **values})
    # Otherwise Back shows the page as it was, with a version that can no longer be saved.
    return HTMLResponse(page, status_code, {"Cache-Control": "no-store"})


def download(content: str | bytes, name: str, suffix: str, media_type: str) -> Response:
    """A file to save. `name` may be any text of the player's; `suffix` is like ".json"."""
    stem = "-".join(re.findall(r"\w+", name))[:MOST_FILE_NAME_LENGTH] or "lonehand"
    if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE):  # devices on Windows
        stem = f"lonehand-{stem}"
    letters = unicodedata.normalize("NFKD", stem)
    plain = re.sub(r"[^A-Za-z0-9_-]", "", letters).strip("-") or "lonehand"
    header = f'attachment; filename="{plain}{suffix}"'
    if plain != stem:
        header += f"; filename*=UTF-8''{quote(stem + suffix)}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": header})
