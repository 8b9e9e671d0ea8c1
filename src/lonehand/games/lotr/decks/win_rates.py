"""How the `rules` bot fares with the built-in decks, and so which to suggest for a quest."""

import csv
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from lonehand.games.lotr.decks.built_in import BUILT_IN, BuiltIn
from lonehand.games.lotr.decks.pool import boxes_of
from lonehand.games.lotr.printed import PRINTED

FILE = "win_rates.csv"  # written by scripts/fit_evaluation.py
WORTH_A_PARTNER = 0.1  # more of its games that a pair must win


class Result(NamedTuple):
    """Of one deck or a pair, in normal mode with no house rule."""

    decks: tuple[BuiltIn, ...]
    games: int
    wins: int

    @property
    def rate(self) -> float:
        return self.wins / self.games


@cache
def _results() -> dict[str, list[Result]]:
    results: dict[str, list[Result]] = {}
    for row in csv.DictReader(files(__package__).joinpath(FILE).read_text("utf-8").splitlines()):
        decks = tuple(BUILT_IN[deck_id] for deck_id in row["decks"].split())
        result = Result(decks, int(row["games"]), int(row["wins"]))
        results.setdefault(row["scenario"], []).append(result)
    return results


def _wins_in_all(decks: tuple[BuiltIn, ...]) -> int:
    """Settles a tie, as on a quest that no deck has won."""
    return sum(each.wins for quest in _results().values() for each in quest if each.decks == decks)


@cache
def _needs(deck_id: str) -> frozenset[frozenset[str]]:
    """For each of its cards, the boxes of which one is needed."""
    deck = BUILT_IN[deck_id].deck
    return frozenset(frozenset(boxes_of(PRINTED[code])) for code in (*deck.heroes, *deck.cards))


def is_owned(built: BuiltIn, owned: Collection[str]) -> bool:
    return not any(boxes.isdisjoint(owned) for boxes in _needs(built.id))


def suggestions(scenario: str, owned: Collection[str]) -> list[Result]:
    """The best deck from these boxes, and a pair if one does clearly better."""
    results = _results().get(scenario, [])
    able = [each for each in results if all(is_owned(deck, owned) for deck in each.decks)]
    able.sort(key=lambda result: (-result.rate, -_wins_in_all(result.decks)))
    alone = [result for result in able if len(result.decks) == 1][:1]
    bar = alone[0].rate + WORTH_A_PARTNER if alone else 0.0
    return alone + [each for each in able if len(each.decks) > 1 and each.rate >= bar][:1]
