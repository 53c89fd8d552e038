"""What the Klondike expert values. `make tune` finds the weights."""

from functools import cache
from typing import NamedTuple

from games.klondike_sets import (
    ALL,
    FIRST_TWINS,
    KINGS,
    Layout,
    State,
    foundation_sets,
    next_in_suit,
    uncovered,
)


class Weights(NamedTuple):
    turning_up: float
    each_card_still_beneath: float
    talon_card_played: float
    its_rank: float
    each_card_it_was_burying: float  # Lower ones of its suit, and those that it goes on.
    card_home: float
    card_home_too_soon: float
    gap: float
    room_for_unseen_card: float
    room_for_stock_card: float  # The same, times the odds that it is in the stock.
    room_for_talon_card: float
    talon_card_playable_now: float
    base_free_to_move: float
    base_one_card_from_moving: float
    base_with_nowhere_left: float
    due_card_free: float
    due_card_covered: float
    due_card_in_talon: float


WEIGHTS = {
    (1, False): Weights(
        turning_up=3.35,
        each_card_still_beneath=1.54,
        talon_card_played=3.53,
        its_rank=0.3,
        each_card_it_was_burying=0.64,
        card_home=1.41,
        card_home_too_soon=-0.42,
        gap=-3.34,
        room_for_unseen_card=0.16,
        room_for_stock_card=0.72,
        room_for_talon_card=-0.93,
        talon_card_playable_now=-1.86,
        base_free_to_move=-0.81,
        base_one_card_from_moving=0.52,
        base_with_nowhere_left=0.23,
        due_card_free=0.28,
        due_card_covered=-0.49,
        due_card_in_talon=-0.34,
    ),
    (1, True): Weights(
        turning_up=5.45,
        each_card_still_beneath=1.35,
        talon_card_played=-2.04,
        its_rank=0.94,
        each_card_it_was_burying=-0.36,
        card_home=1.02,
        card_home_too_soon=-0.32,
        gap=-1.12,
        room_for_unseen_card=-0.0,
        room_for_stock_card=-0.19,
        room_for_talon_card=-0.16,
        talon_card_playable_now=0.21,
        base_free_to_move=-0.76,
        base_one_card_from_moving=-0.15,
        base_with_nowhere_left=0.45,
        due_card_free=-1.39,
        due_card_covered=0.94,
        due_card_in_talon=-0.3,
    ),
    (3, True): Weights(
        turning_up=6.08,
        each_card_still_beneath=1.46,
        talon_card_played=-0.43,
        its_rank=0.18,
        each_card_it_was_burying=-0.17,
        card_home=1.0,
        card_home_too_soon=-0.32,
        gap=-0.21,
        room_for_unseen_card=0.25,
        room_for_stock_card=0.96,
        room_for_talon_card=1.17,
        talon_card_playable_now=1.1,
        base_free_to_move=-0.6,
        base_one_card_from_moving=-0.02,
        base_with_nowhere_left=-0.71,
        due_card_free=-0.07,
        due_card_covered=-0.45,
        due_card_in_talon=0.34,
    ),
}


def _pairs(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


@cache
def _lower_in_suit(bit: int) -> int:
    lower = [card for card in (1 << place for place in range(52)) if next_in_suit(card) == bit]
    return lower[0] | _lower_in_suit(lower[0]) if lower else 0


@cache
def _too_soon(home: int) -> int:
    """How many cards on the foundations could still be needed on a pile."""
    useful = foundation_sets(home)[2]
    return useful.bit_count() + _too_soon(home ^ useful) if useful else 0


class Judge:
    def __init__(self, layout: Layout, stock_size: int, weights: Weights) -> None:
        up, _, home, talon, _ = layout.start
        self.layout, self.weights = layout, weights
        self.unseen = ALL & ~(up | home | talon)
        stock_odds = stock_size / (self.unseen.bit_count() or 1)
        self.room_worth = weights.room_for_unseen_card + weights.room_for_stock_card * stock_odds

    def reward(self, state: State, bit: int) -> float:
        """For moving a base or a talon card."""
        layout, weights = self.layout, self.weights
        if bit & state[3]:
            beneath = state[3] & layout.first[layout.order.index(bit)]
            buried = beneath & (_lower_in_suit(bit) | _pairs(bit) << 4)
            return (
                weights.talon_card_played
                + weights.its_rank * ((bit.bit_length() - 1) // 4 - 6) / 6
                + weights.each_card_it_was_burying * buried.bit_count()
            )
        if bit in layout.depth:
            return weights.turning_up + weights.each_card_still_beneath * (layout.depth[bit] - 1)
        return 0

    def worth(self, state: State) -> float:
        up, bases, home, talon, cursor = state
        weights, unseen = self.weights, self.unseen
        due = foundation_sets(home)[0]
        free = uncovered(up, bases)
        gap = (bases | up & KINGS).bit_count() < 7
        fitting = free >> 4 | (KINGS if gap else 0)
        to_come = unseen | talon
        bases &= self.layout.covering
        waiting = bases & ~fitting
        playable = (fitting | due) & talon
        if playable:
            playable &= self.layout.reachable(talon, cursor)
        return (
            weights.card_home * home.bit_count()
            + weights.card_home_too_soon * _too_soon(home)
            + weights.gap * gap
            + self.room_worth * (fitting & unseen).bit_count()
            + weights.room_for_talon_card * (fitting & talon).bit_count()
            + weights.talon_card_playable_now * playable.bit_count()
            + weights.base_free_to_move * (bases & fitting).bit_count()
            + weights.base_one_card_from_moving
            * (waiting & _pairs(fitting & to_come) >> 4).bit_count()
            + weights.base_with_nowhere_left
            * (waiting & ~KINGS & ~(_pairs(to_come) >> 4)).bit_count()
            + weights.due_card_free * (due & up & free).bit_count()
            + weights.due_card_covered * (due & up & ~free).bit_count()
            + weights.due_card_in_talon * (due & talon).bit_count()
        )
