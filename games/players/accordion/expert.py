"""The Accordion expert: deal every card, which is legal and hides nothing, then solve."""

from contextlib import suppress

from games.accordion import Accordion, ends
from games.cards import Card, rank
from games.players.accordion.solver import LAST_PILES, attempts
from games.players.hints import Reason, Suggestion, Why
from games.players.search import EffortSpent, Meter, position_limit

# The effort is counted in positions, not seconds, so that the plan is the same on every machine.
# A position takes time for each of its piles, and as much again as this many piles would.
_EFFORT, _OVERHEAD = 30_000_000, 130
_STILL_OPEN = 36  # A row longer than this can nearly always be won.


def moves(position: Accordion, meter: Meter) -> list[str]:
    return ["d"] * len(position.stock) or _best_line(position.tops, meter)[0]


def plan(position: Accordion, meter: Meter) -> list[Suggestion]:
    if position.stock:
        return [Suggestion("d", Reason(Why.SEES_ALL))] * len(position.stock)
    line, left, kept = _best_line(position.tops, meter)
    if left > 1:
        return [Suggestion(move, Reason(Why.NO_WIN_FOUND, number=left)) for move in line]
    hints = []
    for move in line:
        hints.append(Suggestion(move, _purpose(position, move, kept)))
        position = position.after(move)
    return hints


def _best_line(tops: list[Card], meter: Meter) -> tuple[list[str], int, int]:
    """The moves to play now, the piles that their line leaves, and the rank that it keeps."""
    best: list[str] = []
    kept = 0
    effort = position_limit(_EFFORT // (len(tops) + _OVERHEAD), meter, EffortSpent)
    with suppress(EffortSpent):
        for line, exhaustive, sweeper in attempts(tops, effort):
            if len(line) > len(best):
                best, kept = line, sweeper
            if exhaustive or len(best) == len(tops) - 1:
                break
    left = len(tops) - len(best)
    if left > 1 and len(tops) > _STILL_OPEN:
        best = best[: len(tops) // 10]  # The next plan searches afresh from there.
    return best, left, kept


def _purpose(position: Accordion, move: str, kept: int) -> Reason:
    """What a move of a winning line does for the rank that is kept for the end."""
    is_kept = [rank(card) == kept for card in position.tops]
    if len(is_kept) <= LAST_PILES or not any(is_kept):
        return Reason(Why.WINS if len(is_kept) == 2 else Why.WINS_SOON, number=len(is_kept) - 1)
    source, target = ends(move)
    if is_kept[target - 1]:
        why = Why.COVERS_KEPT
    elif is_kept[source - 1]:
        why = Why.SWEEPS
    elif not any(is_kept[:source]):
        why = Why.FEWER_TO_SWEEP
    else:
        why = Why.BRINGS_CLOSER if any(is_kept[source:]) else Why.CLEARS_BEYOND
    return Reason(why, tuple(card for card in position.tops if rank(card) == kept))
