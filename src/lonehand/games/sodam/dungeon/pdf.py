"""A layout to print at true size, with its encounter cards and a roster."""

import io
import math
import textwrap
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple
from unicodedata import east_asian_width

import matplotlib
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Patch, PathPatch, Rectangle
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox

from lonehand.engine.errors import unknown
from lonehand.games.sodam.content.records import Card, Content, Profile, Scenario
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES, rule_name
from lonehand.games.sodam.dungeon.artwork import (
    INK,
    LETTERING,
    Label,
    Polygon,
    labels,
    layers,
    paints,
)
from lonehand.games.sodam.dungeon.fonts import Fonts, fonts_for
from lonehand.games.sodam.dungeon.layout import Box, Layout
from lonehand.games.sodam.dungeon.patches import POINTS, patches
from lonehand.games.sodam.warband import Warband

PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}  # in inches
MUTED = "#5a5142"

# Whole squares to a sheet. Eight across would leave less margin than most printers need.
_ACROSS, _DOWN = 7, 9
_CARD_WIDTH, _CARD_HEIGHT = 2.4, 3.2
_CARDS_A_SHEET = 9
_MARGIN = 0.7
_SPARING_INK = {"rock": "#8f8a82", "masonry-1": "#bdb8b0", "masonry-2": "#b0aba3"}


class Window:
    """A part of a page, in units that run right and down. Matplotlib's axes cost far more."""

    def __init__(self, figure: Figure, place: Sequence[float], shows: Sequence[float]) -> None:
        left, top, width, height = place
        self._figure = figure
        self._transform = (
            Affine2D()
            .translate(-shows[0], -shows[1])
            .scale(width / shows[2], -height / shows[3])
            .translate(left, figure.get_figheight() - top)
        ) + figure.dpi_scale_trans
        self._clip = TransformedBbox(Bbox.from_bounds(*shows), self._transform)

    def add_patch(self, patch: Patch, clipped: bool = False) -> None:
        patch.set_transform(self._transform)
        self._figure.add_artist(patch)
        if clipped:
            patch.set_clip_box(self._clip)

    def text(self, x: float, y: float, text: str, **style: Any) -> None:
        self._figure.text(x, y, text, transform=self._transform, **style)


class Sheet:
    """A page on which one unit is one inch, from the top left corner."""

    def __init__(self, paper: str, heading: str) -> None:
        self.width, self.height = PAPERS[paper]
        self.figure = Figure(figsize=PAPERS[paper])
        self.page = self.window((0, 0, self.width, self.height), (0, 0, self.width, self.height))
        self.write(_MARGIN, 0.62, heading, 14, bold=True)

    def window(self, place: Sequence[float], shows: Sequence[float]) -> Window:
        """A part of the page, in inches, that shows a part of the map, in squares."""
        return Window(self.figure, place, shows)

    def write(
        self, x: float, y: float, text: str, size: float, bold: bool = False, colour: str = INK
    ) -> None:
        self.page.text(x, y, text, size=size, weight="bold" if bold else "normal", color=colour)

    def paragraph(
        self, x: float, y: float, width: float, text: str, size: float, bold: bool = False
    ) -> float:
        """Write wrapped text, and return where the next line would go."""
        wide = any(east_asian_width(letter) in "WF" for letter in text)
        letters = int(width * POINTS / (size * (1 if wide else 0.66 if bold else 0.57)))
        for line in textwrap.wrap(text, letters):
            self.write(x, y, line, size, bold)
            y += size * 1.35 / POINTS
        return y

    def frame(self, x: float, y: float, width: float, height: float) -> None:
        self.page.add_patch(Rectangle((x, y), width, height, fill=False, ec=MUTED, lw=0.5))


class Piece(NamedTuple):
    """The part of the map on one sheet, named by its row and column among the sheets."""

    name: str
    box: Box


def printed(
    layout: Layout,
    scenario: Scenario,
    content: Content,
    band: Warband,
    title: str,
    paper: str = "a4",
    progress: Callable[[int, int], None] | None = None,
) -> bytes:
    """An overview, the map in pieces, the encounter cards and the roster.

    `progress` is told how many pages are drawn, and of how many.
    """
    if paper not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    pieces = map_pieces(layout)
    deck = [content.cards[card] for card in _deck(scenario, content, len(layout.rooms))]
    fonts = roster_fonts(scenario, content, band, title)
    # A player's dollar signs are not mathematics, and TrueType keeps the text searchable.
    settings: Any = {"text.parse_math": False, "font.family": fonts.families}
    settings["pdf.fonttype"] = 42 if fonts.all_truetype else 3
    file = io.BytesIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()  # the player's own settings could crop the pages
        matplotlib.rcParams.update(settings)
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the roster says so
        roster = list(_roster(band, deck, content, paper, fonts))
        total = 1 + len(pieces) + math.ceil(len(deck) / _CARDS_A_SHEET) + len(roster)
        sheets = chain(
            _overview(layout, pieces, scenario, title, paper),
            _map_sheets(layout, pieces, title, paper),
            _card_sheets(deck, content, paper),
            roster,
        )
        with PdfPages(file, metadata={"Title": title, "CreationDate": None}) as pages:
            for number, sheet in enumerate(sheets, 1):
                pages.savefig(sheet.figure)
                if progress:
                    progress(number, total)
    return file.getvalue()


def roster_fonts(scenario: Scenario, content: Content, band: Warband, title: str) -> Fonts:
    """The fonts for every word of the player's that the pages can hold."""
    cards = [content.cards[card] for card in (*scenario.pile, *scenario.deck)]
    enemies = [content.profiles[figure.profile] for card in cards for figure in card.figures]
    upgrades = [content.upgrades[upgrade] for upgrade in band.upgrades]
    return fonts_for(
        [
            *(title, scenario.description, band.name),
            *(text for member in band.members for text in (member.name, *member.rule_names())),
            *(card.name for card in cards),
            *(text for enemy in enemies for text in (enemy.name, enemy.lethal)),
            *(text for upgrade in upgrades for text in (upgrade.name, upgrade.description)),
        ]
    )


def map_pieces(layout: Layout) -> list[Piece]:
    """The sheets that have some tile on them."""
    cells = {(y // _DOWN, x // _ACROSS) for x, y in layout.terrain()}
    return [
        Piece(f"{row + 1}-{column + 1}", (column * _ACROSS, row * _DOWN, _ACROSS, _DOWN))
        for row, column in sorted(cells)
    ]


def _deck(scenario: Scenario, content: Content, rooms: int) -> list[str]:
    deck = [*scenario.pile, *scenario.deck]
    while len(deck) < rooms:
        deck += [card for card in scenario.deck if not content.cards[card].unique]
    return deck


def _paint(window: Window, layout: Layout, art: dict[str, list[Polygon]], inch: float) -> None:
    """Paint the ground at `inch` inches to the square."""
    sparing = {
        layer: paint._replace(fill=_SPARING_INK.get(layer, paint.fill))
        for layer, paint in paints(layout).items()
    }
    for patch in patches(art, sparing, inch):
        window.add_patch(patch, clipped=True)


def _letter(window: Window, lettering: Iterable[Label], inch: float) -> None:
    """A tile has a dozen numbers on its rim, so those go in as two shapes and not as texts."""
    rim = []
    for label in lettering:
        if label.kind == "number":
            move = Affine2D().translate(label.x, label.y)
            rim.append([move.transform_path(path) for path in _outlines(label.text)])
            continue
        size, colour, backing = LETTERING[label.kind]
        box = (
            None
            if backing == "none"
            else {"fc": backing, "ec": "none", "boxstyle": "round,pad=0.15"}
        )
        style = {"size": size * inch * POINTS * 0.8, "color": colour, "bbox": box}
        window.text(label.x, label.y, label.text, ha="center", va="center", **style)
    _, colour, backing = LETTERING["number"]
    for fill, paths in zip((backing, colour), zip(*rim, strict=True), strict=False):
        window.add_patch(PathPatch(Path.make_compound_path(*paths), fc=fill, ec="none"))


@cache
def _outlines(number: str) -> tuple[Path, Path]:
    """A rim number's backing and its letters, in squares, about the origin."""
    size = LETTERING["number"][0] * 0.55
    letters = TextPath((0, 0), number, size, FontProperties(family="DejaVu Serif"))
    ink = letters.get_extents()
    centred = Affine2D().translate(-(ink.x0 + ink.x1) / 2, -(ink.y0 + ink.y1) / 2).scale(1, -1)
    backing = Affine2D().translate(-0.5, -0.5).scale(ink.width + size / 2, size * 1.25)
    return backing.transform_path(Path.unit_rectangle()), centred.transform_path(letters)


def _overview(
    layout: Layout, pieces: list[Piece], scenario: Scenario, title: str, paper: str
) -> Iterator[Sheet]:
    sheet = Sheet(paper, title)
    width = sheet.width - 2 * _MARGIN
    advice = (
        f"Print at actual size, not “fit to page”: each square is then one inch. Trim the "
        f"{len(pieces)} map sheets to their frames and lay them out as numbered here."
    )
    top = sheet.paragraph(_MARGIN, 0.95, width, scenario.description, 10)
    top = sheet.paragraph(_MARGIN, top + 0.05, width, advice, 9) + 0.1
    _, _, across, down = layout.bounds
    across, down = math.ceil(across / _ACROSS) * _ACROSS, math.ceil(down / _DOWN) * _DOWN
    inch = min(width / across, (sheet.height - top - _MARGIN) / down)
    place = ((sheet.width - across * inch) / 2, top, across * inch, down * inch)
    window = sheet.window(place, (0, 0, across, down))
    _paint(window, layout, layers(layout, cards=True), inch)
    _letter(window, (label for label in labels(layout) if label.kind != "number"), inch)
    for name, (x, y, _, _) in pieces:
        window.add_patch(Rectangle((x, y), _ACROSS, _DOWN, fill=False, ec="#1650b5"))
        box = {"fc": "#1650b5", "ec": "none", "pad": 1.5}
        window.text(x + 0.2, y + 0.25, name, size=min(8, inch * 90), color="w", va="top", bbox=box)
    yield sheet


def _map_sheets(layout: Layout, pieces: list[Piece], title: str, paper: str) -> Iterator[Sheet]:
    # Each sheet gets only the polygons near it, or every page would hold the whole dungeon.
    near: dict[tuple[int, int], dict[str, list[Polygon]]] = {}
    for layer, polygons in layers(layout).items():
        for polygon in polygons:
            xs, ys = zip(*polygon, strict=True)
            for column in range(int(min(xs) - 0.1) // _ACROSS, int(max(xs) + 0.1) // _ACROSS + 1):
                for row in range(int(min(ys) - 0.1) // _DOWN, int(max(ys) + 0.1) // _DOWN + 1):
                    art = near.setdefault((column * _ACROSS, row * _DOWN), {})
                    art.setdefault(layer, []).append(polygon)
    lettering: dict[tuple[int, int], list[Label]] = {}
    for label in labels(layout):
        corner = int(label.x // _ACROSS) * _ACROSS, int(label.y // _DOWN) * _DOWN
        lettering.setdefault(corner, []).append(label)
    for name, box in pieces:
        sheet = Sheet(paper, f"Sheet {name}")
        place = ((sheet.width - _ACROSS) / 2, 1.0, _ACROSS, _DOWN)
        window = sheet.window(place, box)
        _paint(window, layout, near[box[:2]], 1)
        _letter(window, lettering.get(box[:2], ()), 1)
        sheet.frame(*place)
        sheet.write(place[0], _DOWN + 1.3, f"{title}. One square is one inch.", 8, colour=MUTED)
        yield sheet


def _card_sheets(deck: list[Card], content: Content, paper: str) -> Iterator[Sheet]:
    for first in range(0, len(deck), _CARDS_A_SHEET):
        sheet = Sheet(paper, "Encounter cards")
        for place, card in enumerate(deck[first : first + _CARDS_A_SHEET]):
            x = (sheet.width - 3 * _CARD_WIDTH) / 2 + place % 3 * _CARD_WIDTH
            _card(sheet, x, 0.85 + place // 3 * _CARD_HEIGHT, card, content)
        yield sheet


def _card(sheet: Sheet, x: float, y: float, card: Card, content: Content) -> None:
    sheet.frame(x, y, _CARD_WIDTH, _CARD_HEIGHT)
    sheet.page.add_patch(Rectangle((x + 0.12, y + 0.12), _CARD_WIDTH - 0.24, 0.07, fc="#6e2a22"))
    left, width = x + 0.15, _CARD_WIDTH - 0.3
    line = sheet.paragraph(left, y + 0.45, width, card.name, 11, bold=True)
    groups = Counter(card.figures)
    size = 8 if len(groups) < 3 else 18 / len(groups)
    for (profile_id, reaction), count in groups.items():
        profile = content.profiles[profile_id]
        line = sheet.paragraph(
            left, line + size / 80, width, f"{count} × {profile.name}", size, True
        )
        line = sheet.paragraph(left, line, width, _numbers(profile), size)
        line = sheet.paragraph(
            left, line, width, content.reactions[reaction].description, size * 0.9
        )
    if card.draw:
        sheet.paragraph(left, line + 0.1, width, f"Draw {card.draw} of the undealt cards.", 8)
    elif not groups:
        sheet.paragraph(left, line + 0.1, width, "Nothing stirs.", 8)
    if groups:
        cost = sum(content.profiles[figure.profile].points for figure in card.figures)
        sheet.write(left, y + _CARD_HEIGHT - 0.15, f"{cost} points", 7, colour=MUTED)


def _numbers(profile: Profile, rules: Sequence[str] = ()) -> str:
    named = rules or [rule_name(rule, profile.lethal) for rule in profile.rules]
    return f"Q{profile.quality}+  C{profile.combat}  {', '.join(named)}"


def _roster(
    band: Warband, deck: list[Card], content: Content, paper: str, fonts: Fonts
) -> Iterator[Sheet]:
    enemies = dict.fromkeys(content.profiles[f.profile] for card in deck for f in card.figures)
    rules = {
        rule for profile in (*enemies, *(m.profile for m in band.members)) for rule in profile.rules
    }
    upgrades = [content.upgrades[upgrade] for upgrade in band.upgrades]
    sections = {
        f"{band.name}: {band.points} points": [
            (m.name, f"{m.profile.points} points  {_numbers(m.profile, m.rule_names())}")
            for m in band.members
        ],
        "Warband upgrades": [(upgrade.name, upgrade.description) for upgrade in upgrades],
        "The enemy": [
            (enemy.name, f"{enemy.points} points  {_numbers(enemy)}") for enemy in enemies
        ],
        "Special rules": [(rule_name(rule), SPECIAL_RULES[rule].summary) for rule in sorted(rules)],
        "Letters printed as boxes": [
            (text, "No font on this computer has them. Install one that does, and print again.")
            for text in fonts.unprintable
        ],
    }
    sheet, line = Sheet(paper, "Roster"), 0.8
    for heading, rows in sections.items():
        for number, (name, text) in enumerate(rows):
            if line > sheet.height - 1.4:
                yield sheet
                sheet, line = Sheet(paper, "Roster, continued"), 1.0
            width = sheet.width - 2 * _MARGIN
            if number == 0:
                line = sheet.paragraph(_MARGIN, line + 0.25, width, heading, 11, bold=True) + 0.05
            ends = (
                sheet.paragraph(_MARGIN, line, 1.7, name, 9, bold=True),
                sheet.paragraph(_MARGIN + 1.8, line, width - 1.8, text, 9),
            )
            line = max(ends) + 0.07
    yield sheet
