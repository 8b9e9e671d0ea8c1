"""95% intervals for a win rate, a mean, and the difference between rates on paired seeds."""

import math
from collections.abc import Iterable, Mapping
from statistics import NormalDist

from lonehand.search.adviser import Z95

Interval = tuple[float, float]

_FIRST_T95 = (12.706, 4.303, 3.182, 2.776)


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


class Mean:
    """A running mean with Student's interval."""

    def __init__(self) -> None:
        self.count = 0
        self.value = 0.0
        self._squares = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        step = sample - self.value
        self.value += step / self.count
        self._squares += step * (sample - self.value)

    def interval(self) -> Interval | None:
        """One sample says nothing of the spread."""
        if self.count < 2:
            return None
        margin = _t95(self.count - 1) * math.sqrt(self._squares / (self.count - 1) / self.count)
        return self.value - margin, self.value + margin


def _t95(freedom: int) -> float:
    """From the table, and then by Fisher's series, which is within 1% from there on."""
    if freedom <= len(_FIRST_T95):
        return _FIRST_T95[freedom - 1]
    z = Z95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def z_for(comparisons: int) -> float:
    """The standard errors that make so many intervals all hold together, by Bonferroni's rule."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons) if comparisons > 1 else Z95


def stratified_difference(
    strata: Iterable[tuple[int, int, int, int]],
) -> tuple[float, float] | None:
    """Mantel and Haenszel's difference of two rates, and its standard error.

    A stratum holds the wins and games of one group, then the wins and games of both together.
    """
    weights = total = variance = 0.0
    for wins, games, all_wins, all_games in strata:
        if 0 < games < all_games:
            weight = games * (all_games - games) / all_games
            weights += weight
            total += weight * (wins / games - (all_wins - wins) / (all_games - games))
            rate = (all_wins + 0.5) / (all_games + 1)  # no wins yet is not certain defeat
            variance += weight * rate * (1 - rate) * all_games / (all_games - 1)
    return (total / weights, math.sqrt(variance) / weights) if weights else None


def difference_interval(gained: int, lost: int, pairs: int, z: float = Z95) -> Interval:
    """Tango's score interval. Only the variant won `gained` pairs, and only the base `lost`."""
    if not pairs:
        return -1.0, 1.0
    return -_upper_limit(lost, gained, pairs, z), _upper_limit(gained, lost, pairs, z)


def _upper_limit(gained: int, lost: int, pairs: int, z: float) -> float:
    """The largest difference that the score test does not reject, by bisection."""
    low, high = (gained - lost) / pairs, 1.0
    for _ in range(60):
        difference = (low + high) / 2
        # The likeliest share of pairs lost, given this difference, is a root of a quadratic.
        b = (2 * pairs - gained + lost) * difference - gained - lost
        c = -lost * difference * (1 - difference)
        share_lost = (math.sqrt(max(0.0, b * b - 8 * pairs * c)) - b) / (4 * pairs)
        variance = pairs * (2 * share_lost + difference * (1 - difference))
        if (pairs * difference - gained + lost) ** 2 > z**2 * variance:
            high = difference
        else:
            low = difference
    return low
