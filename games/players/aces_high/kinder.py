"""A kinder Aces High, which is far quicker to search. What is lost in it is lost in the real game.

Here a discard is never gone for good. Any card but an ace that has been dealt can come back as
a spare: on its own pile, if it was dealt after the top card there, or else in a gap. A real spare
can lie nowhere else. So a state need hold only its live cards, and its reason covers many more.
"""

from functools import lru_cache, partial

from games.aces_high import AcesHigh
from games.cards import ACE, PACK, bits, rank
from games.players.aces_high.slots import (
    ALL_LIVE,
    ALL_THERE,
    DEALT,
    FIELDS,
    LIVE,
    WIDTH,
    Slots,
    View,
)


def without_spares(state: int) -> int:
    return (state & ALL_LIVE) // LIVE * DEALT


class KinderSlots(Slots):
    def __init__(self, position: AcesHigh) -> None:
        super().__init__(position, holding=False)
        self._aces = self.anywhere(card for card in PACK if rank(card) == ACE)
        self._where_dealt = (self.start | sum(self.draws)) & ALL_THERE
        self.viewers = [
            lru_cache(maxsize=10_000)(partial(self._kinder_view, dealt & ~self._aces))
            for dealt in (*self.dealt_before, ALL_THERE)
        ]

    def _kinder_view(self, may_return: int, *lengths: int) -> View:
        """Return the view with no spares, but with a move for each card that could come back."""
        moves, can_draw, matters, empty, above = self._view(*lengths)
        if not can_draw:
            return moves, False, 0, 0, 0
        spares = may_return & above & (self._where_dealt | empty)
        helpful = 0
        for field, length in zip(FIELDS, lengths):
            if length:
                top = 1 << length - 2
                higher = self._higher[self._cards[(length - 1) % WIDTH // 2]] & ~field
                moves += [DEALT * (top | spare) for spare in bits(higher & spares)]
                helpful |= higher
        # Every other card has been tried wherever it could lie, so only an ace could help more.
        return moves, True, matters & (ALL_LIVE | helpful & self._aces), empty, above
