"""The Data page and its routes: export, import, delete and restore."""

import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.games import scenario_name
from lonehand.store import decks, limits, tile_sets, workshop
from lonehand.store.errors import StorageFailed
from lonehand.store.export_format import DOCUMENT_KINDS
from lonehand.store.exporting import Export, scratch_file
from lonehand.store.importing import import_file
from lonehand.web.context import StoreDep, download_file, render
from lonehand.web.guards import IMPORT_PATH, limited

router = APIRouter()

GAMES_A_PAGE = 25


@router.get("/data")
def data(
    request: Request, store: StoreDep, page: Annotated[int, Query(ge=1, le=10**6)] = 1
) -> Response:
    documents, deleted = (
        [heading for heading in store.documents.headings(gone) if heading.kind in DOCUMENT_KINDS]
        for gone in (False, True)
    )
    count = store.history.count()
    return render(
        request,
        "data/data.html",
        home=store.home,
        games=store.history.recent(GAMES_A_PAGE, (page - 1) * GAMES_A_PAGE),
        count=count,
        most_bytes=limits.MOST_IMPORT_BYTES,
        page=page,
        more=page * GAMES_A_PAGE < count,
        documents=documents,
        deleted_games=store.history.deleted(),
        deleted_documents=deleted,
        scenario_name=scenario_name,
    )


@router.get("/api/export")
def export(store: StoreDep, id: Annotated[list[str] | None, Query()] = None) -> Response:
    """One JSON file. A zip if there is too much for one import, or a note of damage to add."""
    chosen = Export(store, id or ())
    with _temporary_folder():
        parts = list(chosen.parts())
        if len(parts) == 1 and not chosen.left_out:
            return download_file(parts[0], chosen.name, ".json", "application/json")
        content = scratch_file()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, part in enumerate(parts, 1):
                with part, archive.open(f"lonehand-{number}.json", "w", force_zip64=True) as inner:
                    shutil.copyfileobj(part, inner)
            if chosen.left_out:
                archive.writestr("left-out.txt", "\n".join(chosen.left_out))
    return download_file(content, chosen.name, ".zip", "application/zip")


@router.post(IMPORT_PATH)
async def import_export(request: Request, store: StoreDep, name: str = "The file") -> Json:
    """The body is the export file itself. `name` is only for the messages."""
    with _temporary_folder(), scratch_file() as file:
        try:
            async for chunk in limited(request, limits.MOST_IMPORT_BYTES):
                file.write(chunk)
        except ClientDisconnect:
            raise BadInput("The upload was cut short.") from None
        report = await run_in_threadpool(import_file, store, file, name[:120])
    return {"imported": [thing._asdict() for thing in report]}


@contextmanager
def _temporary_folder() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageFailed(f"The temporary folder cannot hold the file: {error}.") from error


@router.delete("/api/documents/{kind}/{id}")
def delete(kind: str, id: str, store: StoreDep) -> Json:
    store.documents.delete(_known(kind), id)
    return {"id": id}


@router.post("/api/documents/{kind}/{id}/restore")
def restore(kind: str, id: str, store: StoreDep) -> Json:
    # A deck, a tile set or a rule is played by its name, which another may have taken meanwhile.
    if kind == decks.KIND:
        decks.Decks(store).restore(id)
    elif kind == tile_sets.KIND:
        tile_sets.TileSets(store.documents).restore(id)
    elif kind == workshop.KIND:
        workshop.Workshop(store.documents).restore(id)
    else:
        store.documents.restore(_known(kind), id)
    return {"id": id}


def _known(kind: str) -> str:
    if kind not in DOCUMENT_KINDS:
        raise unknown("kind of document", kind, DOCUMENT_KINDS)
    return kind
