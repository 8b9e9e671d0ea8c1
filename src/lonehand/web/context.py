"""What a route needs: the store, a rendered page, a download."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Annotated, Any
from urllib.parse import quote

import jinja2
from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from lonehand import __version__
from lonehand.engine.house_rules import HouseRule
from lonehand.engine.words import counted, round_name, rule_in_words
from lonehand.hosting import IN_BROWSER
from lonehand.store import Store
from lonehand.store.limits import MEGABYTE

MOST_FILE_NAME_LENGTH = 60

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates", encoding="utf-8"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals |= {"release": __version__, "in_browser": IN_BROWSER}
templates.filters |= {"counted": counted, "round_name": round_name, "rule_in_words": rule_in_words}


def _allows_four_heroes(rule: HouseRule) -> bool:
    from lonehand.games.lotr.hooks import MOST_HEROES

    return MOST_HEROES in rule.hooks


templates.tests |= {"for_four_heroes": _allows_four_heroes}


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
    return Response(content, media_type=media_type, headers=_attachment(name, suffix))


def download_file(file: IO[bytes], name: str, suffix: str, media_type: str) -> Response:
    """`download` for what may not fit in memory. The file is closed once it is sent."""

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            while chunk := file.read(MEGABYTE):
                yield chunk

    headers = _attachment(name, suffix) | {"Content-Length": str(file.seek(0, os.SEEK_END))}
    return StreamingResponse(chunks(), media_type=media_type, headers=headers)


def _attachment(name: str, suffix: str) -> dict[str, str]:
    stem = "-".join(re.findall(r"\w+", name))[:MOST_FILE_NAME_LENGTH] or "lonehand"
    if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE):  # devices on Windows
        stem = f"lonehand-{stem}"
    letters = unicodedata.normalize("NFKD", stem)
    plain = re.sub(r"[^A-Za-z0-9_-]", "", letters).strip("-") or "lonehand"
    header = f'attachment; filename="{plain}{suffix}"'
    if plain != stem:
        header += f"; filename*=UTF-8''{quote(stem + suffix)}"
    return {"Content-Disposition": header}
