"""The Data page and its routes: export, import, delete and restore."""

import io
import zipfile
from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from lonehand.engine.errors import unknown
from lonehand.engine.questions import Json
from lonehand.games import scenario_name
from lonehand.store import decks, tile_sets
from lonehand.store.export_format import DOCUMENT_KINDS
from lonehand.store.exporting import Export
from lonehand.store.importing import import_file
from lonehand.web.context import StoreDep, download, render
from lonehand.web.guards import IMPORT_PATH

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
    files = chosen.files()
    first, second = next(files), next(files, None)
    if second is None and not chosen.left_out:
        return download(first, chosen.name, ".json", "application/json")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(filter(None, chain([first, second], files)), 1):
            archive.writestr(f"lonehand-{number}.json", text)
        if chosen.left_out:
            archive.writestr("left-out.txt", "\n".join(chosen.left_out))
    return download(content.getvalue(), chosen.name, ".zip", "application/zip")


@router.post(IMPORT_PATH)
async def import_export(request: Request, store: StoreDep, name: str = "The file") -> Json:
    """The body is the export file itself. `name` is only for the messages."""
    report = await run_in_threadpool(import_file, store, await request.body(), name[:120])
    return {"imported": [thing._asdict() for thing in report]}


@router.delete("/api/documents/{kind}/{id}")
def delete(kind: str, id: str, store: StoreDep) -> Json:
    store.documents.delete(_known(kind), id)
    return {"id": id}


@router.post("/api/documents/{kind}/{id}/restore")
def restore(kind: str, id: str, store: StoreDep) -> Json:
    # A deck or a tile set is played by its name, which another may have taken meanwhile.
    if kind == decks.KIND:
        decks.Decks(store).restore(id)
    elif kind == tile_sets.KIND:
        tile_sets.TileSets(store.documents).restore(id)
    else:
        store.documents.restore(_known(kind), id)
    return {"id": id}


def _known(kind: str) -> str:
    if kind not in DOCUMENT_KINDS:
        raise unknown("kind of document", kind, DOCUMENT_KINDS)
    return kind
