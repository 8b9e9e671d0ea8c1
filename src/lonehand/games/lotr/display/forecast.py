"""The spread of threat that the coming staging step may add.

Each card that could come up is revealed on a copy of the game, so its text counts as the rules
would count it. Cards are tried one at a time: what one would do to another is not foreseen.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from lonehand.games.lotr.rules.quest import staging_threat
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.steps import Game

_REVEAL = (reveal.__name__, ())


class Impact(NamedTuple):
    threat: int
    reveals: int  # further ones: by Surge, Guarded or its own text


# Shuffled cards that lie together in the deck, as (impact, copies) in order.
Layer = tuple[tuple[Impact, int], ...]


def threat_spread(g: Game, reveals: int, questers: Iterable[str] = ()) -> dict[int, float]:
    """The chance of each amount of added threat. `questers` are about to commit."""
    deck = g.state.encounter_deck
    # What is left once the deck runs out is the discard pile, shuffled.
    stacked = [
        *(Counter([code]) for code in deck.top),
        deck.unaccounted() if deck.loose else Counter[str](),
        *(Counter([code]) for code in deck.bottom),
        Counter(g.state.encounter_discard),
    ]
    table = g.preview([])
    table.watched = False
    for card_id in questers:
        table.state.cards[card_id].committed = True
    impact = cache(lambda code: _impact(table, code))

    def layer(cards: Counter[str]) -> Layer:
        impacts = Counter(impact(code) for code in cards.elements())
        return tuple(sorted(impacts.items()))

    @cache
    def spread(depth: int, left: Layer, due: int) -> dict[int, float]:
        if not due or (not left and depth == len(stacked)):
            return {0: 1.0}
        if not left:
            return spread(depth + 1, layer(stacked[depth]), due)
        size = sum(copies for _, copies in left)
        chances: dict[int, float] = {}
        for drawn, copies in left:
            rest = tuple((i, n - (i == drawn)) for i, n in left if n - (i == drawn))
            for more, chance in spread(depth, rest, due - 1 + drawn.reveals).items():
                added = drawn.threat + more
                chances[added] = chances.get(added, 0) + chance * copies / size
        return chances

    return dict(sorted(spread(0, (), reveals).items()))


def _impact(table: Game, code: str) -> Impact:
    trial = table.preview([])
    deck = trial.state.encounter_deck
    deck.top, deck.loose = (code,), max(deck.loose, 1)
    # The upper reveal takes our card. Every later one pauses, and the lower one marks the end.
    trial.stack[:] = [_REVEAL, _REVEAL]
    trial.ask_again()
    further = 0
    while (question := trial.question) is not None and len(trial.stack) > 1:
        if trial.stack[-1][0] == reveal.__name__:
            further += 1
            trial.stack.pop()
            trial.ask_again()
        else:
            trial.answer(PASS if PASS in question.options else next(iter(question.options)))
    return Impact(staging_threat(trial) - staging_threat(table), further)
