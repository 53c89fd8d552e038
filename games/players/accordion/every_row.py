"""Accordion's full search, which settles a short row by trying every row that can follow it.

A row is a string of bytes, one for each top card. Thousands of rows of one length are joined into
a batch, and worked on together by slicing, which is ten times as quick as a loop over them.
"""

from collections.abc import Iterator
from itertools import compress, islice

from games.accordion import MATCHES, REACHES
from games.cards import PACK, RANKS, Card, rank, suit
from games.players.search import EffortSpent, Meter

MOST_ROWS = 500_000  # The most rows of any one length. This bounds the memory.
_BATCH = 4000  # So many rows fit in a processor's cache.
_ROWS_PER_POSITION = 2  # So many rows take as long as one position of a beam search.
_SEPARATOR = b"\xff"  # No card has this number.

# Look-up tables for `bytes.translate`. A card's number has bits for its rank and bits for its suit,
# so the bits in which two cards differ tell whether they match.
_MATCHING = {card ^ other for card in PACK for other in PACK if MATCHES[card][other]}
_IS_MATCH = bytes(difference in _MATCHING for difference in range(256))
_IS_ZERO = bytes(number == 0 for number in range(256))
_SUIT_BIT = bytes(1 << suit(card) for card in range(256))
_SUIT_BIT_BY_RANK = [
    bytes(_SUIT_BIT[card] if rank(card) == wanted else 0 for card in range(256))
    for wanted in range(len(RANKS))
]


def win(tops: list[Card], meter: Meter) -> list[str] | None:
    """Return a win, or None if there is none. Raises EffortSpent if there are too many rows."""
    stages = [[bytes(tops)]]  # The batches of each length.
    while len(stages) < len(tops):
        rows: set[bytes] = set()
        for batch in stages[-1]:
            meter(0)  # The work is counted below, where it does not depend on the set's order.
            rows.update(_children(batch))
            if len(rows) > MOST_ROWS:
                raise EffortSpent
        stages.append(list(_hopeful_batches(iter(rows), meter)))
        if not stages[-1]:
            return None
    return _traced_back(stages, tops)


def _hopeful_batches(rows: Iterator[bytes], meter: Meter) -> Iterator[bytes]:
    while batch := list(islice(rows, _BATCH)):
        meter(len(batch) // _ROWS_PER_POSITION)
        if hopeful := linked(batch):
            yield _SEPARATOR.join(hopeful)


def linked(rows: list[bytes]) -> list[bytes]:
    """Return the rows whose cards are all linked by shared ranks and suits, as a win requires.

    Each integer here has a byte for each row, which holds a set of suits in its low four bits.
    """
    joined, size = b"".join(rows), len(rows[0])
    columns = [joined[place::size] for place in range(size)]
    present, by_rank = 0, []
    for suit_bit in _SUIT_BIT_BY_RANK:
        suits = 0
        for column in columns:
            suits |= _as_integer(column.translate(suit_bit))
        by_rank.append(suits)
        present |= suits

    ones = _as_integer(b"\1" * len(rows))
    reached, fifteens = _as_integer(columns[0].translate(_SUIT_BIT)), 15 * ones
    for _ in range(3):  # Each round reaches at least one more suit, if any can be reached.
        for suits in by_rank:
            # Adding 15 carries into the fifth bit if any of the low four is set.
            shares_a_suit = ((suits & reached) + fifteens) >> 4 & ones
            reached |= suits & 15 * shares_a_suit
    unreached = (present ^ reached).to_bytes(len(rows), "big")
    return list(compress(rows, unreached.translate(_IS_ZERO)))


def _children(batch: bytes) -> list[bytes]:
    rows = batch.split(_SEPARATOR)
    size = len(rows[0])
    step = size + len(_SEPARATOR)
    columns = [_as_integer(batch[place::step]) for place in range(size)]
    children = []
    for source, target in _moves(size):
        differences = (columns[source] ^ columns[target]).to_bytes(len(rows), "big")
        if moved := bytearray(_SEPARATOR).join(compress(rows, differences.translate(_IS_MATCH))):
            moved[target::step] = moved[source::step]
            del moved[source::step]
            children += bytes(moved).split(_SEPARATOR)
    return children


def _as_integer(column: bytes) -> int:
    return int.from_bytes(column, "big")


def _moves(size: int) -> list[tuple[int, int]]:
    return [(source, source - reach) for reach in REACHES for source in range(reach, size)]


def _traced_back(stages: list[list[bytes]], tops: list[Card]) -> list[str]:
    row = min(_rows_of(stages[-1]))  # Not just any, as a set's order changes from run to run.
    moves = []
    for reached in map(_rows_of, reversed(stages[:-1])):
        row, move = next(way for way in _parents(row, tops) if way[0] in reached)
        moves.append(move)
    return moves[::-1]


def _rows_of(batches: list[bytes]) -> set[bytes]:
    return set(_SEPARATOR.join(batches).split(_SEPARATOR))


def _parents(row: bytes, tops: list[Card]) -> Iterator[tuple[bytes, str]]:
    """Yield each row of these cards that a move turns into this row, with that move."""
    for source, target in _moves(len(row) + 1):
        for covered in tops:
            if MATCHES[row[target]][covered]:
                parent = bytearray(row)
                parent.insert(source, row[target])
                parent[target] = covered
                yield bytes(parent), f"{source + 1}-{target + 1}"
