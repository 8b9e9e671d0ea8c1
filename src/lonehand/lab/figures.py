"""Each table and plot of a result by itself, to publish: as Markdown, SVG or PNG."""

import re
from typing import TYPE_CHECKING

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.hosting import IN_BROWSER
from lonehand.lab import table_pictures, verdict
from lonehand.lab.tables import Table, setting, tables

if TYPE_CHECKING:
    from lonehand.lab.plots import Chart

MEDIA_TYPES = {"md": "text/markdown", "svg": "image/svg+xml", "png": "image/png"}


def figure_names(result: Json) -> list[str]:
    return [each.name for each in tables(result)] + [chart.name for chart in charts(result)]


def figure(result: Json, name: str, suffix: str) -> bytes:
    """Each says what was played, and gives the command that repeats it."""
    table = next((each for each in tables(result) if each.name == name), None)
    footer = [f"{setting(result)} Played by Lonehand's {result['bot']} bot."]
    command = result.get("command", "")
    if table is None:
        chart = next((each for each in charts(result) if each.name == name), None)
        if chart is None:
            raise unknown("table or plot", name, figure_names(result))
        if suffix != "md":
            return chart.picture(suffix, [chart.caption, *footer, command])
        table = chart.data
    if suffix == "md":
        return _paragraphs(_markdown(table), *map(_plain, footer), _fenced(command)).encode()
    picture = table_pictures.lay_out(table, [*footer, command])
    if suffix == "svg":
        return table_pictures.as_svg(picture).encode()
    if IN_BROWSER:
        raise BadInput("Here the page makes each PNG from its SVG.")
    from lonehand.lab.plots import table_png

    return table_png(picture)


def report_markdown(result: Json) -> str:
    sentences = (result["verdict"], *result.get("warnings", ()))
    return _paragraphs(
        f"## {_plain(result.get('title', 'Lonehand lab report'))}",
        *map(_plain, sentences),
        *map(_markdown, tables(result)),
        _plain(f"{setting(result)} {verdict.caveat(result)}"),
        _fenced(result.get("command", "")),
    )


def charts(result: Json) -> "list[Chart]":
    if IN_BROWSER:
        return []
    from lonehand.lab import plots  # Matplotlib takes most of a second to import

    return plots.charts(result)


def _markdown(table: Table) -> str:
    lines = [
        [_plain(column) for column in table.columns],
        ["---", *["---:"] * (len(table.columns) - 1)],
        *([_plain(cell.in_a_line()) for cell in row] for row in table.rows),
    ]
    grid = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return _paragraphs(f"### {_plain(table.title)}", grid, _plain(table.note)).rstrip()


def _plain(text: str) -> str:
    """A player's name stays text: no link, tag, emphasis or new cell."""
    return re.sub(r"[\\`*_\[\]<>|&~$#]", r"\\\g<0>", " ".join(text.split()))


def _fenced(command: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", command)), default=0))
    return f"{fence}sh\n{command}\n{fence}" if command else ""


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"
