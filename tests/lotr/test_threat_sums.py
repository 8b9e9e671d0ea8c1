"""The forecast's arithmetic, against turning up every order of a few cards."""

import random
from collections import Counter
from itertools import chain, permutations, product

import pytest

from lonehand.games.lotr.display.forecast import Impact, spread


def threat_added(deck, due):
    added = 0
    for card in deck:
        if not due:
            break
        added += card.threat
        due += card.reveals - 1
    return added


@pytest.mark.parametrize("seed", range(40))
def test_the_spread_is_that_of_every_possible_order(seed):
    rng = random.Random(seed)
    layers = [
        [Impact(rng.randint(-1, 4), rng.choice([0, 0, 1, 1, 2])) for _ in range(size)]
        for size in (rng.randint(0, 1), rng.randint(0, 5), rng.randint(0, 3))
    ]
    due = rng.randint(0, 3)
    orders = list(product(*map(permutations, layers)))
    counts = Counter(threat_added(chain(*order), due) for order in orders)
    expected = {added: times / len(orders) for added, times in counts.items()}
    assert spread(layers, due) == pytest.approx(expected)
