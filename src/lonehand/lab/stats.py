"""95% intervals for a win rate, a mean, and the difference between rates on paired seeds."""

import math
from collections.abc import Mapping

from lonehand.search.adviser import Z95

Interval = tuple[float, float]


def rate_interval(wins: int, games: int) -> Interval:
    """Wilson's score interval, which stays honest near 0% and 100%."""
    if not games:
        return 0.0, 1.0
    centre = (wins + Z95**2 / 2) / (games + Z95**2)
    margin = Z95 * math.sqrt(wins * (games - wins) / games + Z95**2 / 4) / (games + Z95**2)
    return (centre - margin if wins else 0.0), (centre + margin if wins < games else 1.0)


def mean_interval(counts: Mapping[int, int]) -> tuple[float | None, Interval]:
    """The mean of a tally, given how often each value came up, and its normal interval."""
    games = sum(counts.values())
    if not games:
        return None, (0.0, 0.0)
    mean = sum(value * times for value, times in counts.items()) / games
    squares = sum((value - mean) ** 2 * times for value, times in counts.items())
    margin = Z95 * math.sqrt(squares / max(1, games - 1) / games)
    return mean, (max(0.0, mean - margin), mean + margin)


def difference_interval(gained: int, lost: int, pairs: int) -> Interval:
    """Tango's score interval. Only the variant won `gained` pairs, and only the base `lost`."""
    if not pairs:
        return -1.0, 1.0
    return -_upper_limit(lost, gained, pairs), _upper_limit(gained, lost, pairs)


def _upper_limit(gained: int, lost: int, pairs: int) -> float:
    """The largest difference that the score test does not reject, by bisection."""
    low, high = (gained - lost) / pairs, 1.0
    for _ in range(60):
        difference = (low + high) / 2
        # The likeliest share of pairs lost, given this difference, is a root of a quadratic.
        b = (2 * pairs - gained + lost) * difference - gained - lost
        c = -lost * difference * (1 - difference)
        share_lost = (math.sqrt(max(0.0, b * b - 8 * pairs * c)) - b) / (4 * pairs)
        variance = pairs * (2 * share_lost + difference * (1 - difference))
        if (pairs * difference - gained + lost) ** 2 > Z95**2 * variance:
            high = difference
        else:
            low = difference
    return low
