"""Lines of play that share their beginnings, so that a search can keep many."""

from typing import Any

# A linked list of steps, the last one first: (earlier steps, *step), or () for none.
Trail = tuple[Any, ...]


def unwind(trail: Trail) -> list[Any]:
    steps = []
    while trail:
        steps.append(trail[1:])
        trail = trail[0]
    return steps[::-1]
