"""The decks that come with Lonehand."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.known_cards import index, named
from lonehand.games.lotr.printed import PACKS, PRINTED, SPHERES, slug

# What a deck may hold: no second side, and no card that only a campaign gives.
PLAYER_CARDS = {
    code: card
    for code, card in PRINTED.items()
    if (known := index().by_code.get(code)) and known.code == code and known.played
}


class BuiltIn(NamedTuple):
    id: str
    deck: DeckList
    description: str
    # The hero that we suggest for 4 Hero Splash, if the deck is built for one.
    fourth_hero: str = ""
    partner: str = ""  # the deck that it is made to play beside


def _code(card: str) -> str:
    """Of cards that share a name, the earliest is meant unless a code follows in brackets."""
    name, _, code = card.removesuffix(")").partition(" (")
    return next(each.code for each in named(name) if code in ("", each.code))


def _listed() -> Iterator[BuiltIn]:
    text = files(__package__).joinpath("built_in.toml").read_text(encoding="utf-8")
    for deck_id, table in tomllib.loads(text).items():
        cards = sorted((_code(name), copies) for name, copies in table["cards"].items())
        deck = DeckList(table["name"], tuple(map(_code, table["heroes"])), dict(cards))
        fourth_hero = _code(table["fourth_hero"]) if "fourth_hero" in table else ""
        yield BuiltIn(deck_id, deck, table["description"], fourth_hero, table.get("partner", ""))


def _starter(sphere: str) -> BuiltIn:
    boxed = [c for c in PLAYER_CARDS.values() if (c.pack, c.sphere) == (PACKS["core"], sphere)]
    heroes = tuple(card.code for card in boxed if card.type == "hero")
    cards = {card.code: card.copies for card in boxed if card.type != "hero"}
    deck = DeckList(f"Core Set {sphere.title()}", heroes, {**cards, _code("Gandalf"): 1})
    description = f"The 30-card starter deck: one Core Set's {sphere.title()} cards and Gandalf."
    return BuiltIn(f"core-{sphere}", deck, description)


BUILT_IN = {each.id: each for each in (*_listed(), *map(_starter, SPHERES))}
DEFAULT = next(iter(BUILT_IN.values()))


def find_built_in(id_or_name: str) -> BuiltIn | None:
    wanted = slug(id_or_name[:200])
    return next((b for b in BUILT_IN.values() if wanted in (b.id, slug(b.deck.name))), None)
