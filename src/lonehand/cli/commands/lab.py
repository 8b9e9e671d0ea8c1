"""`lonehand lab`: experiments that say what a house rule does."""

from typing import TYPE_CHECKING, Annotated

import typer

from lonehand.cli import lab_campaigns
from lonehand.cli.experiment import experiment
from lonehand.cli.setup_flags import deck_option, warband_option
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup

if TYPE_CHECKING:
    from lonehand.lab.axes import Axis

app = typer.Typer(name="lab", help="Measure house rules with bots.", no_args_is_help=True)
app.add_typer(lab_campaigns.app)

WithFlag = Annotated[
    list[str],
    typer.Option("--with", metavar="RULE[.SETTING=VALUE]", help="What the variant adds."),
]
OverFlag = Annotated[
    list[str],
    typer.Option(
        "--over",
        metavar="WHAT[=VALUES]",
        help="A rule, RULE.SETTING, scenario, deck, fourth-hero, partner, warband or tiles; "
        "and values as A,B or 1..4 or 0..1:0.25.",
    ),
]
TargetFlag = Annotated[
    float | None,
    typer.Option(metavar="RATE", help="From 0 to 1. By default, the game without the tuned rules."),
]


@app.command()
@experiment
def compare(setup: Setup, changes: WithFlag) -> Json:
    """Play the same seeds with and without a house rule."""
    return {"changes": tuple(changes)}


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


def _axes(setup: Setup, texts: list[str]) -> "tuple[Axis, ...]":
    from lonehand.games import game_type
    from lonehand.lab.axes import read_axes

    readers = {"deck": deck_option, "warband": warband_option}
    return tuple(read_axes(game_type(setup.game), texts, readers))
