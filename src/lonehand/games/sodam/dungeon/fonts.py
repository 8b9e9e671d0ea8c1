"""Fonts for a player's names, which may be in any script, from those that are installed."""

import logging
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

from matplotlib import font_manager, get_data_path
from matplotlib.ft2font import FT2Font

FAMILY = "DejaVu Serif"
_BUNDLED = Path(get_data_path(), "fonts", "ttf")


class Fonts(NamedTuple):
    """`families` are tried in order for each letter. None has all of an `unprintable` text."""

    families: list[str]
    all_truetype: bool
    unprintable: list[str]


class _Face(NamedTuple):
    path: str
    family: str
    truetype: bool
    letters: set[str]


def fonts_for(texts: Iterable[str]) -> Fonts:
    lacking = {text: _letters(text) - _usual_letters() for text in texts}
    missing: set[str] = set().union(*lacking.values())
    faces = [face for path in (_installed() if missing else ()) if (face := _face(path, missing))]
    chosen: list[_Face] = []
    while useful := [face for face in faces if face.letters & missing]:
        best = max(useful, key=lambda face: (len(face.letters & missing), face.truetype))
        missing -= best.letters
        chosen.append(best)
        _register(face.path for face in useful if face.family == best.family)
    return Fonts(
        [FAMILY, *(face.family for face in chosen)],
        all(face.truetype for face in chosen),
        [text for text, letters in lacking.items() if letters & missing],
    )


def _register(paths: Iterable[str]) -> None:
    """Matplotlib knows only the fonts that were installed when it was first used."""
    for path in sorted(set(paths) - {known.fname for known in font_manager.fontManager.ttflist}):
        font_manager.fontManager.addfont(path)
    # It would complain at every line of a font that has no bold.
    logging.getLogger(font_manager.__name__).setLevel(logging.ERROR)


def _letters(text: str) -> set[str]:
    """What leaves ink: no spaces, joiners or controls."""
    return {letter for letter in text if category(letter) not in ("Zs", "Cf", "Cc")}


@cache
def _usual_letters() -> set[str]:
    return set(map(chr, FT2Font(str(_BUNDLED / "DejaVuSerif.ttf")).get_charmap()))


def _installed() -> list[str]:
    return [str(_BUNDLED / "DejaVuSans.ttf"), *sorted(font_manager.findSystemFonts())]


def _face(path: str, wanted: set[str]) -> _Face | None:
    """None for a font that is damaged, has no outlines, or draws every letter as a box."""
    try:
        font = FT2Font(path)
    except (OSError, RuntimeError):
        return None
    if not font.scalable or "lastresort" in font.family_name.lower().replace(" ", ""):
        return None
    letters = {letter for letter in wanted if font.get_char_index(ord(letter))}
    return _Face(path, font.family_name, Path(path).suffix.lower() == ".ttf", letters)
