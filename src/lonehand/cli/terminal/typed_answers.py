"""Reads what a player types in the terminal as options of the open question."""

import re
import unicodedata
from collections.abc import Sequence

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import DONE, Json

MOST_SUGGESTIONS = 12
_PLACE = re.compile(
    r"(?:(start|st)[\s,]*|(?:(small(?: tile)?|s)|tile|t)?\s*(\d{1,3})[\s,]+)"
    r"(?:row|r)?\s*(\d{1,2})[\s,]+(?:column|c)?\s*(\d{1,2})"
)


def is_dice(question: Json) -> bool:
    """Whether numbers typed here are faces, rather than places in the list."""
    ids = (option["id"] for option in question["options"])
    return question["chance"] and all(re.fullmatch(r"[1-6](-[1-6])*", id) for id in ids)


def square_of(option: Json) -> tuple[int, int] | None:
    place = re.fullmatch(r"square:(\d+),(\d+)", option["subject"] or "")
    return (int(place[1]), int(place[2])) if place else None


def in_order(question: Json) -> list[Json]:
    """The options as they are numbered: squares last, since they are typed off the map."""
    return sorted(question["options"], key=lambda option: square_of(option) is not None)


def read_answers(question: Json, typed: str) -> list[str]:
    """One option by number, id or a few letters. For a set, several of them close it too."""
    options = in_order(question)
    if any(option["id"] == typed for option in options) and not typed.isdecimal():
        return [typed]
    if is_dice(question):
        faces = "-".join(re.sub(r"[\s,+-]", "", typed))
        if not any(option["id"] == faces for option in options):
            raise BadInput(f"Type the faces that you rolled, like: {_example(options)}")
        return [faces]
    squares = [option for option in options if square_of(option)]
    if squares and (square := _square(squares, typed)):
        return [square]
    parts = re.split(r"[\s,]+" if re.fullmatch(r"[\d\s,]+", typed) else r"\s*,\s*", typed)
    if question["picked"] is None or len(parts) == 1:
        return [_one(options, typed)]
    picks = list(dict.fromkeys(_one(options, part) for part in parts if part))
    return [*(pick for pick in picks if pick != DONE), DONE]


def short_place(option: Json) -> str:
    """A square's option as it is typed: "t2 3 5" for Tile 2, row 3, column 5."""
    place = re.search(r"(Start|Small tile \d+|Tile \d+), row (\d+), column (\d+)", option["label"])
    return f"{short_label(place[1])} {place[2]} {place[3]}" if place else ""


def short_label(tile: str) -> str:
    """A tile's label as the drawn map has it: "st", "t2" or "s1"."""
    return "st" if tile == "Start" else tile[0].lower() + tile.rpartition(" ")[2]


def _square(options: Sequence[Json], typed: str) -> str | None:
    """The square typed by tile, row and column, or by the x and y of its option's id."""
    if place := _PLACE.fullmatch(typed.lower()):
        start, small, number, row, column = place.groups()
        tile = "Start" if start else f"{'Small tile' if small else 'Tile'} {int(number)}"
        name = f"{tile}, row {int(row)}, column {int(column)}"
        there = [option for option in options if option["label"].endswith(name)]
    elif place := re.fullmatch(r"(\d{1,5})[\s,]+(\d{1,5})", typed):
        name = "That square"
        there = [o for o in options if square_of(o) == (int(place[1]), int(place[2]))]
    else:
        return None
    if not there:
        raise BadInput(
            f"{name} is not one of those marked *. "
            f"Type a tile, row and column, like: {short_place(options[0])}"
        )
    return str(there[0]["id"])


def _example(options: Sequence[Json]) -> str:
    return str(options[len(options) // 3]["id"]).replace("-", " ")


def _one(options: Sequence[Json], typed: str) -> str:
    if typed.isdecimal() and len(typed) < 6:
        if not 1 <= int(typed) <= len(options):
            raise BadInput(f"Choose a number from 1 to {len(options)}.")
        return str(options[int(typed) - 1]["id"])
    wanted = _words(typed)
    whole = [o for o in options if wanted in (_words(o["id"]), _words(o["label"]))]
    found = whole or [o for o in options if wanted and _begins(wanted, _words(o["label"]))]
    if not found:
        raise BadInput(f"No option matches {typed[:40]!r}. Type ? for help.")
    if len({(option["label"], option["detail"], option["subject"]) for option in found}) > 1:
        lines = [f"{options.index(o) + 1:>4}  {o['label']}" for o in found[:MOST_SUGGESTIONS]]
        raise BadInput("\n".join([f"{len(found)} options match:", *lines]))
    return str(found[0]["id"])


def _begins(wanted: list[str], words: list[str]) -> bool:
    return all(any(word.startswith(start) for word in words) for start in wanted)


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c)))
