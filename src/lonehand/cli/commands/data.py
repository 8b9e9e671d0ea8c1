"""`lonehand saves`, `export`, `import` and `replay`: the player's data and their files."""

import codecs
import shutil
import sys
from pathlib import Path
from typing import IO, Annotated

import typer

from lonehand.cli.output import JsonFlag, print_json, printable
from lonehand.cli.setup_flags import PluginFlag, load_plugins
from lonehand.engine.errors import BadInput
from lonehand.engine.words import round_name

app = typer.Typer()


@app.command()
def saves(
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="How many games to list.")] = 20,
    as_json: JsonFlag = False,
) -> None:
    """List saved games, decks, campaigns, tile sets and experiments, with their ids."""
    from lonehand.store import Store, experiments
    from lonehand.store.export_format import DOCUMENT_KINDS

    with Store() as store:
        games = store.history.recent(limit)
        documents = [each for each in store.documents.headings() if each.kind in DOCUMENT_KINDS]
    try:
        runs = experiments.listed(store.home)
    except BadInput as error:  # a damaged lab hides no game
        runs = {}
        print(printable(str(error)), file=sys.stderr)
    if as_json:
        print_json(
            {
                "games": [game.to_json() for game in games],
                "documents": [{"kind": d.kind, "id": d.id, "name": d.name} for d in documents],
                "experiments": [{"id": id, "name": run.title} for id, run in runs.items()],
            }
        )
        return
    anything = games or documents or runs
    print(f"Saved in {store.home}:" if anything else f"Nothing is saved in {store.home}.")
    for game in games:
        standing = (
            ("won" if game.result.won else "lost")
            if game.result
            else round_name(game.round).lower()
        )
        about = f"{game.game} {game.scenario}, {game.party}, {standing}"
        print(printable(f"{game.id}  {game.updated[:10]}  {about}"))
    for each in documents:
        print(printable(f"{each.id}  {each.updated[:10]}  {each.kind} {each.name}"))
    for id, run in runs.items():
        print(printable(f"{id:12}  {run.began[:10]}  experiment {run.title}"))


@app.command()
def export(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="Everything, if none is given.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file. Standard output otherwise.")
    ] = None,
) -> None:
    """Write games, decks, campaigns, tile sets, experiments and preferences as JSON."""
    from itertools import islice

    from lonehand.store import Store
    from lonehand.store.exporting import Export

    with Store() as store:
        chosen = Export(store, ids or ())
        if out is None:
            first, *others = islice(chosen.parts(), 2)
            if others:
                raise BadInput("This is too much for one file. Give --out, and it is split.")
            with first:
                shutil.copyfileobj(codecs.getreader("utf-8")(first), sys.stdout)
        else:
            for number, part in enumerate(chosen.parts(), 1):
                _write_new(out if number == 1 else out.with_stem(f"{out.stem}-{number}"), part)
    for reason in chosen.left_out:
        print(f"Left out: {reason}", file=sys.stderr)


def _write_new(path: Path, part: IO[bytes]) -> None:
    if path.exists():
        raise BadInput(f"{path} already exists. Choose another name.")
    try:
        with part, path.open("wb") as file:
            shutil.copyfileobj(part, file)
    except OSError as error:
        if path.exists():
            path.unlink()  # half an export would pass for a backup
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Wrote {path}.")


@app.command("import")
def import_files(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Export files.")],
    plugin: PluginFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Add what export files hold. Nothing is overwritten."""
    from lonehand.store import Store
    from lonehand.store.importing import import_file
    from lonehand.store.limits import opened

    load_plugins(plugin)
    report, refusals = [], []
    with Store() as store:
        for path in files:
            try:
                with opened(path) as file:
                    report += import_file(store, file, str(path))
            except BadInput as error:
                refusals.append(str(error))
    for thing in report:
        named = f"{thing.kind} {thing.id} ({thing.name})"
        if thing.outcome == "refused":
            refusals.append(printable(f"Refused the {named}. {thing.detail}"))
        elif not as_json:
            print(printable(f"The {named}: {thing.detail}."))
    if as_json:
        print_json([thing._asdict() for thing in report])
    if refusals:
        raise BadInput("\n".join(refusals))


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A fault file.")],
    plugin: PluginFlag = None,
) -> None:
    """Run a fault file again. While the fault is there, it ends in the rule's own traceback."""
    from lonehand.store import faults
    from lonehand.store.json_stream import JsonStream
    from lonehand.store.limits import opened

    load_plugins(plugin)
    with opened(file) as content:
        stream = JsonStream(content, str(file))
        fault = stream.piece().value
        stream.end()
    faults.replay(fault)
    print("The fault did not happen this time.")
