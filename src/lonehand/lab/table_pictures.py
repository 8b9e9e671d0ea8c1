"""A table as a picture. The SVG needs no Matplotlib, so a browser can make it too."""

import textwrap
import unicodedata
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from lonehand.lab.tables import Table

INK, MUTED, LINE = "#26221b", "#5f584b", "#ddd5c4"
TITLE, TEXT, SMALL = 18, 14, 11  # sizes in pixels
LEADING = 1.35
EM = 0.62  # the width of a letter, in a wide font
MARGIN, GAP, PADDING = 20, 20, 6
LEAST_WIDTH = 480
NAME_LETTERS, HEADING_LETTERS = 40, 16


class Text(NamedTuple):
    """`y` is its baseline, and `x` its right end if it is a figure."""

    x: float
    y: float
    text: str
    size: int
    colour: str = INK
    figure: bool = False


class Picture(NamedTuple):
    width: float
    height: float
    texts: list[Text]
    rules: list[float]  # the heights of the lines between rows


_Line = tuple[str, int, str]  # text, size and colour


def lay_out(table: Table, footer: list[str]) -> Picture:
    grid = [[_wrapped(name, HEADING_LETTERS, SMALL, MUTED) for name in table.columns]] + [
        [
            _wrapped(cell.text, NAME_LETTERS, TEXT, INK)
            + _wrapped(cell.detail, NAME_LETTERS * TEXT // SMALL, SMALL, MUTED)
            for cell in row
        ]
        for row in table.rows
    ]
    widths = [
        GAP + max((_width(text, size) for cell in column for text, size, _ in cell), default=0)
        for column in zip(*grid, strict=True)
    ]
    widths[0] += max(0, LEAST_WIDTH - sum(widths))
    inner = sum(widths)
    texts: list[Text] = []

    def write(lines: list[_Line], x: float, y: float, figure: bool = False) -> float:
        for text, size, colour in lines:
            texts.append(Text(x, y + size, text, size, colour, figure))
            y += size * LEADING
        return y

    def across(text: str, size: int, colour: str, y: float) -> float:
        return write(_wrapped(text, int(inner / size / EM), size, colour), MARGIN, y) + PADDING

    y, rules = across(table.title, TITLE, INK, MARGIN), []
    for name, *figures in grid:
        ends = [write(name, MARGIN, y + PADDING)]
        for place, lines in enumerate(figures, 2):
            ends.append(write(lines, MARGIN + sum(widths[:place]), y + PADDING, figure=True))
        y = max(ends) + PADDING
        rules.append(y)
    y += PADDING
    for paragraph in filter(None, (table.note, *footer)):
        y = across(paragraph, SMALL, MUTED, y)
    return Picture(inner + 2 * MARGIN, y + MARGIN - PADDING, texts, rules)


def as_svg(picture: Picture) -> str:
    size = {"width": f"{picture.width:.0f}", "height": f"{picture.height:.0f}"}
    font = {"font-family": "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"}
    box = {"viewBox": f"0 0 {size['width']} {size['height']}"}
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", **size, **box, **font})
    SubElement(root, "rect", size, fill="#ffffff")
    for y in picture.rules:
        SubElement(root, "path", d=f"M{MARGIN} {y:.1f}H{picture.width - MARGIN:.1f}", stroke=LINE)
    for x, y, text, points, colour, figure in picture.texts:
        style = {"font-size": str(points), "text-anchor": "end" if figure else "start"}
        SubElement(root, "text", style, x=f"{x:.1f}", y=f"{y:.1f}", fill=colour).text = text
    return tostring(root, encoding="unicode") + "\n"


def _wrapped(text: str, letters: int, size: int, colour: str) -> list[_Line]:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    lines = textwrap.wrap(printable, letters, break_on_hyphens=False)
    return [(line, size, colour) for line in lines]


def _width(text: str, size: int) -> float:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return size * (wide + EM * (len(text) - wide))
