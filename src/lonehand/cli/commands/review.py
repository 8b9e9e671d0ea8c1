"""`lonehand review`: how a finished game stood round by round, and what cost it most."""

from collections.abc import Iterator
from typing import Annotated

import typer

from lonehand.cli.output import JsonFlag, print_json, printable, progress_bar
from lonehand.cli.setup_flags import PluginFlag, load_plugins
from lonehand.engine.questions import Json
from lonehand.engine.words import counted, round_name

BAR_WIDTH = 40

app = typer.Typer()


@app.command()
def review(
    id: Annotated[str, typer.Argument(help="A finished game, as `lonehand saves` lists it.")],
    plugins: PluginFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a finished game's chance of winning by round, and the decisions that cost most."""
    from lonehand.lab.review import review_json, reviewed
    from lonehand.store import Store
    from lonehand.store.reviewing import finished, record_of

    load_plugins(plugins)
    with Store() as store, progress_bar(100, "Reviewing") as progress:
        record = record_of(store, finished(store, id))
        found = review_json(record, reviewed(record, lambda share: progress(round(100 * share))))
    if as_json:
        print_json(found)
    else:
        noun = "Round" if record.game.type.name == "lotr" else "Turn"
        print(printable("\n".join(_lines(found, noun))))


def _lines(found: Json, noun: str) -> Iterator[str]:
    yield f"Chance of winning as each {noun.lower()} began:"
    for row in found["rounds"]:
        bar = "#" * round(BAR_WIDTH * row["win_rate"])
        yield f"  {noun} {row['round']:>2}  {row['win_rate']:4.0%}  {bar}".rstrip()
    yield f"  {'Victory' if found['won'] else 'Defeat'}"
    decisions, count = counted(found["decisions"], "decision"), len(found["mistakes"])
    yield f"\nOf {decisions}, {count or 'none'} cost more than noise can explain."
    if found["unread"]:
        yield f"{counted(found['unread'], 'step')} could not be retraced, and went unjudged."
    for number, mistake in enumerate(found["mistakes"], 1):
        cost, low, high = (round(100 * share) for share in (mistake["cost"], *mistake["ci95"]))
        when = round_name(mistake["round"], noun)
        yield f"\n{number}. {when}: {mistake['prompt']}"
        for name in ("played", "better"):
            yield f"   {name.title()}: {mistake[name]['label']} ({mistake[name]['does']})"
        yield f"   Cost: about {cost} points ({low} to {high})"
