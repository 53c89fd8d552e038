"""Lines of play that share their beginnings, so that a search can keep many."""

from typing import Any

from games.klondike_sets import Step

Trail = tuple[Any, ...]  # Steps as a linked list, last first: (earlier, bit, to_home) or ().


def unwind(trail: Trail) -> list[Step]:
    steps = []
    while trail:
        trail, bit, to_home = trail
        steps.append((bit, to_home))
    return steps[::-1]
