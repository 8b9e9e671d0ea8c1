"""Our content with the player's TOML packs laid over it, and the form in which a save holds it."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content.fields import Fields, one_line
from lonehand.games.sodam.content.reading import MOST_ENTRIES, TABLES, read_rows, read_tables
from lonehand.games.sodam.content.records import Content
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES, own_data, own_text

MOST_BYTES = 1_000_000
MOST_PACKS = 20
MOST_LINE = 4000
MOST_DEPTH = 16
# Our packs that take the goblins' place: a name and a line for each.
ENEMIES = {
    "orcs": ("Orcs", "In place of the goblins: fewer and stronger, and no prey for a slayer."),
    "restless-dead": (
        "The restless dead",
        "In place of the goblins: slow and fearless, and bolts do them little harm.",
    ),
}

# The TOML parser takes quadratic time over a key of very many parts.
_DEEP_KEY = re.compile(
    r"""(?<![\w-])(?:(?:[\w-]++|"(?:[^"\\\n]|\\.){0,80}+"|'[^'\n]{0,80}+')[ \t]*+\.[ \t]*+)"""
    f"{{{MOST_DEPTH}}}"
)
_recent: list[tuple[Json, Content]] = []


def resolve_content(value: Any) -> Json:
    """The tables for a save, from nothing, such tables, or a list of packs.

    A pack is {"name", "text"}, or the id of one of our `ENEMIES`.
    """
    if isinstance(value, dict):
        read_content(value)
        return value
    if value is not None and not isinstance(value, list | tuple):
        raise BadInput("Content is a list of packs, each with a name and its TOML text.")
    if value and len(value) > MOST_PACKS:
        raise BadInput(f"A game takes {MOST_PACKS} content packs at most.")
    tables = _own_tables()
    for number, pack in enumerate(value or (), 1):
        if isinstance(pack, str):
            pack = enemy_pack(pack)
        if not isinstance(pack, Mapping) or not isinstance(pack.get("text"), str):
            raise BadInput(f"Content pack {number} needs a name and its TOML text.")
        name = pack.get("name")
        file = one_line(name[:120]) if isinstance(name, str) else ""
        tables = _laid_over(tables, read_pack(file or f"Pack {number}", pack["text"]))
    return tables


def enemy_pack(id: str) -> Json:
    if id not in ENEMIES:
        raise unknown("enemy pack", id, ENEMIES)
    return {"name": ENEMIES[id][0], "text": own_text(f"enemies/{id}")}


def read_content(value: Any) -> Content:
    """The records for anything that `resolve_content` takes. Steps call this, so it remembers."""
    tables = value if isinstance(value, dict) else resolve_content(value)
    for known, content in _recent:
        if known is tables:
            return content
    same = [content for known, content in _recent if known == tables]
    content = same[0] if same else read_tables(Fields("The game's content", "", tables))
    _recent[:] = [(tables, content), *_recent[:7]]
    return content


def content_of(setup: Setup) -> Content:
    return read_content(setup.options.get("content"))


def built_in() -> Content:
    return read_content(None)


def read_pack(file: str, text: str) -> Fields:
    """Parse a pack's TOML, within the limits."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise BadInput(f"{file}: A content pack may be 1 MB at most.")
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\xa0", " ")  # as pasted from a web page
    lines = re.split(r"\r\n?|\n", text)
    too_deep = f"{file}: It nests more than {MOST_DEPTH} deep"
    for number, line in enumerate(lines, 1):
        if len(line) > MOST_LINE:
            raise BadInput(f"{file}: Line {number} is longer than {MOST_LINE} characters.")
        if _DEEP_KEY.search(line):
            raise BadInput(f"{too_deep} on line {number}.")
    try:
        pack = Fields(file, "", tomllib.loads("\n".join(lines)))
    except RecursionError:
        raise BadInput(f"{too_deep}.") from None
    except ValueError as error:
        raise BadInput(f"{file}: It is not valid TOML. {one_line(str(error)[:200])}.") from None
    pack.only(*TABLES, "replace_tiles", "replace_cards")
    if not any(pack.data.get(table) for table in TABLES):
        raise BadInput(f"{file}: It holds none of {', '.join(TABLES)}.")
    return pack


@cache
def _own_tables() -> Json:
    costs = {rule.id: {"cost": rule.cost} for rule in SPECIAL_RULES.values() if rule.played}
    tables: Json = {"rules": costs}
    for name in ("profiles", "tiles", "cards", "upgrades", "scenarios"):
        tables |= own_data(name)
    return tables


def _laid_over(tables: Json, pack: Fields) -> Json:
    """An entry with a known id changes only the keys that it gives."""
    merged = {name: dict(tables.get(name, {})) for name in TABLES}
    if pack.flag("replace_tiles"):
        # A set with tiles of one size only still needs ours of the other.
        sizes = {len(read_rows(tile)) for _, tile in pack.table("tiles").entries(MOST_ENTRIES)}
        for tile in read_content(tables).tiles.values():
            if len(tile.rows) in sizes:
                del merged["tiles"][tile.id]
    if pack.flag("replace_cards"):
        merged["cards"] = {key: {**card, "copies": 0} for key, card in merged["cards"].items()}
    for name in TABLES:
        for key, entry in pack.table(name).entries(MOST_ENTRIES):
            merged[name][key] = {**merged[name].get(key, {}), **entry.data}
    read_tables(Fields(pack.file, "", merged))
    return merged
