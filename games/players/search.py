"""What every search shares: the meter that bounds it and its trail of steps."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

# A search calls its meter now and then with the number of positions since the last call.
# The meter stops the search by raising GaveUp, so searches need no clock or keyboard.
Meter = Callable[[int], None]

# A line of play, the last step first: (earlier trail, what moved, how), or () for none. Trails
# share their beginnings, so a search can keep many.
How = TypeVar("How")
TrailOf = tuple[()] | tuple["TrailOf[How]", int, How]


class GaveUp(Exception):
    """A search stopped before it knew the answer."""


class EffortSpent(Exception):
    """An expert has thought for as long as it allows itself. A GaveUp is for its caller."""


def unmetered(positions: int) -> None:
    """Never stops a search."""


def position_limit(limit: int, meter: Meter = unmetered, stop: type[Exception] = GaveUp) -> Meter:
    """A meter that stops a search at the same point on every machine."""

    def count(positions: int) -> None:
        nonlocal limit
        meter(positions)
        limit -= positions
        if limit < 0:
            raise stop

    return count


def time_limit(seconds: float, meter: Meter = unmetered) -> Meter:
    deadline = monotonic() + seconds

    def watch(positions: int) -> None:
        meter(positions)
        if monotonic() > deadline:
            raise GaveUp

    return watch


def unwind(trail: TrailOf[How]) -> list[tuple[int, How]]:
    steps = []
    while trail:
        trail, moved, how = trail
        steps.append((moved, how))
    return steps[::-1]
