"""The flags that set up a game, shared by every command that starts one."""

import functools
import inspect
import os.path
import re
from collections.abc import Callable, Iterable
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any

import typer

from lonehand.cli.output import printable
from lonehand.cli.rule_flags import rule_specs
from lonehand.decoding import decode
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup

GameArgument = Annotated[str, typer.Argument(metavar="lotr|sodam", help="The game.")]
RuleFlag = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME|FILE[.SETTING=VALUE]", help="Turn a house rule on."),
]
PluginFlag = Annotated[
    list[Path] | None,
    typer.Option("--plugin", metavar="FILE.py", help="Run this file for its house rules."),
]
ContentFlag = Annotated[
    list[str] | None,
    typer.Option("--content", metavar="FILE|NAME", help="A TOML pack or saved tile set (sodam)."),
]

_FILE_NAME = re.compile(r".*\.(o8d|txt|json|toml|xml|owc)", re.IGNORECASE)


def read_text(path: Path) -> str:
    """A player's file, in whichever encoding their editor chose."""
    from lonehand.store.limits import read_file

    text = decode(read_file(path), f"{path} is not a text file.")
    if not text.strip():
        raise BadInput(f"{path} is empty.")
    return text


def read_content(packs: Iterable[str | Path] | None) -> list[Any]:
    """What --content FILE|NAME puts in a set-up: each file or saved tile set as a pack."""
    return [
        {"name": Path(pack).name, "text": read_text(Path(pack))}
        if is_file(str(pack))
        else _saved_pack(str(pack))
        for pack in packs or ()
    ]


def deck_option(given: str) -> Any:
    """What --deck FILE|NAME puts in a set-up: the cards of a file or saved deck, or a name."""
    if not given.strip():
        raise BadInput("The deck's name is empty.")
    if not is_file(given):
        saved = _saved("deck", given)
        if saved != given or not _is_path(given):
            return saved
    from lonehand.games.lotr.decks.reading import read_deck
    from lonehand.games.lotr.decks.resolve import playable

    reading = read_deck(read_text(Path(given)), Path(given).stem)
    deck = playable(reading)
    for warning in reading.warnings:
        typer.echo(printable(f"Warning: {Path(given).name}: {warning}"), err=True)
    return deck.to_json()


def warband_option(given: str) -> str:
    """What --warband FILE|CODE puts in a set-up."""
    if not given.strip():
        raise BadInput("The warband code is empty.")
    a_path = _is_path(given) and not re.search("[@{]", given)  # a code's names may hold slashes
    return read_text(Path(given)) if is_file(given) or a_path else given


def load_plugins(paths: Iterable[Path] | None) -> None:
    if paths:
        from lonehand import plugins

        plugins.load_plugins(paths)


def with_setup(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the game argument and the set-up flags in place of its `setup` parameter."""
    flags = inspect.signature(_read_setup).parameters
    own = inspect.signature(command).parameters

    @functools.wraps(command)
    def run(**values: Any) -> None:
        given = {name: values.pop(name) for name in flags}
        command(setup=_read_setup(**given), **values)

    parameters = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for parameter in (*flags.values(), *own.values())
        if parameter.name != "setup"
    ]
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _read_setup(
    game: GameArgument,
    scenario: Annotated[str, typer.Option(metavar="ID", help="The scenario.")] = "",
    deck: Annotated[
        str | None, typer.Option(metavar="FILE|NAME", help="The player's deck (lotr).")
    ] = None,
    fourth_hero: Annotated[
        str | None, typer.Option(metavar="NAME", help="Joins where splash is on (lotr).")
    ] = None,
    partner: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE|NAME", help="Another player's deck, up to three times (lotr)."),
    ] = None,
    partner_fourth_hero: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|none", help="As --fourth-hero, for each partner in turn."),
    ] = None,
    tiles: Annotated[
        int | None, typer.Option(metavar="N", help="The size of the dungeon (sodam).")
    ] = None,
    warband: Annotated[
        str | None, typer.Option(metavar="FILE|CODE", help="The dwarves (sodam).")
    ] = None,
    content: ContentFlag = None,
    rule: RuleFlag = None,
    plugin: PluginFlag = None,
) -> Setup:
    load_plugins(plugin)
    given: Json = {
        "deck": None if deck is None else deck_option(deck),
        "fourth_hero": fourth_hero,
        "partners": _partners(partner or [], partner_fourth_hero or []) or None,
        "tiles": tiles,
        "warband": None if warband is None else warband_option(warband),
        "content": read_content(content) or None,
    }
    options = {name: value for name, value in given.items() if value is not None}
    if game == "sodam" and scenario and tiles is not None:
        _warn_of_size(scenario, tiles, options.get("content"))
    if partner and game == "lotr":
        _warn_of_uniques(options)
    return Setup(game, scenario, tuple(rule_specs(game, rule)), options=options)


def _warn_of_size(scenario: str, tiles: int, packs: Any) -> None:
    from lonehand.games.sodam import content
    from lonehand.games.sodam.dungeon.sizes import overruling

    if note := overruling(content.read_content(packs or []).scenario(scenario), tiles):
        typer.echo(printable(note), err=True)


def _partners(decks: list[str], heroes: list[str]) -> list[Json]:
    if len(heroes) > len(decks):
        raise BadInput("Each --partner-fourth-hero needs a --partner.")
    return [
        {"deck": deck_option(deck), "fourth_hero": hero}
        for deck, hero in zip_longest(decks, heroes)
    ]


def _warn_of_uniques(options: Json) -> None:
    from lonehand.games.lotr.decks.partners import table_warnings

    for warning in table_warnings(options):
        typer.echo(f"Warning: {warning}", err=True)


def _saved_pack(name: str) -> Any:
    try:
        return _saved("content", [name])[0]
    except BadInput:
        if _is_path(name):
            read_text(Path(name))  # says what is wrong with the path
        raise


def _saved(option: str, value: Any) -> Any:
    from lonehand.store import Store, data_folder
    from lonehand.store.database import FILE_NAME

    if option == "deck" and not (data_folder() / FILE_NAME).exists():
        return value  # a built-in deck should not leave a database behind
    with Store() as store:
        return store.resolve(Setup("", options={option: value})).options[option]


def is_file(given: str) -> bool:
    """Whether a file is meant, even a missing one."""
    # Unlike Path.exists, this does not raise on a code too long to be a file name.
    found = os.path.exists(given) and not os.path.isdir(given)  # noqa: PTH110, PTH112
    return found or _FILE_NAME.fullmatch(given) is not None


def _is_path(given: str) -> bool:
    """Whether what is neither a file nor a saved name was meant for a file."""
    like_one = re.search(r"[/\\]", given) and not re.search(r"://|[\n<]", given)
    return bool(like_one) or os.path.isdir(given)  # noqa: PTH112
