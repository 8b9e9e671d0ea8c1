"""The player's own card images, from `serve --images`."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from lonehand.store.errors import NotFound
from lonehand.web.images import MEDIA_TYPES

router = APIRouter()


@router.get("/api/images")
def codes(request: Request) -> list[str]:
    return sorted(request.app.state.images)


@router.get("/images/{code}")
def image(code: str, request: Request) -> Response:
    path = request.app.state.images.get(code)
    if path is None or not path.is_file():
        raise NotFound(f"There is no image of the card {code[:40]!r}.")
    headers = {"Cache-Control": "private, max-age=3600"}
    return FileResponse(path, headers=headers, media_type=MEDIA_TYPES[path.suffix.lower()])
