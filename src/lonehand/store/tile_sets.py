"""The player's tile sets and content packs. Both are kept as the TOML that a game reads."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.games.sodam.content import built_in, read_content
from lonehand.games.sodam.content.drawings import Rows, tile_faults
from lonehand.games.sodam.content.fields import one_line
from lonehand.games.sodam.content.packs import ENEMIES, enemy_pack, read_pack
from lonehand.games.sodam.content.reading import TABLES
from lonehand.games.sodam.content.records import Scenario, Tile
from lonehand.store.documents import Document, Documents
from lonehand.store.limits import clean_name

KIND = "tile-set"


class TileSet(NamedTuple):
    """A `drawn` set came from the editor. `scenarios` are those that it adds to ours."""

    id: str
    name: str
    version: int
    text: str
    drawn: bool
    summary: str
    tiles: tuple[Tile, ...]
    scenarios: tuple[Scenario, ...]


class TileSets:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def all(self) -> list[TileSet]:
        """Latest first. A damaged set hides no other."""
        sets = []
        for document in self._documents.all(KIND):
            with suppress(BadInput):
                sets.append(_tile_set(document))
        return sets

    def offered(self) -> list[TileSet]:
        """What a battle may be given: our enemy packs, and then the player's own."""
        return [*map(_enemies, ENEMIES), *self.all()]

    def chosen(self, id: str) -> TileSet:
        """One of those offered."""
        return _enemies(id) if id in ENEMIES else self.get(id)

    def get(self, id: str) -> TileSet:
        return _tile_set(self._documents.get(KIND, id))

    def add(self, name: str, text: str, drawn: bool = False) -> TileSet:
        body = self._checked(name, text, drawn)
        return _tile_set(self._documents.add(KIND, name, body))

    def replace(self, id: str, version: int, name: str, text: str, drawn: bool = False) -> TileSet:
        self._documents.get(KIND, id)
        body = self._checked(name, text, drawn, id)
        return _tile_set(self._documents.put(KIND, id, name, body, version))

    def delete(self, id: str) -> None:
        self._documents.delete(KIND, id)

    def restore(self, id: str) -> TileSet:
        for gone in self._documents.headings(deleted=True):
            if (gone.kind, gone.id) == (KIND, id) and self._documents.named(KIND, gone.name):
                raise BadInput(f"Another set is now named {gone.name!r}. Rename that one first.")
        return _tile_set(self._documents.restore(KIND, id))

    def _checked(self, name: str, text: str, drawn: bool, own_id: str = "") -> Json:
        name = clean_name(name)
        namesake = self._documents.named(KIND, name)
        if namesake is not None and namesake.id != own_id:
            raise BadInput(f"There is already a set named {namesake.name!r}. Choose another name.")
        read_content([{"name": name, "text": text}])
        return {"text": text, "drawn": drawn}


def drawn_pack(tiles: Sequence[tuple[str, Rows]]) -> str:
    """The TOML for named drawings that take the place of our tiles."""
    if not tiles:
        raise BadInput("Draw at least one tile.")
    parts = ["replace_tiles = true\n"]
    for number, (given, rows) in enumerate(tiles, 1):
        name = one_line(given) or f"Design {number}"
        if faults := tile_faults(rows):
            raise BadInput(f"{name}: {' '.join(fault.message for fault in faults)}")
        quoted, drawing = json.dumps(name, ensure_ascii=False), "\n".join(rows)
        parts.append(f'[tiles.own-{number:03}]\nname = {quoted}\nrows = """\n{drawing}\n"""\n')
    return "\n".join(parts)


def check_document(body: Json) -> None:
    read_content([{"name": "The tile set", "text": _text(body)}])


def _text(body: Json) -> str:
    text = body.get("text") if isinstance(body, dict) else None
    if not isinstance(text, str):
        raise BadInput('A saved tile set must hold its TOML as "text".')
    return text


def _enemies(id: str) -> TileSet:
    name, summary = ENEMIES[id]
    return TileSet(id, name, 0, enemy_pack(id)["text"], False, summary, (), ())


def _tile_set(document: Document) -> TileSet:
    name, text = document.name, _text(document.body)
    content = read_content([{"name": name, "text": text}])
    pack = read_pack(name, text)
    counts = {table: len(pack.table(table).data) for table in TABLES}
    return TileSet(
        document.id,
        name,
        document.version,
        text,
        document.body.get("drawn") is True,
        ", ".join(f"{n} {table[:-1] if n == 1 else table}" for table, n in counts.items() if n),
        tuple(content.tiles[key] for key in pack.table("tiles").data),
        tuple(each for key, each in content.scenarios.items() if key not in built_in().scenarios),
    )
