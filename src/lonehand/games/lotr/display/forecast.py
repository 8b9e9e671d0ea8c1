"""The spread of threat that the coming staging step may add.

Each card that could come up is revealed on a copy of the game, so its text counts as the rules
would count it. Cards are tried one at a time: what one would do to another is not foreseen.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from typing import NamedTuple

from lonehand.engine.questions import Question
from lonehand.engine.steps import planned
from lonehand.engine.trial import Trial
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.chances import Chances, sum_of, sum_of_two
from lonehand.games.lotr.printed import ENEMY, PRINTED
from lonehand.games.lotr.rules.quest import staging_threat
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.steps import Game


class Impact(NamedTuple):
    threat: int
    reveals: int  # further ones: by Surge, Guarded or its own text
    by_chance: tuple[tuple[int, float], ...] = ()  # in place of `threat`, where luck decides it

    @property
    def threats(self) -> tuple[tuple[int, float], ...]:
        return self.by_chance or ((self.threat, 1.0),)


def threat_spread(g: Game, reveals: int, questers: Iterable[str] = (), sifted: int = 0) -> Chances:
    """The chance of each amount of added threat. `questers` are about to commit.

    Of the `sifted` cards that follow only enemies count. They are taken as a draw of their own.
    """
    deck = g.state.encounter_deck
    # What is left once the deck runs out is the discard pile, shuffled.
    stacked = [
        *(Counter([code]) for code in deck.top),
        deck.unaccounted() if deck.loose else Counter[str](),
        *(Counter([code]) for code in deck.bottom),
        Counter(g.state.encounter_discard),
    ]
    table = Trial(g, ())
    for card_id in questers:
        table.state.cards[card_id].committed = True
    impact = cache(lambda code: _impact(table, code))
    chances = spread(([impact(code) for code in cards.elements()] for cards in stacked), reveals)
    if not sifted:
        return chances

    def if_enemy(code: str) -> Impact:
        return impact(code) if PRINTED[code].type is ENEMY else Impact(0, 0)

    below = stacked[min(reveals, len(deck.top)) :]
    further = spread(([if_enemy(code) for code in cards.elements()] for cards in below), sifted)
    return dict(sorted(sum_of_two(chances, further).items()))


def spread(layers: Iterable[Sequence[Impact]], reveals: int) -> Chances:
    """The threat added by revealing from shuffled layers of cards, the top layer first."""
    by_due: dict[int, Chances] = {reveals: {0: 1.0}}
    for layer in layers:
        following: dict[int, Chances] = defaultdict(dict)
        for due, so_far in by_due.items():
            for still_due, added in _reveal_from(layer, due):
                _add(following[still_due], sum_of_two(so_far, added))
        by_due = following
        if not any(by_due):
            break
    chances: Chances = {}
    for part in by_due.values():
        _add(chances, part)
    return dict(sorted(chances.items()))


def _reveal_from(layer: Sequence[Impact], due: int) -> Iterator[tuple[int, Chances]]:
    """Each way for the layer's reveals to end: how many are still due, and the threat added.

    How long they go on depends only on the further reveals that each card brings, so cards are
    drawn by that kind alone. Those drawn of a kind are then an even sample of it.
    """
    kinds = sorted({card.reveals for card in layer})
    threats = [tuple(card.threats for card in layer if card.reveals == kind) for kind in kinds]
    draws = {(0,) * len(kinds): 1.0}
    for left in range(len(layer), -1, -1):
        following: dict[tuple[int, ...], float] = defaultdict(float)
        for taken, chance in draws.items():
            still_due = due + sum(n * (kind - 1) for n, kind in zip(taken, kinds, strict=True))
            if not (still_due and left):
                yield still_due, reduce(sum_of_two, map(_sample, threats, taken), {0: chance})
                continue
            for at, n in enumerate(taken):
                if copies := len(threats[at]) - n:
                    following[(*taken[:at], n + 1, *taken[at + 1 :])] += chance * copies / left
        draws = following


@lru_cache(maxsize=4096)
def _sample(threats: tuple[tuple[tuple[int, float], ...], ...], size: int) -> Chances:
    """The total of `size` of these threats, taken at random."""
    if size in (0, len(threats)):
        return sum_of(map(dict, threats[:size]))
    first_is_in = size / len(threats)
    first = {threat: chance * first_is_in for threat, chance in threats[0]}
    chances = sum_of_two(first, _sample(threats[1:], size - 1))
    _add(chances, sum_of_two({0: 1 - first_is_in}, _sample(threats[1:], size)))
    return chances


def _add(chances: Chances, more: Chances) -> None:
    for amount, chance in more.items():
        chances[amount] = chances.get(amount, 0) + chance


def _impact(table: Game, code: str) -> Impact:
    reveals = 0

    def only_the_first(g: Game, guarding: str = "") -> None:
        nonlocal reveals
        reveals += 1
        if reveals == 1:
            reveal(g)

    trial = Trial(table, [planned(reveal)], {reveal.__name__: only_the_first}, asks_chance=True)
    deck = trial.state.encounter_deck
    deck.top = (code,)
    if len(deck) == 1:  # a spare, so that the reveal does not turn the discard pile over
        deck.bottom = (code,)
    trial.run(_decline)
    by_chance = TEXTS[code].threat_by_chance
    threats = tuple(by_chance(table).items()) if by_chance else ()
    return Impact(staging_threat(trial) - staging_threat(table), reveals - 1, threats)


def _decline(g: Game, question: Question) -> str:
    refusals = [option for option in (PASS, "no") if option in question.options]
    return next(iter(refusals or question.options))
