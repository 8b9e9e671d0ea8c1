"""`lonehand deck`: card-game decks."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli.output import JsonFlag, print_json, printable
from lonehand.cli.rule_flags import rule_specs
from lonehand.cli.setup_flags import PluginFlag, RuleFlag, deck_option, is_file, load_plugins
from lonehand.engine.questions import Json

if TYPE_CHECKING:
    from lonehand.games.lotr.decks.reading import Account, LineRead

app = typer.Typer(name="deck", help="Decks for the card game.", no_args_is_help=True)


@app.command()
def check(
    source: Annotated[
        str,
        typer.Argument(metavar="FILE|URL|NAME", help="A deck file, RingsDB address or deck name."),
    ],
    rule: RuleFlag = None,
    fourth_hero: Annotated[
        str | None, typer.Option(metavar="NAME", help="Joins where splash is on.")
    ] = None,
    plugin: PluginFlag = None,
    every_line: Annotated[
        bool, typer.Option("--lines", help="Show how every line was read, cards too.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Read a deck, and say what it holds and what would stand in the way of playing it."""
    from lonehand.games.lotr.decks.report import report
    from lonehand.games.lotr.house_rules import RULEBOOK

    load_plugins(plugin)
    rules = RULEBOOK.resolve(rule_specs("lotr", rule))
    reading, lines, _ = _read(source)
    found = report(reading, rules, fourth_hero)
    if as_json:
        print_json({**found, "lines": [line._asdict() for line in lines]} if every_line else found)
    else:
        _print(found)
        _print_lines(lines, every_line)


def _read(source: str) -> "Account":
    from lonehand import ringsdb
    from lonehand.games.lotr.decks.reading import Account, account_for
    from lonehand.games.lotr.decks.resolve import read_named
    from lonehand.store.limits import read_file

    if ringsdb.is_address(source):
        return account_for(ringsdb.fetch_deck(source))
    if is_file(source):
        return account_for(read_file(Path(source)), Path(source).stem)
    return Account(read_named(deck_option(source)), [])


def _print(found: Json) -> None:
    from lonehand.games.lotr.decks.known_cards import index
    from lonehand.games.lotr.rules.parties import deck_cards

    cards = index().by_code
    typer.secho(found["name"], bold=True)
    print("Heroes:", ", ".join(cards[code].name for code in found["heroes"]) or "none")
    print("Starting threat:", found["starting_threat"])
    print("Cards:", sum(deck_cards(found["cards"]).values()))
    for code in sorted(found["cards"], key=lambda code: (cards[code].type, cards[code].name)):
        print(f"  {found['cards'][code]}x {cards[code].name} ({cards[code].packs[0]})")
    if found["unsupported"]:
        typer.secho(printable(f"Not played: {', '.join(found['unsupported'])}"), fg="red")
    for warning in found["warnings"]:
        typer.secho(printable(f"Warning: {warning}"), fg="yellow")


def _print_lines(lines: "list[LineRead]", every_line: bool) -> None:
    shown = [line for line in lines if every_line or line.role != "card"]
    if shown:
        print("How each line was read:" if every_line else "Lines that were not read as cards:")
    for number, text, role, detail in shown:
        told = f"  →  {detail}" if detail and every_line else ""
        print(printable(f"  {number or '':>4}  {role:9}  {text}{told}"))
