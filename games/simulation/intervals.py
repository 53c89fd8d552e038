"""95% intervals."""

from math import sqrt

_Z = 1.959964
_T_OF_FEW = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706}


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Of a share."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    scale = games + _Z**2
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


def student_t(freedom: int) -> float:
    """The 97.5% point: beyond _T_OF_FEW, by its series in 1 / freedom, which is good to 0.001."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _T_OF_FEW.get(freedom) or sum(t / freedom**power for power, t in enumerate(terms))


def paired(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """Of one share less another on the same deals.

    Bonett and Price's: one win is added to each side, so a few games cannot look decisive.
    """
    first, second = (only_first + 1) / (games + 2), (only_second + 1) / (games + 2)
    margin = _Z * sqrt((first + second - (first - second) ** 2) / (games + 2))
    return max(-1, first - second - margin), min(1, first - second + margin)
