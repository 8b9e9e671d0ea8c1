"""`lonehand dungeon`: roll a layout, and show it or print it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli.output import JsonFlag, print_json, printable, progress_bar
from lonehand.cli.setup_flags import ContentFlag, read_content, warband_option
from lonehand.engine.errors import BadInput
from lonehand.engine.luck import fresh_seed
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup

if TYPE_CHECKING:
    from lonehand.games.sodam.dungeon.layout import Layout

app = typer.Typer()

VTT_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")  # one format


@app.command()
def dungeon(
    tiles: Annotated[int | None, typer.Option(metavar="N", help="Large tiles, 1 to 200.")] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="A game on this seed has the same layout.")
    ] = None,
    scenario: Annotated[str, typer.Option(metavar="ID", help="The scenario.")] = "clear",
    content: ContentFlag = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.svg|.pdf|.dd2vtt", help="Write it to a file.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The PDF's paper.")] = "a4",
    warband: Annotated[
        str | None, typer.Option(metavar="FILE|CODE", help="The band on the PDF's roster.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Roll a dungeon. Export it as SVG, as a PDF to print, or for a virtual tabletop."""
    from lonehand.games.sodam.content import content_of, resolve_content
    from lonehand.games.sodam.dungeon.laying import lay_out
    from lonehand.games.sodam.dungeon.sizes import overruling, size_text, tiles_laid
    from lonehand.games.sodam.warband import read_warband

    if out is not None and out.suffix.lower() not in (".svg", ".pdf", *VTT_SUFFIXES):
        raise BadInput(f"--out takes a file that ends in .dd2vtt, .svg or .pdf, not {out.name!r}.")
    if paper.lower() not in ("a4", "letter"):
        raise BadInput(f"--paper takes a4 or letter, not {paper[:40]!r}.")
    options = {"tiles": tiles, "content": resolve_content(read_content(content))}
    seed = fresh_seed() if seed is None else seed
    setup = Setup("sodam", scenario or "clear", seed=seed, options=options)
    layout, events = lay_out(setup)
    tables = content_of(setup)
    band = read_warband(None if warband is None else warband_option(warband), tables)
    played = tables.scenarios[setup.scenario]
    title = f"{played.name}: {size_text(tiles_laid(played, tiles))}, seed {seed}"
    if note := overruling(played, tiles):
        typer.echo(printable(note), err=True)

    if out is not None and out.suffix.lower() == ".pdf":
        with progress_bar(None, "Drawing pages") as show:
            from lonehand.games.sodam.dungeon.pdf import printed, roster_fonts

            out.write_bytes(printed(layout, played, tables, band, title, paper.lower(), show))
        for text in roster_fonts(played, tables, band, title).unprintable:
            warning = f"Warning: no installed font can print “{text}”, so the PDF shows boxes."
            typer.echo(printable(warning), err=True)
    elif out is not None and out.suffix.lower() in VTT_SUFFIXES:
        from lonehand.games.sodam.dungeon.vtt import universal_vtt

        out.write_bytes(universal_vtt(layout))
    elif out is not None:
        from lonehand.games.sodam.dungeon.svg import picture

        out.write_text(picture(layout, title, cards=True) + "\n", encoding="utf-8")

    log = [event.text() for event in events]
    if as_json:
        print_json({"seed": seed, "scenario": played.id, **_layout_json(layout), "log": log})
    elif out is not None:
        print(printable(f"{title}. Written to {out}."))
    else:
        print(printable("\n".join([title, "", *_drawing(layout), "", *log])))


def _layout_json(layout: "Layout") -> Json:
    tiles = [
        {
            "size": tile.size,
            "x": tile.x,
            "y": tile.y,
            "width": tile.width,
            "height": tile.height,
            "has_card": tile.has_card,
            "label": tile.label,
            "design": tile.design,
            "turns": tile.turns,
            "rows": tile.rows,
        }
        for tile in layout.tiles
    ]
    return {"tiles": tiles, "exits": layout.exits, "goal": layout.goal}


def _drawing(layout: "Layout") -> list[str]:
    """Two characters to the square, with S on the start and X on the goal."""
    squares = {
        square: mark.ljust(2, "#" if mark == "#" else " ")
        for square, mark in layout.terrain().items()
    }
    start = layout.tiles[0].open_squares()
    squares |= {start[len(start) // 2]: "S "} | dict.fromkeys(layout.goal, "X ")
    for tile in layout.tiles[1:]:
        if tile.size == "large":
            squares[tile.x, tile.y] = tile.label.rpartition(" ")[2][-2:].ljust(2)
    _, _, width, height = layout.bounds
    rows = ("".join(squares.get((x, y), "  ") for x in range(width)) for y in range(height))
    return [row.rstrip() for row in rows]
