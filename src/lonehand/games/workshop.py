"""Workshop rules of either game: reading one, and the examples that we ship."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module, resources

from lonehand.engine.errors import unknown
from lonehand.engine.fields import Fields
from lonehand.engine.workshop.files import parse_rule_file
from lonehand.engine.workshop.phrases import Phrasebook
from lonehand.engine.workshop.recipes import Recipe, read_recipe

WORKSHOP_GAMES = ("lotr", "sodam")  # those that have a phrasebook


def phrasebook(game: str) -> Phrasebook:
    book: Phrasebook = import_module(_clauses(game)).PHRASEBOOK
    return book


def read_rule(table: Fields) -> Recipe:
    return read_recipe(phrasebook(table.choice("game", "game", WORKSHOP_GAMES)), table)


def read_rule_file(file: str, text: str) -> Recipe:
    return read_rule(parse_rule_file(file, text))


@cache
def examples(game: str) -> Mapping[str, Recipe]:
    """By name, which is that of the file."""
    if game not in WORKSHOP_GAMES:
        return {}
    files = sorted((resources.files(_clauses(game)) / "examples").iterdir(), key=str)
    return {
        file.name.removesuffix(".toml"): read_rule_file(file.name, file.read_text("utf-8"))
        for file in files
        if file.name.endswith(".toml")
    }


def _clauses(game: str) -> str:
    if game not in WORKSHOP_GAMES:
        raise unknown("game", game, WORKSHOP_GAMES)
    return f"lonehand.games.{game}.house_rules.clauses"
