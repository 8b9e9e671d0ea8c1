"""What an experiment varies, read from text such as "splash.every=1..4"."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal, InvalidOperation
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.game_type import GameType
from lonehand.engine.house_rules import DEFINES, Setting, rule_named
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content.records import MOST_TILES

NONE = "none"  # no partner, pack or upgrade
MOST_SETUPS = 200
MOST_DEFAULT_VALUES = 11
MOST_COMMAS = 4  # in a name that is not quoted
OPTIONS = {
    "lotr": ("deck", "fourth-hero", "partner", "partner-fourth-hero"),
    "sodam": ("tiles", "warband", "content", "upgrade"),
}
# A set-up can hold several of each of these.
LISTS = ("partner", "content", "upgrade")

# Turns the name of a deck, a warband or a pack into its content: from a file, or from the store.
Readers = Mapping[str, Callable[[str], Any]]

_PIECE = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?:,|$)|([^,]*)(?:,|$)')


class Axis(NamedTuple):
    """A scenario, an option, a rule or a setting, and its values by their labels."""

    name: str
    values: dict[str, Any]


class Choice(NamedTuple):
    """One value of an axis."""

    name: str
    label: str
    value: Any


def read_axes(
    game_type: GameType[Any],
    texts: Iterable[str | tuple[str, Sequence[str]]],
    readers: Readers,
    setup: Setup | None = None,
) -> list[Axis]:
    """Each is "WHAT[=VALUES]", or WHAT with a list. One named twice takes the values of both."""
    readers = {name: cache(read) for name, read in readers.items()}
    axes: dict[str, dict[str, Any]] = {}
    for text in texts:
        if isinstance(text, str):
            name, equals, listed = (part.strip() for part in text.partition("="))
            labels = _listed(listed, _reader(name, readers)) if equals else None
        else:
            name, labels = text[0], list(text[1])
        if labels is None:
            labels = every_value(game_type, name, setup)
        if not labels:
            raise BadInput(f"{name[:80]!r} lists no values.")
        for label in labels:
            axes.setdefault(name, {})[label] = _value(game_type, name, label, readers)
    count = math.prod(len(values) for values in axes.values())
    if count > MOST_SETUPS:
        raise BadInput(f"That makes {count:,} set-ups; the most is {MOST_SETUPS}.")
    return [Axis(name, values) for name, values in axes.items()]


def read_choices(game_type: GameType[Any], texts: Iterable[str], readers: Readers) -> list[Choice]:
    """Each is "WHAT=VALUE", with one value, or the name of a rule to turn on."""
    choices: list[Choice] = []
    for text in texts:
        name, equals, label = (part.strip() for part in text.partition("="))
        _check_name(game_type, name)
        if not equals and name in game_type.rulebook:
            label = "on"
        if not label:
            raise BadInput(f"Say what {name} is to be, as in {name}=VALUE.")
        if name not in LISTS and any(name == choice.name for choice in choices):
            raise BadInput(f"The variant can have only one {name}.")
        choices.append(Choice(name, label, _value(game_type, name, label, readers)))
    return choices


def variables(game_type: GameType[Any]) -> list[str]:
    """Everything that can be varied in this game."""
    names = ["scenario", *OPTIONS.get(game_type.name, ())]
    for rule in game_type.rulebook:
        names += [rule.name, *(f"{rule.name}.{setting.name}" for setting in rule.settings)]
    return names


def combinations(axes: Sequence[Axis]) -> Iterator[tuple[Choice, ...]]:
    return product(*([Choice(name, *item) for item in values.items()] for name, values in axes))


def label_of(choices: Iterable[Choice]) -> str:
    return ", ".join(f"{choice.name}={choice.label}" for choice in choices)


def grid(setup: Setup, axes: Sequence[Axis]) -> list[tuple[str, Setup]]:
    """Every combination of the axes' values, with its label."""
    return [(label_of(choices), varied(setup, choices)) for choices in combinations(axes)]


def varied(setup: Setup, choices: Sequence[Choice]) -> Setup:
    """Partners and packs take the place of the set-up's own. Upgrades add to its band."""
    emptied = {"partners" if c.name == "partner" else c.name for c in choices if c.name in LISTS}
    setup = setup._replace(options={k: v for k, v in setup.options.items() if k not in emptied})
    for name, _, value in sorted(choices, key=_turn):
        setup = _with(setup, name, value)
    return setup


def without(setup: Setup, rules: Sequence[str]) -> Setup:
    kept = (
        spec for spec in setup.rules if spec.startswith(DEFINES) or rule_named(spec) not in rules
    )
    return setup._replace(rules=tuple(kept))


def _turn(choice: Choice) -> int:
    """A rule that is switched off stays off, whatever is said of its settings.

    An upgrade needs its band and packs in place, and a partner's hero needs the partner.
    """
    return 0 if "." in choice.name else 1 + (choice.name in ("upgrade", "partner-fourth-hero"))


def _with(setup: Setup, name: str, value: Any) -> Setup:
    if name == "scenario":
        return setup._replace(scenario=value)
    if name in OPTIONS.get(setup.game, ()):
        return setup._replace(options={**setup.options, **_options(setup, name, value)})
    if "." in name:
        return setup._replace(rules=(*setup.rules, f"{name}={value}"))
    if value:
        return setup._replace(rules=(*setup.rules, name))
    return without(setup, [name])


def _options(setup: Setup, name: str, value: Any) -> dict[str, Any]:
    if name in LISTS and value is None:
        return {}
    if name == "upgrade":
        from lonehand.lab.upgrades import upgraded_band

        return {"warband": upgraded_band(setup, value)}
    if name in LISTS:
        option = "partners" if name == "partner" else name
        return {option: [*setup.options.get(option, ()), value]}
    if name == "partner-fourth-hero":
        if not setup.options.get("partners"):
            return {}
        first, *others = setup.options["partners"]
        partner = first if isinstance(first, Mapping) else {"deck": first}
        return {"partners": [{**partner, "fourth_hero": value}, *others]}
    return {name.replace("-", "_"): value}


def _reader(name: str, readers: Readers) -> Callable[[str], Any] | None:
    return readers.get("deck" if name == "partner" else name)


def _value(game_type: GameType[Any], name: str, label: str, readers: Readers) -> Any:
    _check_name(game_type, name)
    if name in LISTS and label.lower() == NONE:
        return None
    if read := _reader(name, readers):
        return read(label)
    if name == "scenario":
        named = (s.id for s in game_type.scenarios if s.name.casefold() == label.casefold())
        return next(named, label)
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


def every_value(game_type: GameType[Any], name: str, setup: Setup | None = None) -> list[str]:
    _check_name(game_type, name)
    if name == "scenario":
        return [scenario.id for scenario in game_type.scenarios]
    if name in game_type.rulebook:
        return ["off", "on"]
    if name == "upgrade":
        from lonehand.lab.upgrades import upgrade_names

        return [NONE, *upgrade_names(setup or Setup(game_type.name))]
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


def quoted(label: str) -> str:
    """As one value of a list."""
    plain = not re.search(r'[,"]', label) and label == label.strip()
    return label if plain else '"' + label.replace('"', '""') + '"'


def _listed(text: str, read: Callable[[str], Any] | None) -> list[str]:
    """Commas part the values, but for those in double quotes or in a name that `read` knows."""
    pieces = _PIECE.findall(text)
    labels: list[str] = []
    while pieces:
        in_quotes, plain = pieces[0]
        runs = range(min(len(pieces), MOST_COMMAS + 1), 1, -1) if read and not in_quotes else ()
        joined = ((run, ",".join(piece for _, piece in pieces[:run]).strip()) for run in runs)
        run, name = next((each for each in joined if read and _knows(read, each[1])), (1, ""))
        if name or in_quotes:
            labels.append(name or in_quotes.replace('""', '"'))
        elif item := plain.strip():
            labels += _steps(item) or [item]
        del pieces[:run]
    return labels


def _knows(read: Callable[[str], Any], name: str) -> bool:
    try:
        return not name.endswith(",") and bool(read(name) != name)
    except (BadInput, OSError):
        return False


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
