"""The Accordion solver: ever wider beam searches that keep one rank to sweep up the rest.

A row of top cards is one integer, the rightmost pile lowest. Each card is a field with a
bit for its rank and a bit for its suit, so one shift and one AND find every move.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from games.accordion import REACHES, Accordion
from games.cards import Card, Cards, rank, suit
from games.players.accordion import every_row
from games.players.search import EffortSpent, GaveUp, Meter, TrailOf, unwind

Trail = TrailOf[int]  # Each move is a pile's number, and how far to the left it goes.

QUICK_POSITIONS = 340_000
_WIDTH = 17  # The bits in a card's field: 13 for the ranks and 4 for the suits.
_FIELD = (1 << _WIDTH) - 1
_LONG_ROW = 104  # A longer row starts with the narrowest beam, which a hint has time for.
_SHORT_ROW = 36  # A longer row can lead to too many rows for a full search.
_FIRST_BEAMS = 22  # If so many beams find no win in a short row, it seldom has one.
LAST_PILES = 8  # With this few piles, the cards of the kept rank (the sweepers) may be covered.
_MOST_BEAM_SIZE = 40_000_000  # Beam width times piles squared; this bounds the memory.
_MOVE_WORTH, _SWEEPER_WORTH = 2, 40  # In places that a sweeper lies from the end of the row.


def solve(position: Accordion, meter: Meter) -> list[str] | None:
    tops = position.tops + list(position.stock)
    moves = _win(tops, meter) if every_row.linked([bytes(tops)]) else None
    # Dealing first loses nothing: a move looks only to its left.
    return None if moves is None else ["d"] * len(position.stock) + moves


def _win(tops: list[Card], meter: Meter) -> list[str] | None:
    for count, (moves, exhaustive) in enumerate(beam_searches(tops, meter), 1):
        if len(moves) == len(tops) - 1:
            return moves
        if exhaustive:
            return None
        if count == _FIRST_BEAMS and len(tops) <= _SHORT_ROW:
            with suppress(EffortSpent):
                return every_row.win(tops, meter)
    raise GaveUp


def _field(card: Card) -> int:
    return 1 << rank(card) | 1 << 13 + suit(card)


def _ranks_to_keep(tops: list[Card]) -> list[int]:
    """Return the ranks, the best to keep first. The best have many cards, late in the row."""
    lateness: Counter[int] = Counter()
    for place, card in enumerate(reversed(tops)):
        lateness[rank(card)] += len(tops) - place
    return [sweeper for sweeper, _ in lateness.most_common()]


def beam_searches(
    tops: list[Card], meter: Meter, kept: Cards = ()
) -> Iterator[tuple[list[str], bool]]:
    """Yield each beam search's longest line of play, and whether it missed no position.

    Each beam keeps one rank: that of the `kept` cards, or else one of those that look fittest.
    """
    row = sum(_field(card) << _WIDTH * place for place, card in enumerate(reversed(tops)))
    width, tried = 3 if len(tops) <= _LONG_ROW else 1, 4
    while width * len(tops) ** 2 <= _MOST_BEAM_SIZE:
        for sweeper in _ranks_to_keep(list(kept) or tops)[:tried]:
            yield _beam(row, len(tops), sweeper, width, meter)
        width, tried = width * 3, tried + 1


def _beam(start: int, size: int, sweeper: int, width: int, meter: Meter) -> tuple[list[str], bool]:
    ones = ((1 << _WIDTH * size) - 1) // _FIELD
    square = _FIELD**2

    def cost(row: int) -> int:
        # Modulo _FIELD squared, the bit of place p is worth 1 + p * _FIELD. So one division both
        # counts the sweepers and adds up how far they lie from the end of the row.
        distance, count = divmod((row >> sweeper & ones) % square, _FIELD)
        moves = (row & row >> _WIDTH).bit_count() + (row & row >> 3 * _WIDTH).bit_count()
        if size <= LAST_PILES:
            return -moves
        return distance - _MOVE_WORTH * moves - _SWEEPER_WORTH * count

    beam: list[tuple[int, Trail]] = [(start, ())]
    exhaustive = True
    while True:
        children: dict[int, Trail] = {}
        for row, trail in beam:
            work = 1
            for reach in REACHES:
                gap = _WIDTH * reach
                matching = row & row >> gap
                work += matching.bit_count()  # A move costs time even if its row is not new.
                while matching:
                    place = (matching.bit_length() - 1) // _WIDTH
                    shift = place * _WIDTH
                    right = (1 << shift) - 1
                    matching &= right
                    left = row >> shift
                    change = ((left ^ left >> gap) & _FIELD) << gap
                    child = (left ^ change) >> _WIDTH << shift | row & right
                    children[child] = (trail, size - place, reach)
            meter(work)
        if not children:
            break
        size -= 1
        if len(children) > width:
            exhaustive = False
        beam = [(row, children[row]) for row in sorted(children, key=cost)[:width]]
    _, trail = beam[0]
    return [f"{source}-{source - reach}" for source, reach in unwind(trail)], exhaustive
