"""The tile editor, and the shelf of saved tile sets and content packs."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.content.drawings import SIDES, Rows, openings, tile_faults
from lonehand.games.sodam.content.fields import MOST_NAME, Fields
from lonehand.games.sodam.content.reading import read_rows
from lonehand.games.sodam.content.records import MOST_TILES, SQUARES, Tile
from lonehand.games.sodam.dungeon.svg import tile_picture
from lonehand.store.tile_sets import TileSet, TileSets, drawn_pack
from lonehand.web.context import StoreDep, download, render

router = APIRouter()


class Drawing(BaseModel):
    name: Annotated[str, Field(max_length=MOST_NAME)] = ""
    rows: Annotated[list[str], Field(max_length=8)]

    def squares(self) -> Rows:
        return read_rows(Fields("", "", {"rows": self.rows}))


class Draft(BaseModel):
    """Either drawn `tiles` or a pack's `text`. `version` is the one that an edit began from."""

    name: str
    tiles: Annotated[list[Drawing], Field(max_length=MOST_TILES)] | None = None
    text: str | None = None
    version: int = 0

    def pack(self) -> tuple[str, bool]:
        if self.tiles is not None and self.text is None:
            return drawn_pack([(tile.name, tile.squares()) for tile in self.tiles]), True
        if self.tiles is None and self.text is not None:
            return self.text, False
        raise BadInput("Send either drawn tiles or the text of a pack.")


def _summary(saved: TileSet) -> Json:
    scenarios = [{"id": s.id, "name": s.name, "goal": s.description} for s in saved.scenarios]
    return {
        "id": saved.id,
        "name": saved.name,
        "version": saved.version,
        "summary": saved.summary,
        "scenarios": scenarios,
    }


def _report(tile: Tile) -> Json:
    faults = tile_faults(tile.rows)
    sides = [side for side, places in zip(SIDES, openings(tile.rows), strict=True) if places]
    return {
        "faults": [fault.message for fault in faults],
        "unreachable": [square for fault in faults for square in fault.squares],
        "open": sides,
        "picture": tile_picture(tile),
    }


def _editor(request: Request, saved: TileSet | None, tiles: list[Tile]) -> Response:
    drawings = [{"name": tile.name, "rows": tile.rows, "report": _report(tile)} for tile in tiles]
    return render(request, "tiles/editor.html", saved=saved, drawings=drawings, squares=SQUARES)


@router.get("/tiles")
def shelf(request: Request, store: StoreDep) -> Response:
    sets, ours = TileSets(store.documents).all(), built_in().tiles.values()
    return render(request, "tiles/shelf.html", sets=sets, ours=ours, picture=tile_picture)


@router.get("/tiles/new")
def new(request: Request, ours: bool = False) -> Response:
    return _editor(request, None, list(built_in().tiles.values()) if ours else [])


@router.get("/tiles/{id}")
def edit(request: Request, store: StoreDep, id: str) -> Response:
    saved = TileSets(store.documents).get(id)
    if saved.drawn:
        return _editor(request, saved, list(saved.tiles))
    return render(request, "tiles/pack.html", saved=saved)


@router.post("/api/tiles/check")
def check(drawing: Drawing) -> Json:
    return _report(Tile("drawing", drawing.name or "A tile", drawing.squares()))


@router.get("/api/tile-sets")
def listing(store: StoreDep) -> list[Json]:
    return [_summary(saved) for saved in TileSets(store.documents).all()]


@router.post("/api/tile-sets")
def add(draft: Draft, store: StoreDep) -> Json:
    return _summary(TileSets(store.documents).add(draft.name, *draft.pack()))


@router.put("/api/tile-sets/{id}")
def replace(id: str, draft: Draft, store: StoreDep) -> Json:
    return _summary(TileSets(store.documents).replace(id, draft.version, draft.name, *draft.pack()))


@router.delete("/api/tile-sets/{id}")
def delete(id: str, store: StoreDep) -> Json:
    TileSets(store.documents).delete(id)
    return {"id": id}


@router.post("/api/tile-sets/{id}/restore")
def restore(id: str, store: StoreDep) -> Json:
    return _summary(TileSets(store.documents).restore(id))


@router.get("/api/tile-sets/{id}/file")
def file(id: str, store: StoreDep) -> Response:
    saved = TileSets(store.documents).get(id)
    return download(saved.text, saved.name, ".toml", "application/toml")
