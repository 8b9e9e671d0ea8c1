"""`lonehand workshop`: rules written as data, and their files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli.output import JsonFlag, print_json, printable
from lonehand.cli.rule_flags import read_rule, workshop
from lonehand.cli.setup_flags import GameArgument, is_file
from lonehand.engine.errors import unknown

if TYPE_CHECKING:
    from lonehand.engine.workshop.recipes import Recipe

app = typer.Typer()
commands = typer.Typer(no_args_is_help=True, help="House rules written without Python.")
app.add_typer(commands, name="workshop")

RuleArgument = Annotated[str, typer.Argument(metavar="FILE|NAME", help="A workshop rule.")]


@commands.command("list")
def listing(as_json: JsonFlag = False) -> None:
    """List your rules and our examples."""
    from lonehand.games import NAMES

    rules = [saved for game in NAMES for saved in workshop(game)]
    if as_json:
        print_json([saved.to_json() for saved in rules])
    for saved in () if as_json else rules:
        whose = "example" if saved.is_example else "yours"
        print(printable(f"{saved.recipe.book.game:6}{whose:9}{saved.name}: {saved.recipe.title}"))


@commands.command()
def show(rule: RuleArgument, as_json: JsonFlag = False) -> None:
    """Check a rule, and read it back in English."""
    name, recipe = _found(rule)
    if as_json:
        print_json({"name": name, "rule": recipe.to_json(), "sentences": recipe.sentences()})
        return
    typer.secho(printable(f"{name}: {recipe.title} ({recipe.book.game})"), bold=True)
    source = recipe.source and f"Source: {recipe.source}"
    for line in filter(None, (*recipe.sentences(), recipe.notes, source)):
        print(printable(f"  {line}"))
    for each in recipe.settings:
        flag = f"--rule {name}.{each.name}={each.default}"
        print(printable(f"  {flag}  ({each.low:g} to {each.high:g})  {each.description}"))


@commands.command()
def file(
    rule: RuleArgument,
    out: Annotated[Path | None, typer.Option(metavar="FILE.toml", help="Write it here.")] = None,
) -> None:
    """Print a rule as a file to share or edit."""
    from lonehand.engine.workshop.files import write_rule_file

    text = write_rule_file(_found(rule)[1])
    if out is None:
        print(text, end="")
    else:
        out.write_text(text, encoding="utf-8")


@commands.command()
def add(path: Annotated[Path, typer.Argument(metavar="FILE", help="A rule file.")]) -> None:
    """Save a rule file among your own rules."""
    from lonehand.store import Store
    from lonehand.store.workshop import Workshop

    recipe = read_rule(path)
    with Store() as store:
        saved = Workshop(store.documents).add_copy(recipe)
    print(printable(f"{saved.recipe.title} is in your workshop. Use it with --rule {saved.name}"))


@commands.command()
def phrases(game: GameArgument) -> None:
    """List everything that a rule file of this game can say."""
    from lonehand.engine.workshop.phrases import Number
    from lonehand.games.workshop import phrasebook

    book = phrasebook(game)
    for heading, table in (("do", book.effects), ("only", book.conditions)):
        for kind, phrase in table.items():
            typer.secho(f'{heading} = {{ kind = "{kind}" }}: {phrase.form}', bold=True)
            for key, blank in phrase.blanks.items():
                if isinstance(blank, Number):
                    print(f"  {key}: {blank.low} to {blank.high}")
                else:
                    print(f"  {key}: {', '.join(blank.words)}")
            if phrase.moments:
                print(f"  at: {', '.join(phrase.moments)}")


def _found(given: str) -> tuple[str, "Recipe"]:
    from lonehand.games import NAMES
    from lonehand.store.workshop import name_for

    if is_file(given):
        recipe = read_rule(Path(given))
        return name_for(recipe), recipe
    rules = [saved for game in NAMES for saved in workshop(game)]
    for saved in rules:
        if given.casefold() in (saved.id, saved.name, saved.recipe.title.casefold()):
            return saved.name, saved.recipe
    raise unknown("workshop rule", given, (saved.name for saved in rules))
