"""`lonehand warband`: price a band, and write it for the Online Warband Calculator."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli.output import JsonFlag, can_print, print_json, printable
from lonehand.cli.setup_flags import ContentFlag, warband_option
from lonehand.cli.setup_flags import read_content as read_packs
from lonehand.engine.errors import unknown

if TYPE_CHECKING:
    from lonehand.games.sodam.warband import Warband

app = typer.Typer(
    name="warband", help="Check and export the dungeon's warbands.", no_args_is_help=True
)

BandArgument = Annotated[
    str | None,
    typer.Argument(metavar="FILE|CODE", help="A code, link or file. Default: Drar and Murin."),
]


@app.command()
def check(
    band: BandArgument = None, content: ContentFlag = None, as_json: JsonFlag = False
) -> None:
    """Price a warband, and warn of broken limits and of rules that are not played."""
    read = _read(band, content)
    warnings = read.warnings(new=True)
    members = [
        {
            "name": member.name,
            "quality": member.profile.quality,
            "combat": member.profile.combat,
            "rules": member.rule_names(),
            "points": member.profile.points,
        }
        for member in read.members
    ]
    if as_json:
        totals = {"name": read.name, "points": read.points, "figures": len(members)}
        print_json({**totals, "warnings": warnings, "members": members})
        return
    figures = "1 figure" if len(members) == 1 else f"{len(members)} figures"
    lines = [f"{read.name}: {figures}, {read.points} points"]
    width = max(len(member.name) for member in read.members)
    for member in read.members:
        profile = member.profile
        numbers = f"Q{profile.quality}+ C{profile.combat} {profile.points:4}"
        lines.append(
            f"  {member.name:{width}}  {numbers}  {', '.join(member.rule_names())}".rstrip()
        )
    print(printable("\n".join(lines + [f"Warning: {warning}" for warning in warnings])))


@app.command()
def export(
    band: BandArgument = None,
    form: Annotated[
        str | None,
        typer.Option("--as", metavar="code|link|file|json", help="Default: code, or by --out."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it here.")] = None,
    content: ContentFlag = None,
) -> None:
    """Write a warband as a calculator code, link or .owc.txt file, or as JSON."""
    import json

    from lonehand.games.sodam.warband import codes

    read = _read(band, content)
    forms = {
        "code": codes.write_code(read),
        "link": codes.write_link(read),
        "file": codes.write_file(read, datetime.now()).rstrip(),
        "json": json.dumps(read.to_json(), indent=2),
    }
    if form is None:
        form = "code" if out is None else "json" if out.suffix.lower() == ".json" else "file"
    if form not in forms:
        raise unknown("form", form, forms)
    if read.upgrades and form != "json":
        typer.echo("A code has no place for warband upgrades; --as json keeps them.", err=True)
    if out is None:
        print(forms[form] if can_print(forms[form]) else codes.in_ascii(forms[form]))
    else:
        out.write_text(forms[form] + "\n", encoding="utf-8")


def _read(band: str | None, packs: list[str] | None) -> "Warband":
    from lonehand.games.sodam.content import read_content
    from lonehand.games.sodam.warband import read_warband

    given = None if band is None else warband_option(band)
    return read_warband(given, read_content(read_packs(packs)))
