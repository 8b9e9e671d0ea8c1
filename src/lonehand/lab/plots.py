"""The report's plots, drawn by Matplotlib as SVG. Text becomes outlines, so no font is needed."""

import threading
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from io import StringIO
from itertools import accumulate, cycle
from typing import NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from lonehand.engine.questions import Json
from lonehand.lab import verdict

# Okabe and Ito's colours, which colour-blind readers can tell apart. Lines differ in dashes too.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
GRID = "#e4e0d8"
DASHES = ("-", "--", "-.", ":")
MOST_RATES = 40
MOST_CAUSES = 8
WIDTH = 5.2  # inches: legible on a phone, and two abreast on a desktop

_drawing = threading.Lock()  # Matplotlib's settings are global


class Plot(NamedTuple):
    title: str
    caption: str
    svg: str


def plots(result: Json) -> list[Plot]:
    rows, target = verdict.rows(result), result.get("target")
    measured = [row for row in rows if row["win_rate"] is not None]
    if not measured:
        return []
    # Of a tuning, only the set-ups that were confirmed are worth a closer look.
    closer = 1 + ("base" in result) if result["kind"] == "tune" else len(COLOURS)
    rated, few = measured[:MOST_RATES], measured[:closer]

    def among(shown: Sequence[Json]) -> str:
        return (
            f" Drawn: {len(shown)} of {len(measured)} set-ups."
            if len(shown) < len(measured)
            else ""
        )

    drawn = [
        Plot(
            "Win rate",
            "Each dot is a win rate, and its bar the 95% interval." + among(rated),
            _svg(0.8 + 0.46 * len(rated), lambda axes: _win_rates(axes, rated, target)),
        ),
        Plot(
            "Game length",
            "The share of games that were over by the end of each round." + among(few),
            _svg(2.5 + 0.2 * len(few), lambda axes: _lengths(axes, few)),
        ),
    ]
    for key, title, caption in (
        ("defeats", "Causes of defeat", "The share of all games that were lost in each way."),
        ("rule_uses", "House rules in use", "How many times a game each rule was used."),
    ):
        if names := _commonest(few, key):
            drawn.append(Plot(title, caption + among(few), _bars(few, key, names)))
    return drawn


def _svg(height: float, draw: Callable[[Axes], None]) -> str:
    text = StringIO()
    with (
        _drawing,
        warnings.catch_warnings(),
        rc_context({"font.size": 10, "text.parse_math": False, "svg.hashsalt": "lonehand"}),
    ):
        warnings.filterwarnings("ignore", "Glyph")  # the tables have every name in full
        figure = Figure((WIDTH, height), layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.tick_params(axis="y", length=0)
        axes.grid(axis="x", color=GRID)
        axes.set_axisbelow(True)
        draw(axes)
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()


def _label(axes: Axes, text: str, y: float) -> None:
    """Names stand above their marks, which leaves the plot its full width."""
    place = axes.get_yaxis_transform()
    axes.text(0.005, y, _short(text), transform=place, va="bottom", in_layout=False)


def _short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:24]}…{text[-35:]}"


def _legend(axes: Axes, rows: Sequence[Json]) -> None:
    if len(rows) > 1:
        marks, _ = axes.get_legend_handles_labels()
        names = [_short(row["label"]) for row in rows]
        axes.figure.legend(marks, names, loc="outside lower left", frameon=False)


def _win_rates(axes: Axes, rows: Sequence[Json], target: float | None) -> None:
    for y, row in enumerate(rows):
        colour = COLOURS[y] if len(rows) <= len(COLOURS) else COLOURS[0]
        axes.axhline(y, color=GRID, linewidth=0.8, zorder=0)
        axes.plot(row["ci95"], [y, y], color=colour, linewidth=3, alpha=0.55, clip_on=False)
        axes.plot(row["win_rate"], y, "o", color=colour, clip_on=False)
        _label(axes, f"{row['label']}: {row['win_rate']:.1%}", y - 0.14)
    if target is not None:
        axes.axvline(target, color="#555555", linestyle=":")
    axes.set(xlim=(0, 1), ylim=(len(rows) - 0.6, -0.7), yticks=[])
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def _lengths(axes: Axes, rows: Sequence[Json]) -> None:
    rounds = range(max(int(length) for row in rows for length in row["rounds"]) + 1)
    for row, colour, dashes in zip(rows, COLOURS, cycle(DASHES)):
        ended = list(accumulate(row["rounds"].get(str(length), 0) for length in rounds))
        shares = [count / ended[-1] for count in ended]
        axes.plot(rounds, shares, color=colour, linestyle=dashes, label="row")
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


def _bars(rows: Sequence[Json], key: str, names: Sequence[str]) -> str:
    group = len(rows) + 1.6

    def draw(axes: Axes) -> None:
        for place, (row, colour) in enumerate(zip(rows, COLOURS, strict=False)):
            sizes = [row[key].get(name, 0) / (row["games"] - row["errors"]) for name in names]
            heights = [group * index + place for index in range(len(names))]
            bars = axes.barh(heights, sizes, 0.85, color=colour, label="row")
            spelling = "{:.1%}" if key == "defeats" else "{:.2f}"
            axes.bar_label(bars, fmt=spelling, padding=3, fontsize=9)
        for index, name in enumerate(names):
            _label(axes, name, group * index - 0.55)
        axes.set(ylim=(group * len(names) - 1.9, -1.7), yticks=[])
        axes.margins(x=0.16)
        if key == "defeats":
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        _legend(axes, rows)

    return _svg(0.5 + 0.19 * group * len(names) + 0.22 * len(rows), draw)
