"""The piles of Aces High as one integer, in which a discard can be put off.

A pile always lies in the order of dealing, so each card has one slot in each pile. A slot has
two bits: the card is there, and it is live. A beaten card stays in its slot as a spare, and
whether it was discarded is settled later: it was if we look beneath it, and it was held back
if it beats a card. That makes it live again, to be beaten anew.
"""

from collections.abc import Iterable
from functools import lru_cache

from games.aces_high import BEATEN_BY, AcesHigh, height
from games.cards import ACE, Card, rank

THERE, LIVE = 1, 2
DEALT = THERE | LIVE
WIDTH = 2 * 52
FIELDS = [(1 << WIDTH) - 1 << WIDTH * pile for pile in range(4)]  # All the bits of each pile.
_EACH_PILE = sum(1 << WIDTH * pile for pile in range(4))
ALL_THERE = sum(FIELDS) // DEALT
ALL_LIVE = ALL_THERE * LIVE


def in_any_pile(bits: int) -> int:
    """Copy each card's bits to that card's slot in all four piles."""
    bits |= bits >> 2 * WIDTH
    return ((bits | bits >> WIDTH) & FIELDS[0]) * _EACH_PILE


# All that follows from the four top cards. It is a bare tuple as that is quicker to unpack.
View = tuple[
    list[int],  # The moves, each as the bits that it flips.
    bool,  # Whether to draw, which waits while a top card has yet to be marked as beaten.
    int,  # What matters: the live cards in the way, and the slots where another card might help.
    int,  # The fields of the empty piles.
    int,  # The slots above the top cards.
]


class Slots:
    """What stays fixed as play goes on from a position. Only `holding` allows spares."""

    def __init__(self, position: AcesHigh, holding: bool) -> None:
        self._holding = holding
        self._cards = cards = [card for pile in (*position.piles, position.stock) for card in pile]
        self._slot = {card: 1 << 2 * index for index, card in enumerate(cards)}
        self._higher = {card: self.anywhere(BEATEN_BY[card]) for card in cards}
        self.start = sum(self._laid(pile, index) for index, pile in enumerate(position.piles))
        self.to_discard = LIVE * self.anywhere(card for card in cards if rank(card) != ACE)
        counts = range(len(cards) - len(position.stock), len(cards), 4)
        self.draws = [
            sum(self._laid([card], pile) for pile, card in enumerate(cards[count : count + 4]))
            for count in counts
        ]
        self.dealt_before = [DEALT * self.anywhere(cards[:count]) for count in counts]
        # viewers[n] is the cached `_view` for the round after n draws.
        self.viewers = [lru_cache(maxsize=100_000)(self._view)] * (len(self.draws) + 1)

    def anywhere(self, cards: Iterable[Card]) -> int:
        return sum(self._slot.get(card, 0) for card in cards) * _EACH_PILE

    def _laid(self, cards: Iterable[Card], pile: int) -> int:
        return DEALT * self.anywhere(cards) & FIELDS[pile]

    def _view(self, *lengths: int) -> View:
        """Work out the moves, and the rest of a `View`, from the four top cards.

        `lengths` are the piles' bit lengths, which tell each top card and whether it is live.
        """
        tops, gaps = [], []
        live = above = helpful = 0
        for pile, length in enumerate(lengths):
            above |= FIELDS[pile] >> length << length
            if not length:
                gaps.append(pile)
                continue
            card = self._cards[(length - 1) % WIDTH // 2]
            bits = THERE if length % 2 else DEALT
            tops.append((card, bits, self._slot[card] << WIDTH * pile))
            if bits & LIVE:
                live |= 1 << length - 1
                helpful |= self._higher[card] & ~FIELDS[pile]

        beaten, moves = 0, []
        for card, bits, slot in tops:
            if not bits & LIVE:
                moves += [slot, LIVE * slot] if slot & helpful else [slot]
            elif LIVE * self._higher[card] & live:
                # A two can beat nothing, so it is no use as a spare.
                beaten |= slot * (LIVE if self._holding and height(card) else DEALT)
            for gap in gaps:
                moves.append(bits * (slot | self._slot[card] << WIDTH * gap))
        if beaten:
            return [beaten], False, 0 if self._holding else live, 0, 0
        if not self._holding:
            # Every discard must be taken, so any card can help: by covering one, it delays it.
            helpful = ALL_THERE
        empty = sum(FIELDS[gap] for gap in gaps)
        return moves, True, live | helpful & above, empty, above & ALL_THERE
