"""Workshop rules on the command line: a rule's file or name stands wherever a house rule does."""

import os.path
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import definitions, rule_named

if TYPE_CHECKING:
    from lonehand.engine.workshop.recipes import Recipe
    from lonehand.store.workshop import SavedRule

# FILE, FILE.SETTING=VALUE or, for the lab, FILE.SETTING and FILE=on.
_FILE_AND_REST = re.compile(r"(.*?\.(?:toml|txt))((?:\.\w+)?(?:=[^/\\]*)?)", re.IGNORECASE)


def rule_specs(game: str, given: Iterable[str] | None, known: Sequence[str] = ()) -> list[str]:
    """The definitions that these flags need beyond those in `known`, and then the flags.

    A file gives way to its rule's name. Whatever names no workshop rule is left as it is.
    """
    from lonehand.games import game_type

    texts = list(given or ())
    if not texts:
        return []
    rulebook = game_type(game).rulebook
    defined = {rule_named(spec): spec for spec in definitions(known)}
    specs = []
    for text in texts:
        path, rest = _as_file(text, is_rule=rule_named(text) in rulebook)
        if path:
            name, definition = _defined_by(game, Path(path))
            if defined.setdefault(name, definition) != definition:
                raise BadInput(f"{path} holds a second rule named {name!r}. Change its title.")
            text = name + rest
        specs.append(text)
    if wanted := rulebook.missing([*defined.values(), *specs]):
        defined |= {each.name: each.definition for each in workshop(game) if each.name in wanted}
    return [*[spec for spec in defined.values() if spec not in known], *specs]


def read_rule(path: Path) -> "Recipe":
    from lonehand.cli.setup_flags import read_text
    from lonehand.decoding import unfenced
    from lonehand.games.workshop import read_rule_file

    return read_rule_file(str(path), unfenced(read_text(path)))


def workshop(game: str) -> list["SavedRule"]:
    """The player's rules and our examples. Looking leaves no database behind."""
    from lonehand.store import Store, data_folder
    from lonehand.store.database import FILE_NAME
    from lonehand.store.workshop import Workshop, example_rules

    if not (data_folder() / FILE_NAME).exists():
        return example_rules(game)
    with Store() as store:
        return Workshop(store.documents).all(game)


def _as_file(text: str, is_rule: bool) -> tuple[str, str]:
    """The path that a flag begins with, if it does, and the rest."""
    match = _FILE_AND_REST.fullmatch(text)
    if match and (os.path.isfile(match[1]) or "=" not in match[1]):  # noqa: PTH113
        return match[1], match[2]
    # Unlike Path.is_file, this does not raise on text too long to be a file name.
    return (text, "") if not is_rule and os.path.isfile(text) and "." in text else ("", "")  # noqa: PTH113


def _defined_by(game: str, path: Path) -> tuple[str, str]:
    from lonehand.store.workshop import name_for

    recipe = read_rule(path)
    if recipe.book.game != game:
        raise BadInput(f"{path} is a rule for {recipe.book.game}, not for {game}.")
    name = name_for(recipe)
    return name, recipe.definition(name)
