"""The Accordion expert: deal every card, which is legal and hides nothing, then solve."""

from contextlib import suppress

from games.accordion import Accordion, ends
from games.cards import RANK_WORDS, rank
from games.players.accordion.solver import LAST_PILES, attempts
from games.players.search import EffortSpent, Hint, Meter, position_limit

# The effort is counted in positions, not seconds, so that the plan is the same on every machine.
# A position takes time for each of its piles, and as much again as this many piles would.
_EFFORT, _OVERHEAD = 30_000_000, 130
_STILL_OPEN = 36  # A row longer than this can nearly always be won.


def plan(position: Accordion, meter: Meter) -> list[Hint]:
    if position.stock:
        return [Hint("d", "see every card first; e deals them all")] * len(position.stock)
    tops = position.tops
    best: list[str] = []
    effort = position_limit(_EFFORT // (len(tops) + _OVERHEAD), meter, EffortSpent)
    with suppress(EffortSpent):
        for moves, exhaustive, sweeper in attempts(tops, effort):
            if len(moves) > len(best):
                best, kept = moves, sweeper
            if exhaustive or len(best) == len(tops) - 1:
                break
    left = len(tops) - len(best)
    if left > 1:
        if len(tops) > _STILL_OPEN:
            best = best[: len(tops) // 10]  # The next plan searches afresh from there.
        return [Hint(move, f"the best line found leaves {left} piles") for move in best]
    hints = []
    for move in best:
        hints.append(Hint(move, _purpose(position, move, kept)))
        position = position.after(move)
    return hints


def _purpose(position: Accordion, move: str, kept: int) -> str:
    """What a move of a winning line does for the rank that is kept for the end."""
    is_kept = [rank(card) == kept for card in position.tops]
    if len(is_kept) <= LAST_PILES or not any(is_kept):
        return f"the finish, from {len(is_kept)} piles down to one"
    source, target = ends(move)
    if is_kept[target - 1]:
        gain = "this gives up one of them"
    elif is_kept[source - 1]:
        gain = "this one sweeps up a pile"
    elif any(is_kept[:source]):
        gain = "brings one nearer the end"
    else:
        gain = "one pile fewer to sweep"
    return f"keep {RANK_WORDS[kept]}s for last: {gain}"
