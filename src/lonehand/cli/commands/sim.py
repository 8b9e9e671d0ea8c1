"""`lonehand sim`: a bot's win rate with one set-up."""

import typer

from lonehand.cli.experiment import experiment
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup

app = typer.Typer()


@app.command()
@experiment
def sim(setup: Setup) -> Json:
    """Let a bot play many games, and give its win rate."""
    return {}
