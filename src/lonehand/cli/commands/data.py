"""`lonehand saves`, `export`, `import` and `replay`: the player's data and their files."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lonehand.cli.output import JsonFlag, print_json, printable
from lonehand.cli.setup_flags import PluginFlag, load_plugins
from lonehand.engine.errors import BadInput

app = typer.Typer()


@app.command()
def saves(
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="How many games to list.")] = 20,
    as_json: JsonFlag = False,
) -> None:
    """List saved games, decks, campaigns and tile sets, with their ids."""
    from lonehand.store import Store
    from lonehand.store.export_format import DOCUMENT_KINDS

    with Store() as store:
        games = store.history.recent(limit)
        documents = [each for each in store.documents.headings() if each.kind in DOCUMENT_KINDS]
    if as_json:
        listed = [{"kind": each.kind, "id": each.id, "name": each.name} for each in documents]
        print_json({"games": [game.to_json() for game in games], "documents": listed})
        return
    print(f"Saved in {store.home}:" if games or documents else f"Nothing is saved in {store.home}.")
    for game in games:
        standing = ("won" if game.result.won else "lost") if game.result else f"round {game.round}"
        about = f"{game.game} {game.scenario}, {game.party}, {standing}"
        print(printable(f"{game.id}  {game.updated[:10]}  {about}"))
    for each in documents:
        print(printable(f"{each.id}  {each.updated[:10]}  {each.kind} {each.name}"))


@app.command()
def export(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="Everything, if none is given.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file. Standard output otherwise.")
    ] = None,
) -> None:
    """Write games, decks, campaigns and tile sets as JSON."""
    from itertools import islice

    from lonehand.store import Store
    from lonehand.store.exporting import Export

    with Store() as store:
        chosen = Export(store, ids or ())
        if out is None:
            first, *others = islice(chosen.files(), 2)
            if others:
                raise BadInput("This is too much for one file. Give --out, and it is split.")
            print(first, end="")
        else:
            for number, text in enumerate(chosen.files(), 1):
                _write_new(out if number == 1 else out.with_stem(f"{out.stem}-{number}"), text)
    for reason in chosen.left_out:
        print(f"Left out: {reason}", file=sys.stderr)


def _write_new(path: Path, text: str) -> None:
    if path.exists():
        raise BadInput(f"{path} already exists. Choose another name.")
    try:
        path.write_text(text, encoding="utf-8")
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
    from lonehand.store.limits import MOST_IMPORT_BYTES, read_file

    load_plugins(plugin)
    report, refusals = [], []
    with Store() as store:
        for path in files:
            try:
                report += import_file(store, read_file(path, MOST_IMPORT_BYTES), str(path))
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
    from lonehand.store.limits import MOST_IMPORT_BYTES, read_file, read_json

    load_plugins(plugin)
    faults.replay(read_json(read_file(file, MOST_IMPORT_BYTES), str(file)))
    print("The fault did not happen this time.")
