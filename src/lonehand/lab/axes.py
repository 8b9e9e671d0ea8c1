"""What a sweep or a tuning varies, read from text such as "splash.every=1..4"."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal, InvalidOperation
from itertools import product
from typing import Any, NamedTuple

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.game_type import GameType
from lonehand.engine.house_rules import Setting
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content.records import MOST_TILES

ALONE = "none"  # as a partner
MOST_SETUPS = 200
MOST_DEFAULT_VALUES = 11
OPTIONS = {"lotr": ("deck", "fourth-hero", "partner"), "sodam": ("tiles", "warband")}

# Turns the name of a deck or a warband into its content: from a file, or from the store.
Readers = Mapping[str, Callable[[str], Any]]


class Axis(NamedTuple):
    """A scenario, an option, a rule or a setting, and its values by their labels."""

    name: str
    values: dict[str, Any]


def read_axes(game_type: GameType[Any], texts: Iterable[str], readers: Readers) -> list[Axis]:
    """An axis that is named twice takes the values of both."""
    axes: dict[str, dict[str, Any]] = {}
    for text in texts:
        name, equals, listed = (part.strip() for part in text.partition("="))
        labels = _listed(listed) if equals else _every_value(game_type, name)
        if not labels:
            raise BadInput(f"{text[:80]!r} lists no values.")
        for label in labels:
            axes.setdefault(name, {})[label] = _value(game_type, name, label, readers)
    count = math.prod(len(values) for values in axes.values())
    if count > MOST_SETUPS:
        raise BadInput(f"That makes {count:,} set-ups; the most is {MOST_SETUPS}.")
    return [Axis(name, values) for name, values in axes.items()]


def variables(game_type: GameType[Any]) -> list[str]:
    """Everything that can be varied in this game."""
    names = ["scenario", *OPTIONS.get(game_type.name, ())]
    for rule in game_type.rulebook:
        names += [rule.name, *(f"{rule.name}.{setting.name}" for setting in rule.settings)]
    return names


def grid(setup: Setup, axes: Sequence[Axis]) -> list[tuple[str, Setup]]:
    """Every combination of the axes' values, with its label."""
    points = []
    for labels in product(*(axis.values for axis in axes)):
        chosen = list(zip(axes, labels, strict=True))
        varied = setup
        # A rule that is switched off stays off, whatever is said of its settings.
        for axis, label in sorted(chosen, key=lambda pair: "." not in pair[0].name):
            varied = _with(varied, axis.name, axis.values[label])
        points.append((", ".join(f"{axis.name}={label}" for axis, label in chosen), varied))
    return points


def without(setup: Setup, rules: Sequence[str]) -> Setup:
    kept = (spec for spec in setup.rules if spec.partition(".")[0].strip() not in rules)
    return setup._replace(rules=tuple(kept))


def _with(setup: Setup, name: str, value: Any) -> Setup:
    if name == "scenario":
        return setup._replace(scenario=value)
    if name == "partner":
        return setup._replace(options={**setup.options, "partners": [value] if value else []})
    if name in OPTIONS.get(setup.game, ()):
        return setup._replace(options={**setup.options, name.replace("-", "_"): value})
    if "." in name:
        return setup._replace(rules=(*setup.rules, f"{name}={value}"))
    if value:
        return setup._replace(rules=(*setup.rules, name))
    return without(setup, [name])


def _value(game_type: GameType[Any], name: str, label: str, readers: Readers) -> Any:
    _check_name(game_type, name)
    if name == "partner":
        return None if label == ALONE else readers.get("deck", str)(label)
    if name in readers:
        return readers[name](label)
    try:
        if name == "tiles":
            return Setting(name, 1, "", 1, MOST_TILES).parse(label)
        if name in game_type.rulebook:
            return Setting(name, False, "").parse(label)
    except ValueError as wanted:
        raise BadInput(f"{name} takes {wanted}, not {label[:80]!r}.") from None
    return label


def _check_name(game_type: GameType[Any], name: str) -> None:
    known = variables(game_type)
    rule, dot, setting = name.partition(".")
    if dot:
        game_type.rulebook[rule].setting(setting)
    elif name not in known:
        raise unknown("thing to vary", name, known)


def _every_value(game_type: GameType[Any], name: str) -> list[str]:
    _check_name(game_type, name)
    if name == "scenario":
        return [scenario.id for scenario in game_type.scenarios]
    if name in game_type.rulebook:
        return ["off", "on"]
    rule, dot, key = name.partition(".")
    if not dot:
        raise BadInput(f"Say which values to try, as in {name}=A,B.")
    setting = game_type.rulebook[rule].setting(key)
    if isinstance(setting.default, bool):
        return ["false", "true"]
    if isinstance(setting.default, str):
        return list(setting.choices)
    if isinstance(setting.default, float):
        return [f"{setting.low + (setting.high - setting.low) * i / 4:g}" for i in range(5)]
    whole = range(math.ceil(setting.low), math.floor(setting.high) + 1)
    start = max(0, whole.index(setting.default) - MOST_DEFAULT_VALUES // 2)
    return [str(value) for value in whole[start : start + MOST_DEFAULT_VALUES]]


def _listed(text: str) -> list[str]:
    labels: list[str] = []
    for item in filter(None, map(str.strip, text.split(","))):
        labels += _steps(item) or [item]
    return labels


def _steps(item: str) -> list[str] | None:
    """The numbers of "1..4" or "0..1:0.25", or None for any other text."""
    span, _, stride = item.partition(":")
    try:
        low, high, step = map(Decimal, (*span.partition("..")[::2], stride or "1"))
    except InvalidOperation:
        return None
    sound = all(number.is_finite() and abs(number.adjusted()) < 9 for number in (low, high, step))
    if not (sound and step > 0 and 0 <= high - low < step * MOST_SETUPS):
        raise BadInput(f"The range {item[:80]!r} must rise, in at most {MOST_SETUPS} steps.")
    return [f"{(low + step * i).normalize():f}" for i in range(int((high - low) / step) + 1)]
