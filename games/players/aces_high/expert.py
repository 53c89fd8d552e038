"""The Aces High expert: discard, then fill the gaps in the way that leaves the best piles."""

from itertools import chain, permutations

from games.aces_high import BEATEN_BY, PILES, AcesHigh, beaten_tops, drawn
from games.cards import PACK, Card, spoken
from games.players.aces_high.judgement import BIT, worth
from games.players.aces_high.rounds import Piles, outcomes, size
from games.players.search import Hint, Meter

_LATE = 8  # With more cards than this to come, holding a discard back gains nothing.
_BEATEN = "a higher card of its suit shows"


def plan(position: AcesHigh, meter: Meter) -> list[Hint]:
    unseen = frozenset(PACK).difference(position.discards, *position.piles)
    keepable: frozenset[Card] = frozenset()
    if len(unseen) <= _LATE:
        keepable = keepable.union(*(BEATEN_BY[card] for card in unseen))
    open_discards = {label: position.piles[int(label) - 1][-1] for label in position.beaten()}
    for label, card in open_discards.items():
        if card not in keepable:
            return [Hint(label, _BEATEN)]

    ways = outcomes(position.piles, keepable)
    choices = [piles for piles in ways if len(beaten_tops(piles)) < 2]
    best = max(choices, key=lambda piles: _merit(piles, unseen)) if len(choices) > 1 else choices[0]
    if (source := ways[best]) is None:
        reason = "the gap is better left open" if ways.keys() - {best} else "nothing else to do"
        for card in open_discards.values():
            reason = f"keep the {spoken(card)} to beat another"
        return [Hint("d", reason)] if position.stock else []
    if PILES[source] in open_discards:
        return [Hint(PILES[source], _BEATEN)]
    reason = f"uncovers the {spoken(position.piles[source][-2])}"
    if going := set(chain(*position.piles)).difference(*best):
        reason = f"leads to discarding the {spoken(min(going))}"
    return [Hint(position.shift(PILES[source], position.gaps()[0]), reason)]


def _merit(piles: Piles, unseen: frozenset[Card]) -> tuple[int, ...]:
    if not unseen:
        return -size(piles), -piles.count(())  # A won game ends with its aces spread out.
    if len(unseen) == 4:
        return _winning_last_draws(piles, unseen), -size(piles)
    return worth(piles, sum(BIT[card] for card in unseen)), -size(piles)


def _winning_last_draws(piles: Piles, unseen: frozenset[Card]) -> int:
    """The last four cards are known by elimination; only their order is not."""
    return sum(4 in map(size, outcomes(drawn(piles, order))) for order in permutations(unseen))
