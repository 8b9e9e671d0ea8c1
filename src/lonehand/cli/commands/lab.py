"""`lonehand lab`: experiments that say what a house rule does."""

from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli import lab_campaigns, lab_records
from lonehand.cli.experiment import experiment, of_the_card_game
from lonehand.cli.setup_flags import deck_option, read_content, warband_option
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup

if TYPE_CHECKING:
    from lonehand.lab.axes import Axis

app = typer.Typer(name="lab", help="Measure house rules with bots.", no_args_is_help=True)
app.add_typer(lab_campaigns.app)
app.add_typer(lab_records.app)

_READERS = {
    "deck": deck_option,
    "warband": warband_option,
    "content": lambda given: read_content([given])[0],
}

WithFlag = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="RULE[.SETTING=VALUE]", help="A rule that the variant adds."),
]
SetFlag = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="WHAT=VALUE", help="What else differs in the variant; WHAT as for --over."
    ),
]
_OVER = typer.Option(
    "--over",
    metavar="WHAT[=VALUES]",
    help="A rule, RULE.SETTING, scenario, deck, fourth-hero, partner, partner-fourth-hero, "
    "warband, tiles, content or upgrade; and values as A,B or 1..4 or 0..1:0.25.",
)
OverFlag = Annotated[list[str], _OVER]
RowsFlag = Annotated[list[str] | None, _OVER]
QuestsFlag = Annotated[
    list[str] | None,
    typer.Option("--over", metavar="scenario[=VALUES]", help="The quests; all by default."),
]
TargetFlag = Annotated[
    float | None,
    typer.Option(metavar="RATE", help="From 0 to 1. By default, the game without the tuned rules."),
]


@app.command()
@experiment
def compare(
    setup: Setup, changes: WithFlag = None, variant: SetFlag = None, over: RowsFlag = None
) -> Json:
    """Play the same seeds with two set-ups: once, or in a row for each value of --over."""
    from lonehand.games import game_type
    from lonehand.lab.axes import read_choices

    return {
        "changes": tuple(changes or ()),
        "variant": tuple(
            read_choices(game_type(setup.game).offering(setup.rules), variant or (), _READERS)
        ),
        "axes": _axes(setup, over or []),
    }


@app.command()
@experiment
def sweep(setup: Setup, over: OverFlag) -> Json:
    """Play the same seeds with every combination of some values."""
    return {"axes": _axes(setup, over)}


@app.command()
@experiment
def tune(setup: Setup, over: OverFlag, target: TargetFlag = None) -> Json:
    """Find the settings nearest a win rate, and confirm them on fresh seeds."""
    return {"axes": _axes(setup, over), "target": target}


@app.command()
@of_the_card_game
@experiment
def deck(setup: Setup, over: QuestsFlag = None) -> Json:
    """Play one deck against every quest, and say what each of its cards does."""
    return {"axes": _axes(setup, over or [])}


def _axes(setup: Setup, texts: list[str]) -> "tuple[Axis, ...]":
    from lonehand.games import game_type
    from lonehand.lab.axes import read_axes

    return tuple(read_axes(game_type(setup.game).offering(setup.rules), texts, _READERS, setup))
