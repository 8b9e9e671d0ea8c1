"""What each card of a deck does in a run of games: drawn, played, and dealt in the first hand."""

from collections import Counter
from collections.abc import Iterable

from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.parties import deck_cards
from lonehand.games.lotr.terms import Tally
from lonehand.lab.batch import Outcome
from lonehand.lab.stats import stratified_difference, z_for


class _Quest:
    """Counts of games: in all, and by card code."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self.games = self.wins = 0
        self.having = {tally: Counter[str]() for tally in (Tally.DRAWN, Tally.PLAYED, Tally.DEALT)}
        self.won_when_dealt = Counter[str]()
        for outcome in outcomes:
            if outcome.won is None:
                continue
            self.games += 1
            self.wins += outcome.won
            tallies = outcome.tallies or {}
            for tally, games in self.having.items():
                games.update(code for code, times in tallies.get(tally, {}).items() if times > 0)
            if outcome.won:
                self.won_when_dealt.update(list(tallies.get(Tally.DEALT, ())))

    def stratum(self, code: str) -> tuple[int, int, int, int]:
        return self.won_when_dealt[code], self.having[Tally.DEALT][code], self.wins, self.games


def card_figures(setup: Setup, by_quest: Iterable[Iterable[Outcome]]) -> list[Json]:
    """The best card to be dealt comes first.

    The first hand is dealt before any choice, so it is a fair trial of a card against the deck's
    others. A card's being drawn or played is not: long games draw more.
    """
    cards = deck_cards(setup.options["deck"]["cards"])
    quests = [_Quest(outcomes) for outcomes in by_quest]
    games = sum(quest.games for quest in quests)
    figures = []
    for code, copies in cards.items():
        card: Json = {"code": code, "name": PRINTED[code].name, "copies": copies}
        for tally in (Tally.DRAWN, Tally.PLAYED, Tally.DEALT):
            count = sum(quest.having[tally][code] for quest in quests)
            card[tally.value] = count / games if games else None
        effect = stratified_difference(quest.stratum(code) for quest in quests)
        difference, error = effect or (0.0, 1.0)
        for key, among in (("ci95", 1), ("joint_ci95", len(cards))):
            margin = z_for(among) * error
            card[key] = [max(-1.0, difference - margin), min(1.0, difference + margin)]
        figures.append({**card, "difference": difference if effect else None})
    return sorted(
        figures, key=lambda card: (card["difference"] is None, -(card["difference"] or 0))
    )
