"""The chances of amounts that add up."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce

Chances = dict[int, float]  # by amount


def sum_of_two(first: Chances, second: Chances) -> Chances:
    """The total of two independent amounts."""
    chances: Chances = {}
    for amount, chance in first.items():
        for more, also in second.items():
            chances[amount + more] = chances.get(amount + more, 0) + chance * also
    return chances


def sum_of(chances: Iterable[Chances]) -> Chances:
    return reduce(sum_of_two, chances, {0: 1.0})


def one_of_these(amounts: Iterable[int]) -> Chances:
    """Each is as likely as any other. With none, the amount is 0."""
    counts = Counter(amounts)
    return {amount: count / counts.total() for amount, count in counts.items()} or {0: 1.0}
