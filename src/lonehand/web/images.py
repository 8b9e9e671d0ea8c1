"""Finds the player's own card images in a folder, by card code or OCTGN id."""

import csv
import re
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path, PurePath
from typing import TypeVar

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.known_cards import index
from lonehand.games.lotr.printed import PRINTED

P = TypeVar("P", bound=PurePath)

# No SVG: it can hold script.
MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".gif": "image/gif",
}


def find_images(folder: Path) -> dict[str, Path]:
    """Each card's image, from the folder and those below it. Requests only ever name a key."""
    if not folder.is_dir():
        raise BadInput(f"The image folder {folder} does not exist.")
    return by_code(filter(Path.is_file, folder.resolve().rglob("*")))


def by_code(paths: Iterable[P]) -> dict[str, P]:
    """The best image of each card among these files, going by their names."""
    codes = _codes_by_name()
    ranked = []
    for path in paths:
        name = path.stem.lower()
        shows_back = name not in codes
        code = codes.get(re.sub(r"[._-]?b$", "", name) if shows_back else name, "")
        if code in PRINTED and path.suffix.lower() in MEDIA_TYPES:
            # A quest is played on its B side, and every other card on its front.
            wrong_side = shows_back != (PRINTED[code].type == "quest")
            if shows_back and PRINTED[code].type == "contract":  # both of its sides are played
                code += "b"
            ranked.append((wrong_side, not name.startswith(code), path, code))
    return {code: path for *_, path, code in sorted(ranked, reverse=True)}


def _codes_by_name() -> dict[str, str]:
    known = index()
    table = files(__package__).joinpath("encounter_octgn_ids.csv").read_text(encoding="utf-8")
    return {
        **{name: card.code for name, card in (known.by_code | known.by_octgn_id).items()},
        **{row["octgn_id"]: row["code"] for row in csv.DictReader(table.splitlines())},
        **{code: code for code in PRINTED},
    }
