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
    """Raised to stop a search before it knows the answer."""


class EffortSpent(Exception):
    """Raised when a player has used up the effort that it allows itself.

    It differs from GaveUp so that the player can catch its own limit, and let its caller's through.
    """


def unmetered(positions: int) -> None:
    """Do nothing: this is the meter that never stops a search."""


def position_limit(limit: int, meter: Meter = unmetered, stop: type[Exception] = GaveUp) -> Meter:
    """Return a meter that stops a search after so many positions, alike on every machine."""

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
