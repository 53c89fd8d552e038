"""Klondike seen as sets of cards, for searching.

Which pile a run lies in never matters. Nor does which of two twins (same rank and colour)
carries a run, as it can be moved across and back. So a state need only say which cards are
face up, and which of them are bases: cards that have yet to move off the place where they
were turned up. A king alone at the foot of a pile is not a base: that is where kings go.

Each set is an integer with a bit for each card. Twins are neighbours, and the pair that
they go on lies four bits higher, so all the moves are found in a few operations.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import accumulate

from games.cards import HIDDEN, PACK, Card, Cards, bits, is_red, rank, suit

# A Klondike position's fields. The rules use this file, so it cannot import their class.
PositionFields = tuple[
    tuple[Cards, ...], tuple[Cards, ...], Cards, Cards, tuple[int, ...], int, bool, bool
]

# Face-up cards, bases, cards on the foundations, the talon (waste and stock together),
# and the cursor: how many cards of `StateSpace.order` have been turned.
State = tuple[int, int, int, int, int]
UP, BASES, HOME, TALON = range(4)
DUE, SAFE = range(2)  # The first two sets that `foundation_sets` gives.
Step = tuple[int, bool]  # A card's bit, and whether it goes to its foundation or onto a pile.

BIT = [1 << 4 * rank(c) + 2 * ((is_red(c) + rank(c)) % 2) + suit(c) // 2 for c in PACK]
CARD = {bit: card for card, bit in enumerate(BIT)}
ALL = (1 << 52) - 1
ACES, KINGS = 15, 15 << 48
BELOW_KINGS = ALL ^ KINGS
FIRST_TWINS = ALL // 3  # Binary 0101...: one twin of each pair.
LOW_PAIRS = ALL // 5  # Binary 0011...: the lower pair of twins in each rank.
HIGH_PAIRS = ALL ^ LOW_PAIRS
UNSEEN = 56  # From this bit up, one for each pile: a card turned up that we may not look at.
# BELOW[bit] is the set of the lower cards of that card's suit.
BELOW = {bit: sum(BIT[suit(card) : card : 4]) for card, bit in enumerate(BIT)}
_SUITS = [sum(BIT[index::4]) for index in range(4)]


def mask(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def next_in_suit(cards: int) -> int:
    return ((cards & LOW_PAIRS) << 6 | (cards & HIGH_PAIRS) << 2) & ALL


def twins(cards: int) -> int:
    """Return, for each of the cards, the other of its rank and colour."""
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def uncovered(up: int, bases: int) -> int:
    """Return both twins of each pair that has a face-up card with nothing on it."""
    riders = (up ^ up & bases) & BELOW_KINGS  # The cards that lie on another face-up card.
    # `x - (x >> 1 & FIRST_TWINS)` counts the cards in each pair of bits. A pair has a card to spare
    # if more of it are face up than there are riders on it.
    spare = up - (up >> 1 & FIRST_TWINS) - (riders - (riders >> 1 & FIRST_TWINS) << 4)
    return ((spare | spare >> 1) & FIRST_TWINS) * 3


@cache
def foundation_sets(home: int) -> tuple[int, int, int]:
    """Return the cards due next, those that are safe to play, and the tops worth taking down.

    A card is safe if whatever could go on it, or on those in turn, can go up as well.
    """
    heights = [(home & cards).bit_count() for cards in _SUITS]
    due = safe = useful = 0
    for index, height in enumerate(heights):
        other_colour = min(heights[index ^ 1], heights[index ^ 2])
        last_safe = min(other_colour + 2, heights[index ^ 3] + 3)
        if height < 13:
            due |= BIT[4 * height + index]
            if height < last_safe:
                safe |= BIT[4 * height + index]
        if height > last_safe:
            useful |= BIT[4 * height - 4 + index]
    return due, safe, useful


class StateSpace:
    """What stays fixed as play goes on from a position, and the steps between its states.

    With `in_order`, only that many cards of the talon have to be drawn. The later ones are a
    reserve, to be taken in any order. With redeals and one card at a time that is the game itself.
    With three at a time it is a kinder game, as no later card changes when an earlier one comes up.
    """

    def __init__(self, position: PositionFields, in_order: int | None = None) -> None:
        downs, runs, stock, waste, foundations, self.draw, self.redeals, _ = position
        # `under` has the card that is turned up when another leaves, and `depth` how many cards
        # lie face down beneath each base.
        up, bases, self.under, self.depth = _pile_sets(downs, runs)
        self.covering = sum(self.under)
        known = [BIT[card] for card in waste + stock if card != HIDDEN]
        self.order = known[:in_order]
        self.first = [0, *accumulate(self.order)]  # first[n] is the set of the first n of them.
        talon = sum(known)
        self.reserve = talon - self.first[-1]
        cursor = self._canonical_cursor(talon, len(self.order[: len(waste)]))
        home = _home_cards(foundations)
        self.start: State = (up, bases, home, talon, cursor)
        self.seen = up | home | talon
        if self.draw > 1:
            self._cached_in_threes = lru_cache(maxsize=50_000)(self._in_threes)

    def _canonical_cursor(self, talon: int, cursor: int) -> int:
        """Return the one cursor that stands for all those that offer the same cards."""
        if self.redeals:
            waste = talon & self.first[cursor]
            if waste == talon & self.first[-1] or waste.bit_count() % self.draw == 0:
                return 0
        while cursor and not talon & self.order[cursor - 1]:
            cursor -= 1
        return cursor

    def reachable(self, talon: int, cursor: int) -> int:
        """Return the talon cards that drawing alone can bring to the top of the waste."""
        if not self.redeals:
            return talon ^ talon & self.first[cursor - 1] if cursor else talon
        if self.draw == 1:
            return talon
        return self._cached_in_threes(talon & self.first[-1], cursor) | talon & self.reserve

    def _in_threes(self, talon: int, cursor: int) -> int:
        cards = [bit for bit in self.order if bit & talon]
        offered = cards[self.draw - 1 :: self.draw] + cards[-1:]
        if cursor:
            offered += cards[(talon & self.first[cursor]).bit_count() - 1 :: self.draw]
        return sum(set(offered))

    def options(self, state: State, offered: int | None = None) -> tuple[int, int]:
        """Return the cards that can go to the foundations, and those that can go onto a pile.

        Of the talon, only the `offered` cards count. By default they are all those within reach. A
        card of the reserve goes home only when the next of its suit does, so the result names that
        next card instead.
        """
        up, bases, home, talon, cursor = state
        if offered is None:
            offered = self.reachable(talon, cursor)
        due, _, useful = foundation_sets(home)
        while skipped := due & talon & self.reserve:
            due ^= skipped | next_in_suit(skipped)
        free = uncovered(up, bases)
        fitting = free >> 4
        if (bases | up & KINGS).bit_count() < 7:
            fitting |= KINGS
        return due & (up & free | offered), fitting & (bases | talon & offered | useful)

    def after(self, state: State, bit: int, to_home: bool) -> State:
        up, bases, home, talon, cursor = state
        if bit & bases:
            bases ^= bit
            turned = self.under.get(bit, 0)
            up |= turned
            if not turned & KINGS or turned in self.under:  # A king at a pile's foot is no base.
                bases |= turned
        elif bit & talon:
            talon ^= bit
            if not bit & self.reserve:
                cursor = self._canonical_cursor(talon, self.order.index(bit))
        if to_home:
            return up & ~bit, bases, home | bit, talon, cursor
        return up | bit, bases, home & ~bit, talon, cursor

    def steps(self, state: State) -> list[Step]:
        to_home, to_pile = self.options(state)
        return [(bit, True) for bit in bits(to_home)] + [(bit, False) for bit in bits(to_pile)]

    def way_forward(
        self, is_good: Callable[[State], bool] = lambda state: True, start: State | None = None
    ) -> list[Step]:
        """Return the fewest steps that make progress and end in a good state.

        Progress is turning a card up or playing one from the talon. Failing that, return the fewest
        steps to the best score within reach, which is [] if all moves go round in circles.
        """
        paths: dict[State, list[Step]] = {start or self.start: []}
        queue = list(paths)
        for state in queue:
            for step in self.steps(state):
                card, _ = step
                child = self.after(state, *step)
                if card & (state[TALON] | state[BASES] & self.covering):
                    if is_good(child):
                        return [*paths[state], step]
                elif child not in paths:
                    paths[child] = [*paths[state], step]
                    queue.append(child)
        return paths[max(queue, key=lambda state: state[HOME].bit_count())]


@lru_cache  # Positions that differ only by a draw have the same piles.
def _pile_sets(
    downs: tuple[Cards, ...], runs: tuple[Cards, ...]
) -> tuple[int, int, dict[int, int], dict[int, int]]:
    up = bases = 0
    under, depth = {}, {}
    for pile, (down, run) in enumerate(zip(downs, runs)):
        if not run:
            continue
        up |= mask(run)
        above = BIT[run[0]]
        if down:
            depth[above] = len(down)
        if down or not above & KINGS:
            bases |= above
        for card in reversed(down):
            if card == HIDDEN:
                under[above] = 1 << UNSEEN + pile
                break
            under[above] = BIT[card]
            above = BIT[card]
    return up, bases, under, depth


@lru_cache
def safe_cards(foundations: tuple[int, ...]) -> frozenset[Card]:
    """Return the cards that are due on the foundations, and that no pile can need."""
    return frozenset(CARD[bit] for bit in bits(foundation_sets(_home_cards(foundations))[SAFE]))


@cache
def _home_cards(heights: tuple[int, ...]) -> int:
    return sum(mask(PACK[index::4][:height]) for index, height in enumerate(heights))
