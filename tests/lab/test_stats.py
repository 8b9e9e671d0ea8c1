import math

import pytest
from scipy import optimize, stats

from lonehand.lab.stats import difference_interval, rate_interval

COUNTS = [(12, 5, 100), (0, 7, 40), (3, 0, 10), (0, 0, 50), (400, 350, 5000), (9, 1, 12)]


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (1, 1), (0, 30), (7, 20), (999, 1000)])
def test_a_rate_has_wilsons_interval(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert rate_interval(wins, games) == pytest.approx(tuple(expected))


def score(gained, lost, pairs, difference):
    """Pearson's statistic against the likeliest shares that have this difference."""
    counts = (gained, lost, pairs - gained - lost)

    def shares(share_lost):
        return share_lost + difference, share_lost, 1 - 2 * share_lost - difference

    def misfit(share_lost):
        return -sum(n * math.log(p) for n, p in zip(counts, shares(share_lost), strict=True))

    bounds = max(0, -difference), (1 - difference) / 2
    fit = optimize.minimize_scalar(misfit, bounds=bounds, options={"xatol": 1e-12})
    return stats.chisquare(counts, [pairs * share for share in shares(fit.x)]).statistic


@pytest.mark.parametrize("counts", COUNTS)
def test_the_limits_of_a_difference_are_where_the_score_test_begins_to_reject(counts):
    low, high = difference_interval(*counts)
    assert low < (counts[0] - counts[1]) / counts[2] < high
    for limit in (low, high):
        assert score(*counts, limit) == pytest.approx(stats.chi2.ppf(0.95, 1), rel=1e-4)


@pytest.mark.parametrize(("gain", "loss"), [(0.1, 0.1), (0.25, 0.05), (0.15, 0.0), (0.3, 0.5)])
def test_the_interval_holds_the_true_difference_about_19_times_in_20(gain, loss):
    pairs = 40
    tables = [(g, lost, pairs - g - lost) for g in range(41) for lost in range(41 - g)]
    chances = stats.multinomial.pmf(tables, pairs, [gain, loss, 1 - gain - loss])
    intervals = [difference_interval(gained, lost, pairs) for gained, lost, _ in tables]
    held = [low <= gain - loss <= high for low, high in intervals]
    assert 0.935 < chances[held].sum() < 0.995


def test_the_extremes_stay_in_range():
    assert rate_interval(0, 0) == (0, 1)
    assert difference_interval(0, 0, 0) == (-1, 1)
    assert difference_interval(5, 0, 5)[1] == 1
    assert difference_interval(0, 5, 5)[0] == -1
