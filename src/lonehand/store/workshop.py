"""The player's workshop rules, and how a set-up that names one comes to carry it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.fields import Fields
from lonehand.engine.house_rules import HouseRule, definitions, rule_named
from lonehand.engine.questions import Json
from lonehand.engine.workshop.recipes import MOST_TITLE, Recipe
from lonehand.games import game_type
from lonehand.games.workshop import WORKSHOP_GAMES, examples, read_rule
from lonehand.store.documents import Document, Documents

KIND = "rule"
MOST_NAME = 50
# What the lab varies besides rules, and so what no rule may be called.
_RESERVED = (
    *("scenario", "deck", "fourth-hero", "partner", "partners"),
    *("tiles", "warband", "upgrade", "upgrades", "content", "none"),
)


class SavedRule(NamedTuple):
    """`name` is what a spec calls it. An example has its name for an id, and version 0."""

    id: str
    name: str
    version: int
    recipe: Recipe

    @property
    def is_example(self) -> bool:
        return not self.version

    @property
    def definition(self) -> str:
        return self.recipe.definition(self.name)

    @property
    def rule(self) -> HouseRule:
        return game_type(self.recipe.book.game).rulebook.offering([self.definition])[self.name]

    def to_json(self) -> Json:
        heading = {"id": self.id, "name": self.name, "version": self.version}
        return {**heading, "rule": self.recipe.to_json(), "sentences": self.recipe.sentences()}


class Workshop:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def own(self, game: str) -> list[SavedRule]:
        """By title. A damaged rule hides no other."""
        taken, rules = set(examples(game)), []
        for document in sorted(self._documents.all(KIND), key=lambda each: each.id):
            with suppress(BadInput):
                if _game_of(document) == game:
                    recipe = _recipe(document.name, document.body)
                    name = name_for(recipe)
                    if name in taken:  # only an import brings such a namesake
                        name += f"-{_slug(document.id)[:12]}"
                    taken.add(name)
                    rules.append(SavedRule(document.id, name, document.version, recipe))
        return sorted(rules, key=lambda saved: saved.recipe.title.casefold())

    def all(self, game: str) -> list[SavedRule]:
        """The player's own, and then our examples."""
        return [*self.own(game), *example_rules(game)]

    def get(self, id: str) -> SavedRule:
        document = self._documents.find(KIND, id)
        for game in WORKSHOP_GAMES if document is None else ():
            if id in examples(game):
                return SavedRule(id, id, 0, examples(game)[id])
        document = document or self._documents.get(KIND, id)
        game = _recipe(document.name, document.body).book.game
        return next(saved for saved in self.own(game) if saved.id == id)

    def add(self, recipe: Recipe) -> SavedRule:
        with self._documents.transaction():
            self._check_title(recipe)
            return self.get(self._documents.add(KIND, recipe.title, _body(recipe)).id)

    def add_copy(self, recipe: Recipe) -> SavedRule:
        """A title that is taken gets a number. A rule that is here already is not added again."""
        with self._documents.transaction():
            here = {saved.name: saved for saved in self.all(recipe.book.game)}
            for titled in _numbered(recipe):
                namesake = here.get(name_for(titled))
                if namesake is None or namesake.recipe == titled:
                    break
            return namesake or self.add(titled)

    def restore(self, id: str) -> SavedRule:
        """If its title was taken meanwhile, it gets a number."""
        with self._documents.transaction():
            document = self._documents.restore(KIND, id)
            recipe = _recipe(document.name, document.body)
            others = [saved for saved in self.all(recipe.book.game) if saved.id != id]
            taken = {name_for(saved.recipe) for saved in others}
            titled = next(each for each in _numbered(recipe) if name_for(each) not in taken)
            if titled is not recipe:
                self._documents.put(KIND, id, titled.title, document.body)
            return self.get(id)

    def replace(self, id: str, version: int, recipe: Recipe) -> SavedRule:
        with self._documents.transaction():
            self._documents.get(KIND, id)
            self._check_title(recipe, id)
            self._documents.put(KIND, id, recipe.title, _body(recipe), version)
            return self.get(id)

    def offered(self, game: str, kept: Iterable[str] = ()) -> list[HouseRule]:
        """The workshop rules for a form. Those that `kept` defines stand as it has them."""
        specs = {saved.name: saved.definition for saved in self.all(game)}
        specs |= {rule_named(spec): spec for spec in definitions(kept)}
        book = game_type(game).rulebook.offering(specs.values())
        return [book[name] for name in specs]

    def define(self, game: str, specs: Iterable[str], also: Iterable[str] = ()) -> tuple[str, ...]:
        """`specs`, with a definition of each workshop rule that they or `also` name and lack."""
        specs = tuple(specs)
        wanted = game_type(game).rulebook.missing([*specs, *also])
        found = [saved for saved in self.all(game) if saved.name in wanted] if wanted else []
        return (*[saved.definition for saved in found], *specs)

    def define_as_before(
        self, game: str, specs: Sequence[str], before: Iterable[str]
    ) -> tuple[str, ...]:
        """`define` for a campaign, which keeps each rule as it last played it."""
        wanted = game_type(game).rulebook.missing(specs)
        kept = [spec for spec in definitions(before) if rule_named(spec) in wanted]
        return self.define(game, [*kept, *specs])

    def _check_title(self, recipe: Recipe, own_id: str = "") -> None:
        name = name_for(recipe)
        for other in self.all(recipe.book.game):
            if other.name == name and other.id != own_id:
                what = "an example" if other.is_example else "a rule"
                raise BadInput(
                    f"There is already {what} named {other.recipe.title!r}. Choose another name."
                )


def example_rules(game: str) -> list[SavedRule]:
    return [SavedRule(name, name, 0, recipe) for name, recipe in examples(game).items()]


def name_for(recipe: Recipe) -> str:
    """Its title as one word, set apart from the built-in rules."""
    name = _slug(recipe.title) or "untitled"
    is_taken = name in _RESERVED or name in game_type(recipe.book.game).rulebook
    return f"my-{name}" if is_taken else name


def check_document(body: Json) -> None:
    _recipe("The rule", body)


def _numbered(recipe: Recipe) -> Iterator[Recipe]:
    """The rule under its own title, and then under that with 2, 3 and so on."""
    yield recipe
    for number in count(2):
        yield recipe._replace(title=f"{recipe.title[: MOST_NAME - 10]} ({number})")


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKC", re.sub("['’]", "", text.casefold())).lower()
    return "-".join(re.findall(r"[^\W_]+", letters))[:MOST_NAME]


def _body(recipe: Recipe) -> Json:
    """The title is the document's name, which an import may change."""
    return {key: value for key, value in recipe.to_json().items() if key != "title"}


def _game_of(document: Document) -> object:
    return Fields(document.name, "", document.body).value("game")


def _recipe(name: str, body: Json) -> Recipe:
    return read_rule(Fields(name, "", {**Fields(name, "", body).data, "title": name[:MOST_TITLE]}))
