"""The Aces High expert: discard, then fill the gaps in the way that leaves the best piles."""

from functools import lru_cache
from itertools import chain, permutations

from games.aces_high import BEATEN_BY, PILES, AcesHigh, beaten_tops, drawn
from games.cards import PACK, Card, spoken
from games.players.aces_high.judgement import worth
from games.players.aces_high.rounds import BEATS, BIT, Piles, beaten, fewest_left, outcomes, size
from games.players.search import Hint, Meter

_LATE = 8  # With more cards than this to come, holding a discard back gains nothing.
_BEATEN = "a higher card of its suit shows"


def moves(position: AcesHigh, meter: Meter) -> list[str]:
    move, _ = _choice(position)
    return [move] if move != "d" or position.stock else []


def plan(position: AcesHigh, meter: Meter) -> list[Hint]:
    move, goal = _choice(position)
    return [Hint(move, _reason(position, move, goal))] if move != "d" or position.stock else []


def _choice(position: AcesHigh) -> tuple[str, Piles]:
    """The next move, and the piles that it aims at before the draw. A plain discard has no aim."""
    late = len(position.stock) <= _LATE
    if not late and (labels := position.beaten()):
        return labels[0], ()
    unseen = frozenset(PACK).difference(position.discards, *position.piles)
    keepable = sum({BIT[higher] for card in unseen for higher in BEATEN_BY[card]}) if late else 0
    labels = position.beaten()
    for label in labels:
        if not BIT[position.piles[int(label) - 1][-1]] & keepable:
            return label, ()

    ways = outcomes(position.piles, keepable)
    choices = [piles for piles in ways if beaten(piles).bit_count() < 2]
    best = choices[0]
    if len(choices) > 1:
        judge = _promised_score if unseen and fewest_left(position.piles, unseen) else _merit
        best = max(choices, key=lambda piles: judge(piles, unseen))
    if (source := ways[best]) is None:
        return "d", best
    return PILES[source] if PILES[source] in labels else f"m{PILES[source]}", best


def _reason(position: AcesHigh, move: str, goal: Piles) -> str:
    if move in PILES:
        return _BEATEN
    if move == "d":
        if kept := beaten_tops(goal):
            return f"keep the {spoken(kept[0])} to beat another"
        return "the gap is better left open" if len(outcomes(goal)) > 1 else "nothing else to do"
    if going := set(chain(*position.piles)).difference(*goal):
        return f"leads to discarding the {spoken(min(going))}"
    return f"uncovers the {spoken(position.piles[int(move[1]) - 1][-2])}"


@lru_cache  # Each move of a round weighs some of the same choices again.
def _merit(piles: Piles, unseen: frozenset[Card]) -> tuple[int, ...]:
    if not unseen:
        return -size(piles), -piles.count(())  # A won game ends with its aces spread out.
    if len(unseen) == 4:
        return _winning_last_draws(piles, unseen), -size(piles)
    return worth(piles, sum(BIT[card] for card in unseen)), -size(piles)


@lru_cache
def _promised_score(piles: Piles, unseen: frozenset[Card]) -> tuple[int, ...]:
    """For a game that cannot be won. The weights would still give up discards to chase a win."""
    if len(unseen) == 4:
        ends = (outcomes(drawn(piles, order)) for order in permutations(unseen))
        return -sum(min(map(size, each)) for each in ends), -size(piles)
    to_come = sum(BIT[card] for card in unseen)
    return -size(piles), sum((BEATS[pile[-1]] & to_come).bit_count() for pile in piles if pile)


def _winning_last_draws(piles: Piles, unseen: frozenset[Card]) -> int:
    """The last four cards are known by elimination; only their order is not."""
    if fewest_left(piles, unseen):
        return 0
    return sum(4 in map(size, outcomes(drawn(piles, order))) for order in permutations(unseen))
