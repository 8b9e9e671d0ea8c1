"""What an experiment varies, as a reader would put it: names, never ids or paths."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from lonehand.engine.errors import BadInput
from lonehand.engine.game_type import GameType
from lonehand.engine.words import counted, rule_in_words
from lonehand.lab.axes import NONE, Choice

_VARIABLES = {
    "scenario": "Scenario",
    "deck": "Deck",
    "fourth-hero": "Fourth hero",
    "partner": "Partner",
    "partner-fourth-hero": "Partner's fourth hero",
    "tiles": "Tiles",
    "warband": "Warband",
    "content": "Content pack",
    "upgrade": "Upgrade",
}


def variable_name(game_type: GameType[Any], name: str) -> str:
    rule, dot, setting = name.partition(".")
    if rule not in game_type.rulebook:
        return _VARIABLES.get(name, name)
    title = game_type.rulebook[rule].title
    return f"{title}: {setting.replace('_', ' ')}" if dot else title


def phrases(game_type: GameType[Any], choices: Iterable[Choice]) -> list[str]:
    """A phrase for each choice, but one for a rule and all its settings."""
    parts: dict[object, list[Choice]] = {}
    for place, choice in enumerate(choices):
        rule = choice.name.partition(".")[0]
        parts.setdefault(rule if rule in game_type.rulebook else place, []).append(choice)
    return [
        _rule(game_type.rulebook[key].title, part)
        if isinstance(key, str)
        else _option(game_type, part[0])
        for key, part in parts.items()
    ]


def choice_of(spec: str) -> Choice:
    """A rule's spec, such as "splash.every=2", as a choice."""
    name, equals, label = (part.strip() for part in spec.partition("="))
    return Choice(name, label, label) if equals else Choice(name, "on", True)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def deck_name(deck: Any) -> str:
    """Of whatever a set-up's `deck` or one of its `partners` may hold."""
    from lonehand.games.lotr.decks.resolve import read_named

    if isinstance(deck, Mapping):
        return deck_name(deck["deck"]) if "deck" in deck else str(deck.get("name") or "A deck")
    with suppress(BadInput):
        return read_named(deck).deck.name
    return str(deck)[:80]


def warband_name(band: Any) -> str:
    from lonehand.games.sodam.content import built_in
    from lonehand.games.sodam.warband import read_warband

    if isinstance(band, Mapping):
        return str(band.get("name") or "A warband")
    with suppress(BadInput):  # it may need a pack
        return read_warband(band, built_in()).name or "A warband"
    return "A warband"


def _rule(title: str, choices: list[Choice]) -> str:
    settings = [f"{c.name.partition('.')[2]}={c.label}" for c in choices if "." in c.name]
    named = f"{title} ({rule_in_words(', '.join(settings))})" if settings else title
    return f"no {named}" if any(choice.value is False for choice in choices) else named


def _option(game_type: GameType[Any], choice: Choice) -> str:
    name, label, value = choice
    if value is None or (name.endswith("fourth-hero") and value == NONE):
        return f"no {_VARIABLES[name].lower()}"
    match name:
        case "scenario":
            return next((s.name for s in game_type.scenarios if s.id == value), label)
        case "deck":
            return deck_name(value)
        case "partner":
            return f"{deck_name(value)} as partner"
        case "fourth-hero" | "partner-fourth-hero":
            return f"{label} as {_VARIABLES[name].lower()}"
        case "tiles":
            return counted(value, "tile")
        case "warband":
            return warband_name(value)
        case "content" if isinstance(value, Mapping):
            return str(value.get("name", label)).removesuffix(".toml")
    return label
