"""The Aces High expert: discard, then fill the gaps in the way that leaves the best piles."""

from functools import lru_cache
from itertools import permutations

from games.aces_high import BEATEN_BY, PILES, AcesHigh, drawn
from games.cards import PACK, Card
from games.players.aces_high.evaluation import worth
from games.players.aces_high.rounds import BEATS, BIT, Piles, beaten, fewest_left, outcomes, size
from games.players.search import Meter

LATE = 8  # With more cards than this to come, holding a discard back gains nothing.


def moves(position: AcesHigh, meter: Meter) -> list[str]:
    choices = _choices(position)
    move = choices[_best(position, choices)]
    return [move] if move != "d" or position.stock else []


def _unseen(position: AcesHigh) -> frozenset[Card]:
    return frozenset(PACK).difference(position.discards, *position.piles)


def _choices(position: AcesHigh) -> dict[Piles, str]:
    """Return the piles that are worth having at the next draw, each with its first move."""
    keepable = 0
    if len(position.stock) <= LATE:
        keepable = sum({BIT[higher] for card in _unseen(position) for higher in BEATEN_BY[card]})
    discards = beaten(position.piles)
    first_moves: dict[int | None, str] = {None: "d"}
    for source, pile in enumerate(position.piles):
        top = BIT[pile[-1]] if pile else 0
        if top & discards & ~keepable:
            # This card is discarded whatever else is done, so there is no choice yet.
            return {(): PILES[source]}
        first_moves[source] = PILES[source] if top & discards else f"m{PILES[source]}"
    ways = outcomes(position.piles, keepable).items()
    return {piles: first_moves[source] for piles, source in ways if beaten(piles).bit_count() < 2}


def _best(position: AcesHigh, choices: dict[Piles, str]) -> Piles:
    if len(choices) == 1:
        return next(iter(choices))
    unseen = _unseen(position)
    judge = _merit_when_lost if unseen and fewest_left(position.piles, unseen) else _merit
    return max(choices, key=lambda piles: judge(piles, unseen))


@lru_cache  # Each move of a round weighs some of the same choices again.
def _merit(piles: Piles, unseen: frozenset[Card]) -> tuple[int, ...]:
    if not unseen:
        return -size(piles), -piles.count(())  # A won game ends with its aces spread out.
    if len(unseen) == 4:
        return _winning_last_draws(piles, unseen), -size(piles)
    return worth(piles, sum(BIT[card] for card in unseen)), -size(piles)


@lru_cache
def _merit_when_lost(piles: Piles, unseen: frozenset[Card]) -> tuple[int, ...]:
    """Rate the piles by their likely score, in a game that cannot be won.

    The weights will not do here, as they would still give up discards to chase a win.
    """
    if len(unseen) == 4:
        ends = (outcomes(drawn(piles, order)) for order in permutations(unseen))
        return -sum(min(map(size, each)) for each in ends), -size(piles)
    to_come = sum(BIT[card] for card in unseen)
    return -size(piles), sum((BEATS[pile[-1]] & to_come).bit_count() for pile in piles if pile)


def _winning_last_draws(piles: Piles, unseen: frozenset[Card]) -> int:
    """Count the orders of the last four cards that win. The cards are known by elimination."""
    if fewest_left(piles, unseen):
        return 0
    return sum(4 in map(size, outcomes(drawn(piles, order))) for order in permutations(unseen))
