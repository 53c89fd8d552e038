"""What a move has lost in each rollout, and what may be concluded from a list of such losses.

Wins and scores are joined in one *loss*, in hundredths of a win. A sample in which the move turned
a win into a defeat counts 100. Where wins are rare, the cards of score that it cost tell more.
"""

from math import sqrt

WIN = 100
_CARD, _MOST_FOR_CARDS = 3, 60
SLIGHT = 5  # A smaller mean loss is no mistake.
_FEWEST_SAMPLES = 12

LIKELY, CLEAR = 1.5, 2.0  # In standard errors.
_TO_STOP_EARLY = 0.7  # So many more, as each look is another chance to be misled.

_WEIGHT_OF_A_GUESS = 4  # In samples.
_SPREAD_OF_A_GUESS = 6 * WIN


def of_sample(wins: int, points: int) -> int:
    """Return the loss of a sample in which a move cost so many wins (1, 0 or -1) and points."""
    return WIN * wins or max(-_MOST_FOR_CARDS, min(_CARD * points, _MOST_FOR_CARDS))


def is_clear(losses: list[int], clarity: float = CLEAR) -> bool:
    """Say whether the mean lies so many standard errors from nought.

    One imagined outlier is added, so that a few equal samples do not look certain.
    """
    if len(losses) < _FEWEST_SAMPLES:
        return False
    total = sum(losses)
    spread = sum(loss**2 for loss in losses) - total**2 / len(losses) + (WIN // 2) ** 2
    return abs(total) >= clarity * sqrt(spread)


def is_mistake(losses: list[int], clarity: float = CLEAR) -> bool:
    return sum(losses) >= SLIGHT * len(losses) and is_clear(losses, clarity)


def doubt(losses: list[int], guess: float, clarity: float = CLEAR) -> float:
    """Return how large a mistake the move could yet prove to be, or 0 once that is settled."""
    if is_mistake(losses, clarity + _TO_STOP_EARLY):
        return 0
    weight = len(losses) + _WEIGHT_OF_A_GUESS
    expected = (sum(losses) + _WEIGHT_OF_A_GUESS * guess) / weight
    # The guess widens the margin too, or a few samples with no difference would close the case.
    spread = sum(loss**2 for loss in losses) + _SPREAD_OF_A_GUESS * guess
    at_worst = expected + CLEAR * sqrt(spread) / weight
    return at_worst if at_worst > SLIGHT + 1 else 0
