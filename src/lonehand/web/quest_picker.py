"""The card game's quests as the set-up page lists them: by product, with the player's record."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from lonehand.games.lotr.scenarios import SCENARIOS, Scenario
from lonehand.store.history import Tally


class Record(NamedTuple):
    """Finished games of one quest, whatever the decks and house rules."""

    games: int
    wins: int
    best_score: int | None

    @staticmethod
    def of(tallies: list[Tally]) -> "Record":
        scores = [tally.best_score for tally in tallies if tally.best_score is not None]
        return Record(
            sum(tally.games for tally in tallies),
            sum(tally.wins for tally in tallies),
            min(scores, default=None),
        )


def quests_by_product(tallies: Iterable[Tally]) -> dict[str, list[tuple[Scenario, Record]]]:
    played = defaultdict(list)
    for tally in tallies:
        played[tally.scenario].append(tally)
    products = defaultdict(list)
    for quest in SCENARIOS.values():
        products[quest.product].append((quest, Record.of(played[quest.id])))
    return dict(products)
