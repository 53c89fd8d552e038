"""The Aces High expert: discard, then fill the gaps in the way that leaves the best piles."""

from itertools import permutations

from games.aces_high import AcesHigh
from games.cards import PACK
from games.players.aces_high.judgement import WEIGHTS, worth
from games.players.aces_high.rounds import Piles, drawn, outcomes, shift_move, size
from games.players.search import Hint, Meter


def plan(position: AcesHigh, meter: Meter) -> list[Hint]:
    if beaten := position.beaten():
        return [Hint(beaten[0], "a higher card of its suit shows")]
    choices = outcomes(position.piles, places_matter=False)
    if len(choices) == 1:
        return [Hint("d", "nothing else to do")] if position.stock else []
    unseen = frozenset(PACK).difference(position.discards, *position.piles)

    def merit(piles: Piles) -> tuple[float, float]:
        if not unseen:
            return -size(piles), piles != position.piles
        wins = _winning_last_draws(piles, unseen) if len(unseen) == 4 else 0
        return wins, worth(piles, unseen, WEIGHTS[()])

    best = max(choices, key=merit)
    if not choices[best]:
        return [Hint("d", "the gap is better left open")]
    source, gap = choices[best][0]
    reason = "leads to a discard" if size(best) < size(position.piles) else "uncovers a card"
    return [Hint(shift_move(position, source, gap), reason)]


def _winning_last_draws(piles: Piles, unseen: frozenset[int]) -> int:
    """The last four cards are known by elimination; only their order is not."""
    return sum(
        4 in map(size, outcomes(drawn(piles, order), places_matter=False))
        for order in permutations(unseen)
    )
