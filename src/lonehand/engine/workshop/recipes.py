"""A recipe: a house rule as checked data, which reads back in English and runs no code."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.fields import Fields
from lonehand.engine.house_rules import DEFINES, ActiveRules, HouseRule, Setting, Settings
from lonehand.engine.questions import Json
from lonehand.engine.words import listed
from lonehand.engine.workshop.phrases import Number, Phrase, Phrasebook, Pick, Said

FORMAT = 1
MOST_CLAUSES = 12
MOST_CONDITIONS = 4
MOST_SETTINGS = 20
MOST_TITLE = 80
MOST_NOTES = 600
_SETTING_NAME = re.compile(r"[a-z][a-z0-9_]{0,29}")
_RULE_NAME = re.compile(r"[\w-]{1,80}")


class Part(NamedTuple):
    """A phrase with its blanks filled. `tuned` names the setting of each blank that has one."""

    kind: str
    values: Mapping[str, Any]
    tuned: Mapping[str, str]

    def said(self, settings: Settings) -> Said:
        if not self.tuned:
            return self.values
        return {**self.values, **{key: settings[name] for key, name in self.tuned.items()}}

    def to_json(self) -> Json:
        return {"kind": self.kind, **self.values, **self.tuned}


class Clause(NamedTuple):
    at: str
    only: tuple[Part, ...]
    do: Part

    def to_json(self) -> Json:
        only = [part.to_json() for part in self.only]
        return {"at": self.at, "only": only, "do": self.do.to_json()}


class Recipe(NamedTuple):
    book: Phrasebook
    title: str
    source: str
    notes: str
    settings: tuple[Setting, ...]
    clauses: tuple[Clause, ...]

    def sentences(self, settings: Settings | None = None) -> list[str]:
        """One for each clause, under these settings or else the defaults."""
        settings = settings or {setting.name: setting.default for setting in self.settings}
        return [self._sentence(clause, settings) for clause in self.clauses]

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.book.game,
            "title": self.title,
            "source": self.source,
            "notes": self.notes,
            "settings": {
                each.name: {"default": each.default, "description": each.description}
                for each in self.settings
            },
            "clauses": [clause.to_json() for clause in self.clauses],
        }

    def definition(self, name: str) -> str:
        """The spec that carries this rule in a set-up."""
        return f"{DEFINES}{name}={json.dumps(self.to_json(), separators=(',', ':'))}"

    def _sentence(self, clause: Clause, settings: Settings) -> str:
        only = [self.book.conditions[part.kind].say(part.said(settings)) for part in clause.only]
        tests = [words.removeprefix("if ") for words in only if words.startswith("if ")]
        moment = self.book.moments[clause.at]
        parts = [
            "" if only and moment.is_implied else moment.words,
            *[words for words in only if not words.startswith("if ")],
            f"if {listed(tests)}" if tests else "",
            self.book.effects[clause.do.kind].say(clause.do.said(settings)),
        ]
        sentence = ", ".join(filter(None, parts))
        return f"{sentence[0].upper()}{sentence[1:]}."


@dataclass(frozen=True, kw_only=True)
class WrittenRule(HouseRule):
    """The house rule that a recipe makes."""

    recipe: Recipe = field(compare=False)

    def in_words(self, settings: Settings) -> str:
        return " ".join([*self.recipe.sentences(settings), self.recipe.notes]).strip()

    def clauses(self, *kinds: str) -> list[tuple[int, Clause]]:
        """Those with one of these effects, each with its number."""
        return [pair for pair in enumerate(self.recipe.clauses) if pair[1].do.kind in kinds]


def clause_in_force(rules: ActiveRules, name: str, number: int) -> tuple[WrittenRule, Clause]:
    """For a step or a lasting effect, which can hold only a clause's rule and number."""
    for rule, _ in rules.chosen:
        if rule.name == name and isinstance(rule, WrittenRule):
            return rule, rule.recipe.clauses[number]
    raise LookupError(f"The workshop rule {name!r} is not on.")


def rule_maker(
    book: Phrasebook, attach: Callable[[WrittenRule], None]
) -> Callable[[str], HouseRule]:
    """What turns a definition into a house rule, given what attaches its clauses to hooks."""

    @lru_cache(maxsize=64)
    def make(definition: str) -> HouseRule:
        name, _, text = definition.removeprefix(DEFINES).partition("=")
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            data = None
        if data is None or not _RULE_NAME.fullmatch(name):
            raise BadInput(f"Cannot read {definition[:80]!r} as a workshop rule.")
        recipe = read_recipe(book, Fields(f"The rule {name!r}", "", data))
        needs = [book.effects[clause.do.kind].needs for clause in recipe.clauses]
        rule = WrittenRule(
            book.game,
            name,
            recipe.title,
            " ".join([*recipe.sentences(), recipe.notes]).strip(),
            recipe.source or "The workshop",
            recipe.settings,
            definition=recipe.definition(name),
            needs=tuple(dict.fromkeys(filter(None, needs))),
            recipe=recipe,
        )
        attach(rule)
        return rule

    return make


def read_recipe(book: Phrasebook, table: Fields) -> Recipe:
    """Raises BadInput, naming the key at fault."""
    if table.number("format", 1, 10**6, FORMAT) > FORMAT:
        raise table.mistake("", "It was written by a newer release of Lonehand. Update to use it.")
    table.only("format", "game", "title", "source", "notes", "settings", "clauses")
    if (game := table.text("game")) != book.game:
        raise table.mistake("", f"It is a rule for the game {game!r}, not {book.game!r}.")
    declared = table.table("settings")
    if len(declared.data) > MOST_SETTINGS:
        raise table.mistake("settings", f"A rule has at most {MOST_SETTINGS}.")
    reader = _ClauseReader(book, declared)
    clauses = tuple(map(reader.clause, table.tables("clauses", MOST_CLAUSES)))
    if not clauses:
        raise table.mistake("", "A rule needs at least one clause.")
    return Recipe(
        book,
        table.text("title", most=MOST_TITLE),
        table.text("source", "", MOST_NOTES),
        table.text("notes", "", MOST_NOTES),
        tuple(map(reader.setting, declared.data)),
        clauses,
    )


class _ClauseReader:
    """Reads clauses, and learns from them what range each setting may take."""

    def __init__(self, book: Phrasebook, settings: Fields) -> None:
        self._book = book
        self._settings = settings
        self._blanks: dict[str, list[Number]] = {}

    def clause(self, table: Fields) -> Clause:
        table.only("at", "only", "do")
        book = self._book
        do = self._part(table.table("do"), "effect", book.effects)
        moments = book.effects[do.kind].moments
        at = table.choice("at", f"moment for {do.kind!r}:", moments, moments[0])
        only = [
            self._part(each, "condition", book.conditions)
            for each in table.tables("only", MOST_CONDITIONS)
        ]
        for part in only:
            if part.kind not in book.moments[at].conditions:
                raise table.mistake("only", f"The condition {part.kind!r} cannot apply at {at!r}.")
        return Clause(at, tuple(only), do)

    def setting(self, name: str) -> Setting:
        if not _SETTING_NAME.fullmatch(name):
            cause = "A setting's name is one word of up to 30 small letters, digits and _."
            raise self._settings.mistake(name, cause)
        table, blanks = self._settings.table(name), self._blanks.get(name)
        if not blanks:
            raise table.mistake("", "No clause uses this setting.")
        table.only("default", "description")
        low, high = max(blank.low for blank in blanks), min(blank.high for blank in blanks)
        description = table.text("description", "", MOST_TITLE) or blanks[0].label
        return Setting(name, table.number("default", low, high), description, low, high)

    def _part(self, table: Fields, what: str, phrases: Mapping[str, Phrase]) -> Part:
        kind = table.choice("kind", what, phrases)
        blanks = phrases[kind].blanks
        table.only("kind", *blanks)
        values: dict[str, Any] = {}
        tuned: dict[str, str] = {}
        for key, blank in blanks.items():
            if isinstance(blank, Pick):
                values[key] = table.choice(key, "choice", blank.words, blank.default)
            elif isinstance(name := table.value(key), str):
                if name not in self._settings:
                    cause = (
                        f"{name[:40]!r} is none of this rule's settings. Numbers take no quotes."
                    )
                    raise table.mistake(key, cause)
                tuned[key] = name
                self._blanks.setdefault(name, []).append(blank)
            else:
                values[key] = table.number(key, blank.low, blank.high)
        return Part(kind, values, tuned)
