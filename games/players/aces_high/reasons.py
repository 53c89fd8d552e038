"""The reasons that states are lost, indexed so that one that fits a state is quickly found.

A reason is a set of bits in the form of slots.py: cards that are live, and slots that are
empty. It fits every state of which all that is true, whatever else the state holds.
"""

from collections import deque
from functools import reduce
from itertools import compress
from operator import or_

from games.players.aces_high.slots import ALL_LIVE
from games.players.search import GaveUp

MOST_REASONS = 50_000  # This bounds the memory.
_DIGITS = bytes.maketrans(b"01", b"\0\1")


def contradicting_bits(state: int) -> int:
    """Return the bits that no reason for this state can have."""
    return state ^ ALL_LIVE


def not_fitting(states: list[int], reason: int) -> list[int]:
    live = reason & ALL_LIVE
    return [state for state in states if state & reason != live]


class Reasons:
    def __init__(self) -> None:
        self._reasons: list[int] = []
        # These are tried first, as states that are searched one after another are much alike.
        self._recent: deque[int] = deque(maxlen=64)
        self._bits_in_use = 0
        self._having = [0] * ALL_LIVE.bit_length()  # For each bit, the set of reasons with it.

    def add(self, reason: int) -> None:
        if len(self._reasons) >= MOST_REASONS:
            raise GaveUp
        having, member = self._having, 1 << len(self._reasons)
        for bit in compress(range(len(having)), _flags(reason)):
            having[bit] |= member
        self._reasons.append(reason)
        self._recent.appendleft(reason)
        self._bits_in_use |= reason

    def find(self, state: int) -> int | None:
        against = contradicting_bits(state) & self._bits_in_use
        for reason in self._recent:
            if not reason & against:
                return reason
        unfitting = reduce(or_, compress(self._having, _flags(against)), 0)
        fitting = unfitting ^ (1 << len(self._reasons)) - 1
        if not fitting:
            return None
        self._recent.appendleft(self._reasons[fitting.bit_length() - 1])
        return self._recent[0]


def _flags(bits: int) -> bytes:
    """Return a byte for each bit, the lowest first."""
    return f"{bits:b}".encode()[::-1].translate(_DIGITS)
