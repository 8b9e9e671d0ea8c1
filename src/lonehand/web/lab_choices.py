"""The rules and values that the lab's form offers by name."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from lonehand import games
from lonehand.engine.game_type import GameType
from lonehand.engine.setup import Setup
from lonehand.games.lotr.decks.built_in import BUILT_IN, PLAYER_CARDS
from lonehand.games.lotr.decks.pool import distinct_name
from lonehand.games.sodam.content.packs import ENEMIES
from lonehand.games.workshop import examples
from lonehand.lab.axes import NONE, OPTIONS
from lonehand.lab.upgrades import upgrade_names
from lonehand.store import Store
from lonehand.store.workshop import Workshop


def offered(store: Store, game: str) -> GameType[Any]:
    """The game with every rule of the workshop."""
    game_type = games.game_type(game)
    rules = Workshop(store.documents).offered(game) if game in OPTIONS else []
    return game_type.offering(rule.definition for rule in rules)


def example_rules(game: str) -> list[str]:
    return list(examples(game)) if game in OPTIONS else []


def with_rules(store: Store, setup: Setup, texts: Iterable[str]) -> Setup:
    """The set-up, carrying each workshop rule that is to be compared or varied."""
    if setup.game not in OPTIONS:
        return setup
    return setup._replace(rules=Workshop(store.documents).define(setup.game, setup.rules, texts))


def choices(store: Store, game_type: GameType[Any]) -> dict[str, dict[str, str]]:
    """For each thing to vary, the name of each value."""
    named = {"scenario": {scenario.id: scenario.name for scenario in game_type.scenarios}}
    if game_type.name == "lotr":
        decks = {id: entry.deck.name for id, entry in BUILT_IN.items()}
        decks |= _saved(store, "deck", decks)
        names = sorted(distinct_name(card) for card in PLAYER_CARDS.values() if card.type == "hero")
        heroes = {NONE: "No fourth hero"} | {name: name for name in names}
        return named | {
            "deck": decks,
            "fourth-hero": heroes,
            "partner": {NONE: "No partner", **decks},
            "partner-fourth-hero": heroes,
        }
    if game_type.name == "sodam":
        packs = {NONE: "No pack"} | {id: name for id, (name, _) in ENEMIES.items()}
        upgrades = {name: name for name in upgrade_names(Setup("sodam"))}
        return named | {
            "content": packs | _saved(store, "tile-set", packs),
            "upgrade": {NONE: "No upgrade", **upgrades},
        }
    return named


def _saved(store: Store, kind: str, ours: dict[str, str]) -> dict[str, str]:
    """A saved thing goes by its name, so that the command reads well, unless another has it too."""
    saved = store.documents.all(kind)
    taken = Counter(name.casefold() for name in (NONE, *ours, *(each.name for each in saved)))
    return {each.id if taken[each.name.casefold()] > 1 else each.name: each.name for each in saved}
