"""`lonehand rules`: the house rules that a game offers."""

import textwrap

import typer

from lonehand.cli.output import JsonFlag, print_json
from lonehand.cli.rule_flags import workshop
from lonehand.cli.setup_flags import GameArgument, PluginFlag, load_plugins
from lonehand.engine.questions import Json

app = typer.Typer()

WIDTH = 88


@app.command()
def rules(game: GameArgument, plugin: PluginFlag = None, as_json: JsonFlag = False) -> None:
    """List a game's house rules and their settings."""
    from lonehand.games import game_type

    load_plugins(plugin)
    own = [saved.rule for saved in workshop(game) if not saved.is_example]
    records = [rule.to_json() for rule in (*game_type(game).rulebook, *own)]
    if as_json:
        print_json(records)
        return
    for rule in records:
        typer.secho(f"{rule['name']}: {rule['title']}", bold=True)
        _paragraph(rule["description"], 2)
        _paragraph(f"Source: {rule['source']}", 2)
        for name, setting in rule["settings"].items():
            default = setting["default"]
            spelt = str(default).lower() if isinstance(default, bool) else default
            print(f"  --rule {rule['name']}.{name}={spelt}  ({_range(setting)})")
            _paragraph(setting["description"], 6)
        print()


def _range(setting: Json) -> str:
    if "min" in setting:
        return f"{setting['min']:g} to {setting['max']:g}"
    return " or ".join(setting.get("choices", ["true", "false"]))


def _paragraph(text: str, indent: int) -> None:
    print(textwrap.indent(textwrap.fill(text, WIDTH - indent), " " * indent))
