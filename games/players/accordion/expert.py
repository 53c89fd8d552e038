"""The Accordion expert: deal every card, which is legal and hides nothing, then solve."""

from contextlib import suppress

from games.accordion import Accordion
from games.players.accordion.solver import attempts
from games.players.search import GaveUp, Hint, Meter, position_limit

_MOST_POSITIONS = 700_000  # Not seconds, so that the plan is the same on every machine.


def plan(position: Accordion, meter: Meter) -> list[Hint]:
    if position.stock:
        return [Hint("d", "see every card before moving any")] * len(position.stock)
    tops = position.tops
    best: list[str] = []
    with suppress(GaveUp):
        for moves, exhaustive in attempts(tops, position_limit(_MOST_POSITIONS, meter)):
            best = max(best, moves, key=len)
            if exhaustive or len(best) == len(tops) - 1:
                break
    left = len(tops) - len(best)
    reason = "on the way to one pile" if left == 1 else f"the best line found leaves {left} piles"
    return [Hint(move, reason) for move in best]
