"""Work out 95% confidence intervals for win rates, mean scores and their differences."""

from collections import Counter
from math import sqrt

_Z = 1.959964
_T_TABLE = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706}
_T_SERIES = (_Z, 2.372271279, 2.822498705, 2.555849791)  # Fisher's expansion, at _Z.


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's score interval for a win rate."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    scale = games + _Z**2
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


def student_t(freedom: int) -> float:
    """Return the 97.5% point of Student's t, for so many degrees of freedom.

    Beyond _T_TABLE it comes from a series in 1 / freedom, which is good to 0.001.
    """
    return _T_TABLE.get(freedom) or sum(t / freedom**power for power, t in enumerate(_T_SERIES))


def mean_interval(counts: Counter[int], least: int, most: int) -> tuple[float, float]:
    """Return Student's interval for the mean of two or more values, cut to the possible range."""
    games = counts.total()
    mean = sum(value * count for value, count in counts.items()) / games
    squares = sum((value - mean) ** 2 * count for value, count in counts.items())
    margin = student_t(games - 1) * sqrt(squares / (games - 1) / games)
    return max(least, mean - margin), min(most, mean + margin)


def paired_win_rates(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """Return the interval for one win rate minus another, on the same deals.

    This is Bonett and Price's method, which adds one win to each side.
    """
    first, second = (only_first + 1) / (games + 2), (only_second + 1) / (games + 2)
    margin = _Z * sqrt((first + second - (first - second) ** 2) / (games + 2))
    low, high = max(-1, first - second - margin), min(1, first - second + margin)
    return _widened_if_chance(low, high, Counter({1: only_first, -1: only_second}))


def paired_means(leads: Counter[int], most: int) -> tuple[float, float]:
    """Return the interval for one mean score minus another, on the same deals.

    `leads` counts the first player's lead on each deal, and `most` is the largest possible lead.
    """
    return _widened_if_chance(*mean_interval(leads, -most, most), leads)


def _widened_if_chance(low: float, high: float, leads: Counter[int]) -> tuple[float, float]:
    """Return the interval, widened to hold zero if equal players could well have these leads.

    Between equals, each lead is as likely to go either way. Where few deals differ, the usual
    intervals overlook how often they all go one way: four do so one time in eight. Leaving the
    largest lead out of the total keeps this test on the safe side of the exact one, which counts
    every way that they could go. For wins it is McNemar's, with the correction for continuity.
    """
    total = sum(lead * count for lead, count in leads.items())
    spread = sqrt(sum(lead**2 * count for lead, count in leads.items()))
    if abs(total) - max(map(abs, leads)) > _Z * spread:
        return low, high
    return min(low, 0), max(high, 0)
