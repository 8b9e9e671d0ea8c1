"""The report's plots, drawn by Matplotlib. An SVG's text is outlines, so it needs no font."""

import threading
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import accumulate, cycle
from textwrap import wrap
from typing import NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from lonehand.engine.questions import Json
from lonehand.lab import tables, verdict
from lonehand.lab.table_pictures import LINE, MARGIN, MUTED, Picture
from lonehand.lab.tables import Cell, Table

# Okabe and Ito's colours, which colour-blind readers can tell apart. Lines differ in dashes too.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
GRID = "#e4e0d8"
DASHES = ("-", "--", "-.", ":")
MOST_RATES = 40
MOST_CAUSES = 8
WIDTH = 5.2  # inches: legible on a phone, and two abreast on a desktop
TITLE_HEIGHT, FOOTER_LINE = 0.3, 0.115  # inches
FOOTER_LETTERS = 96

_drawing = threading.Lock()  # Matplotlib's settings are global


class Plot(NamedTuple):
    title: str
    caption: str
    svg: str


class Chart(NamedTuple):
    """A plot before it is drawn, with its figures as a table."""

    name: str
    title: str
    caption: str
    height: float
    draw: Callable[[Axes], None]
    data: Table

    def picture(self, suffix: str, footer: Sequence[str] = ()) -> bytes:
        """With a footer it is to stand alone, and so has its title too."""
        lines = [
            line for text in footer for line in wrap(text, FOOTER_LETTERS, break_on_hyphens=False)
        ]
        heights = [self.height + TITLE_HEIGHT, FOOTER_LINE * (len(lines) + 1)]
        with _figure(WIDTH, sum(heights) if lines else self.height) as figure:
            figure.set_layout_engine("constrained")
            if lines:
                grid = figure.add_gridspec(2, height_ratios=heights)
                top, foot = figure.add_subfigure(grid[0]), figure.add_subfigure(grid[1])
                foot.text(0.015, 0.5, "\n".join(lines), size=6.5, color=MUTED, va="center")
                axes = top.subplots()
                axes.set_title(self.title, loc="left")
            else:
                axes = figure.subplots()
            axes.spines[["top", "right", "left"]].set_visible(False)
            axes.tick_params(axis="y", length=0)
            axes.grid(axis="x", color=GRID)
            axes.set_axisbelow(True)
            self.draw(axes)
            return _saved(figure, suffix)

    def svg(self) -> str:
        return self.picture("svg").decode()


def plots(result: Json) -> list[Plot]:
    return [Plot(chart.title, chart.caption, chart.svg()) for chart in charts(result)]


def charts(result: Json) -> list[Chart]:
    rows, target = verdict.rows(result), result.get("target")
    measured = [row for row in rows if row["win_rate"] is not None]
    if not measured:
        return []
    if verdict.in_rows(result):
        caption = f"Each dot is the change in win rate with {result['change']}"
        return _difference_chart("Difference", caption, result["rows"], tables.differences(result))
    # Of a tuning, only the set-ups that were confirmed are worth a closer look.
    closer = 1 + ("base" in result) if result["kind"] == "tune" else len(COLOURS)
    rated, few = measured[:MOST_RATES], measured[:closer]
    rates = _chart(
        "Win rate",
        "Each dot is a win rate, and its bar the 95% interval." + _among(rated, measured),
        0.8 + 0.46 * len(rated),
        lambda axes: _win_rates(axes, rated, target),
        tables.win_rates(result),
    )
    if result["kind"] == "deck":
        caption = "Each dot is the change in win rate when the first hand holds the card"
        cards = _difference_chart("First hand", caption, result["cards"], tables.cards(result))
        return [rates, *cards]
    ended = [_ended(row, few) for row in few]
    by_round = {str(n): [shares[n] for shares in ended] for n in range(1, len(ended[0]))}
    caption = "The share of games that were over by the end of each round." + _among(few, measured)
    data = _data("Game length", "Round", caption, few, by_round, "{:.1%}")
    height = 2.5 + 0.2 * len(few)
    drawn = [rates, _chart(data.title, caption, height, lambda a: _lengths(a, few, ended), data)]
    for key, title, caption in (
        ("defeats", "Causes of defeat", "The share of all games that were lost in each way."),
        ("rule_uses", "House rules in use", "How many times a game each rule was used."),
    ):
        if names := _commonest(few, key):
            drawn.append(_bars(title, caption + _among(few, measured), few, key, names))
    return drawn


def table_png(picture: Picture) -> bytes:
    with _figure(picture.width / 72, picture.height / 72) as figure:
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, picture.width), ylim=(picture.height, 0))
        axes.set_axis_off()
        axes.hlines(picture.rules, MARGIN, picture.width - MARGIN, color=LINE, linewidth=1)
        for x, y, text, size, colour, is_figure in picture.texts:
            axes.text(x, y, text, size=size, color=colour, ha="right" if is_figure else "left")
        return _saved(figure, "png", dpi=144)


@contextmanager
def _figure(width: float, height: float) -> Iterator[Figure]:
    with (
        _drawing,
        warnings.catch_warnings(),
        rc_context({"font.size": 10, "text.parse_math": False, "svg.hashsalt": "lonehand"}),
    ):
        warnings.filterwarnings("ignore", "Glyph")  # the tables have every name in full
        yield Figure((width, height))


def _saved(figure: Figure, suffix: str, dpi: int = 200) -> bytes:
    file = BytesIO()
    unsigned = {"Date": None, "Creator": None} if suffix == "svg" else {"Software": None}
    figure.savefig(file, format=suffix, dpi=dpi, metadata=unsigned)
    return file.getvalue()


def _chart(
    title: str, caption: str, height: float, draw: Callable[[Axes], None], data: Table
) -> Chart:
    return Chart(f"plot-{title.lower().replace(' ', '-')}", title, caption, height, draw, data)


def _data(
    title: str,
    heading: str,
    note: str,
    rows: Sequence[Json],
    values: dict[str, list[float]],
    spelling: str,
) -> Table:
    body = [
        [Cell(name), *(Cell(spelling.format(v)) for v in line)] for name, line in values.items()
    ]
    return Table("", title, [heading, *(row["name"] for row in rows)], body, note)


def _among(shown: Sequence[Json], every: Sequence[Json]) -> str:
    return f" Drawn: {len(shown)} of {len(every)}." if len(shown) < len(every) else ""


def _difference_chart(title: str, caption: str, rows: Sequence[Json], data: Table) -> list[Chart]:
    known = [row for row in rows if row["difference"] is not None]
    shown = known[:MOST_RATES]

    def draw(axes: Axes) -> None:
        colours = {"easier": COLOURS[0], "harder": COLOURS[1]}
        for y, row in enumerate(shown):
            label = f"{_short(row['name'])}: {verdict.points(row['difference'])}"
            colour = colours.get(verdict.reading(row), "#777777")
            _dot(
                axes, y, 100 * row["difference"], [100 * end for end in row["ci95"]], colour, label
            )
        axes.axvline(0, color="#555555", linewidth=0.8)
        axes.set(ylim=(len(shown) - 0.6, -0.7), yticks=[], xlabel="Points of win rate")

    caption += ", and its bar the 95% interval. Grey ones may be chance." + _among(shown, known)
    return [_chart(title, caption, 1 + 0.46 * len(shown), draw, data)] if shown else []


def _dot(axes: Axes, y: int, x: float, interval: list[float], colour: str, label: str) -> None:
    axes.axhline(y, color=GRID, linewidth=0.8, zorder=0)
    axes.plot(interval, [y, y], color=colour, linewidth=3, alpha=0.55, clip_on=False)
    axes.plot(x, y, "o", color=colour, clip_on=False)
    _label(axes, label, y - 0.14)


def _label(axes: Axes, text: str, y: float) -> None:
    """Names stand above their marks, which leaves the plot its full width."""
    place = axes.get_yaxis_transform()
    axes.text(0.005, y, text, transform=place, va="bottom", in_layout=False)


def _short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:24]}…{text[-35:]}"


def _legend(axes: Axes, rows: Sequence[Json]) -> None:
    if len(rows) > 1:
        marks, _ = axes.get_legend_handles_labels()
        names = [_short(row["name"]) for row in rows]
        axes.figure.legend(marks, names, loc="outside lower left", frameon=False)


def _win_rates(axes: Axes, rows: Sequence[Json], target: float | None) -> None:
    for y, row in enumerate(rows):
        colour = COLOURS[y] if len(rows) <= len(COLOURS) else COLOURS[0]
        label = f"{_short(row['name'])}: {row['win_rate']:.1%}"
        _dot(axes, y, row["win_rate"], row["ci95"], colour, label)
    if target is not None:
        axes.axvline(target, color="#555555", linestyle=":")
    axes.set(xlim=(0, 1), ylim=(len(rows) - 0.6, -0.7), yticks=[])
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _ended(row: Json, rows: Sequence[Json]) -> list[float]:
    """By round, as far as the longest game of any row."""
    rounds = range(max(int(length) for each in rows for length in each["rounds"]) + 1)
    ended = list(accumulate(row["rounds"].get(str(length), 0) for length in rounds))
    return [count / ended[-1] for count in ended]


def _lengths(axes: Axes, rows: Sequence[Json], ended: Sequence[list[float]]) -> None:
    for shares, colour, dashes in zip(ended, COLOURS, cycle(DASHES)):
        axes.plot(shares, color=colour, linestyle=dashes, label="row")
    axes.set(xlabel="Round", xlim=(0, None), ylim=(0, 1.02))
    axes.grid(axis="y", color=GRID)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _legend(axes, rows)


def _commonest(rows: Sequence[Json], key: str) -> list[str]:
    counts: Counter[str] = Counter()
    for row in rows:
        counts.update(row[key])
    return [name for name, count in counts.most_common(MOST_CAUSES) if count]


def _bars(title: str, caption: str, rows: Sequence[Json], key: str, keys: Sequence[str]) -> Chart:
    group = len(rows) + 1.6
    spelling = "{:.1%}" if key == "defeats" else "{:.2f}"
    titles = {rule: name for row in rows for rule, name in tables.rule_titles(row).items()}
    sizes = {
        titles.get(name, name): [r[key].get(name, 0) / (r["games"] - r["errors"]) for r in rows]
        for name in keys
    }

    def draw(axes: Axes) -> None:
        for place, colour in enumerate(COLOURS[: len(rows)]):
            heights = [group * index + place for index in range(len(sizes))]
            widths = [line[place] for line in sizes.values()]
            bars = axes.barh(heights, widths, 0.85, color=colour, label="row")
            axes.bar_label(bars, fmt=spelling, padding=3, fontsize=9)
        for index, name in enumerate(sizes):
            _label(axes, _short(name), group * index - 0.55)
        axes.set(ylim=(group * len(sizes) - 1.9, -1.7), yticks=[])
        axes.margins(x=0.16)
        if key == "defeats":
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        _legend(axes, rows)

    height = 0.5 + 0.19 * group * len(sizes) + 0.22 * len(rows)
    return _chart(title, caption, height, draw, _data(title, "", caption, rows, sizes, spelling))
