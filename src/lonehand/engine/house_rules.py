"""House rules as records: settings with their ranges, and hooks into the base rules."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from lonehand.engine.errors import BadInput, BadSetting, unknown
from lonehand.engine.questions import Json

T = TypeVar("T")
P = ParamSpec("P")

Value = bool | int | float | str
Settings = Mapping[str, Any]

# A spec that begins so holds a whole workshop rule, "+NAME={...}". It turns nothing on.
DEFINES = "+"

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


class Hook(Generic[T, P]):
    """A point where the base rules let house rules change a value of type `T`."""

    def __init__(self, description: str) -> None:
        self.description = description


# Given the game just played.
REMATCH: Hook[tuple[str, ...], [Any]] = Hook("The rule specs that a rematch starts with.")


@dataclass(frozen=True)
class Setting:
    """One adjustable value. Its type is that of its default."""

    name: str
    default: Value
    description: str
    low: float = 0
    high: float = 99
    choices: tuple[str, ...] = ()

    def parse(self, text: str) -> Value:
        """Raises ValueError with what the setting would have taken."""
        word = text.strip().lower()
        if isinstance(self.default, bool):
            if word not in _YES + _NO:
                raise ValueError("true or false")
            return word in _YES
        if isinstance(self.default, str):
            for choice in self.choices:
                if choice.lower() == word:
                    return choice
            raise ValueError(f"one of {', '.join(self.choices)}")
        whole = isinstance(self.default, int)
        try:
            number = int(word) if whole else float(word)
        except ValueError:
            number = math.nan
        if not self.low <= number <= self.high:
            kind = "a whole number" if whole else "a number"
            raise ValueError(f"{kind} from {self.low:g} to {self.high:g}")
        return number

    def to_json(self) -> Json:
        kind = type(self.default).__name__
        data = {"type": kind, "default": self.default, "description": self.description}
        if kind == "str":
            return {**data, "choices": list(self.choices)}
        return data if kind == "bool" else {**data, "min": self.low, "max": self.high}


@dataclass(frozen=True)
class HouseRule:
    game: str
    name: str
    title: str
    description: str
    source: str
    settings: tuple[Setting, ...] = ()
    hooks: dict[Hook[Any, ...], Callable[..., Any]] = field(default_factory=dict, compare=False)
    definition: str = ""  # the spec that carries a workshop rule
    needs: tuple[str, ...] = ()  # the rules that it turns on with it

    def in_words(self, settings: Settings) -> str:
        """Its description under these settings."""
        return self.description

    def on(
        self, hook: Hook[T, P]
    ) -> Callable[
        [Callable[Concatenate[Settings, T, P], T]], Callable[Concatenate[Settings, T, P], T]
    ]:
        """Register `function(settings, value, *arguments)`, which returns the new value."""

        def register(
            function: Callable[Concatenate[Settings, T, P], T],
        ) -> Callable[Concatenate[Settings, T, P], T]:
            self.hooks[hook] = function
            return function

        return register

    def setting(self, name: str) -> Setting:
        for setting in self.settings:
            if setting.name == name:
                return setting
        if not self.settings:
            raise BadInput(f"The house rule {self.name!r} has no settings.")
        raise unknown(f"{self.name} setting", name, (setting.name for setting in self.settings))

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "title": self.title,
            "description": self.description,
            "source": self.source,
            "settings": {setting.name: setting.to_json() for setting in self.settings},
        }


class ActiveRules:
    """The house rules that are on in one game, with every setting resolved."""

    def __init__(self, chosen: Iterable[tuple[HouseRule, Settings]] = ()) -> None:
        self.chosen = tuple(chosen)
        self.settings = {rule.name: settings for rule, settings in self.chosen}
        self._hooks: dict[Hook[Any, ...], list[tuple[Callable[..., Any], Settings]]] = {}
        for rule, settings in self.chosen:
            for hook, function in rule.hooks.items():
                self._hooks.setdefault(hook, []).append((function, settings))

    def apply(self, hook: Hook[T, P], value: T, *args: P.args, **kwargs: P.kwargs) -> T:
        """Pass `value` through every active rule that uses this hook."""
        for function, settings in self._hooks.get(hook, ()):
            value = function(settings, value, *args, **kwargs)
        return value

    def uses(self, hook: Hook[Any, ...]) -> bool:
        return hook in self._hooks

    def specs(self) -> tuple[str, ...]:
        """Every setting spelt out, so that a later change of default cannot alter a save."""
        specs = [rule.definition for rule, _ in self.chosen if rule.definition]
        for name, settings in self.settings.items():
            specs += [f"{name}.{key}={_spelt(value)}" for key, value in settings.items()] or [name]
        return tuple(specs)

    def labels(self) -> list[str]:
        """Each rule's title, with the settings that differ from its defaults."""
        labels = []
        for rule, settings in self.chosen:
            changed = [
                f"{setting.name}={_spelt(settings[setting.name])}"
                for setting in rule.settings
                if settings[setting.name] != setting.default
            ]
            labels.append(f"{rule.title} ({', '.join(changed)})" if changed else rule.title)
        return labels


def _spelt(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def definitions(specs: Iterable[str]) -> tuple[str, ...]:
    return tuple(spec for spec in specs if spec.startswith(DEFINES))


def switches(specs: Iterable[str]) -> tuple[str, ...]:
    """The specs that a person would type or read: all but the definitions."""
    return tuple(spec for spec in specs if not spec.startswith(DEFINES))


def rule_named(spec: str) -> str:
    """The name of the rule that a spec defines, turns on or adjusts."""
    return spec.removeprefix(DEFINES).partition("=")[0].partition(".")[0].strip()


class Rulebook:
    """The house rules that one game offers. `make` turns a definition into a further one."""

    def __init__(
        self, rules: Iterable[HouseRule], make: Callable[[str], HouseRule] | None = None
    ) -> None:
        self._rules = {rule.name: rule for rule in rules}
        self._make = make

    def __iter__(self) -> Iterator[HouseRule]:
        return iter(self._rules.values())

    def __contains__(self, name: str) -> bool:
        return name in self._rules

    def __getitem__(self, name: str) -> HouseRule:
        if name not in self._rules:
            raise unknown("house rule", name, self._rules)
        return self._rules[name]

    def add(self, rule: HouseRule) -> None:
        if rule.name in self._rules:
            raise BadInput(f"There is already a house rule named {rule.name!r}.")
        self._rules[rule.name] = rule

    def remove(self, name: str) -> None:
        del self._rules[name]

    def offering(self, specs: Iterable[str]) -> "Rulebook":
        """This rulebook with the workshop rules that `specs` define.

        A definition hides a rule of the same name, so that a later built-in one alters no save.
        """
        if self._make is None or not (defined := definitions(specs)):
            return self
        written = sorted(map(self._make, defined), key=lambda rule: rule.name)
        return Rulebook([*self, *written], self._make)

    def missing(self, specs: Sequence[str]) -> list[str]:
        """The names in `specs` that neither this rulebook nor a definition explains."""
        defined = set(map(rule_named, definitions(specs)))
        names = dict.fromkeys(map(rule_named, specs))
        return [name for name in names if name not in self and name not in defined]

    def resolve(self, specs: Iterable[str]) -> ActiveRules:
        """Turn on the rules named by specs such as "ranged" and "splash.every=2"."""
        specs = tuple(specs)
        return self.offering(specs)._turn_on(switches(specs))

    def _turn_on(self, specs: Iterable[str]) -> ActiveRules:
        chosen: dict[str, dict[str, Value]] = {}
        for spec in specs:
            path, equals, text = spec.partition("=")
            name, dot, key = path.strip().partition(".")
            rule = self[name]
            values = chosen.setdefault(name, {s.name: s.default for s in rule.settings})
            if not (dot or equals):
                continue
            if not (dot and equals):
                raise BadInput(f"Cannot read {spec[:80]!r}: write NAME or NAME.SETTING=VALUE.")
            setting = rule.setting(key)
            try:
                values[key] = setting.parse(text)
            except ValueError as wanted:
                fault = f"takes {wanted}, not {text[:80]!r}."
                shown = f"{rule.title}: “{setting.description}” {fault}"
                raise BadSetting(f"{name}.{key} {fault}", shown) from None
        for needed in [self[other] for name in chosen for other in self[name].needs]:
            chosen.setdefault(needed.name, {s.name: s.default for s in needed.settings})
        # The rulebook's order, so that the order of the flags changes nothing.
        return ActiveRules((rule, chosen[rule.name]) for rule in self if rule.name in chosen)
