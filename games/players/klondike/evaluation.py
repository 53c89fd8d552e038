"""The traits that the Klondike expert sees in each card. weights.py says what they are worth.

"on_talon" is the cards that go on one in the talon, and "for_talon" those that take one. The twin
of a "twin_talon" card lies there, as does some lower card of a "low_talon" card's suit. A trait of
the whole position, like "late", holds every card or none, and "turned" and "dug" are tallies.
"""

from functools import lru_cache

from games.klondike_sets import (
    ACES,
    ALL,
    BELOW,
    BELOW_KINGS,
    DUE,
    FIRST_TWINS,
    KINGS,
    State,
    StateSpace,
    foundation_sets,
    next_in_suit,
    twins,
    uncovered,
)
from games.players import patterns
from games.players.klondike.weights import WEIGHTS
from games.players.patterns import Traits

_UP_TO = [(1 << 4 * rank) - 1 for rank in range(14)]  # _UP_TO[4] is the aces to the fours.
_RANKS = {
    "any": ALL,
    "A-4": _UP_TO[4],
    "A-6": _UP_TO[6],
    "A-9": _UP_TO[9],
    "A-Q": _UP_TO[12],
    "6-K": ALL ^ _UP_TO[5],
    "8-K": ALL ^ _UP_TO[7],
    "T-K": ALL ^ _UP_TO[9],
    "king": KINGS,
}
_cached = lru_cache(maxsize=1024)  # The states of a search have many of their parts in common.


def _going_on(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3 >> 4


def _taking(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3 << 4 & ALL


@_cached
def _higher_in_suit(cards: int) -> int:
    cards = next_in_suit(cards | next_in_suit(cards))
    cards |= cards << 8  # A suit's place among the four repeats every second rank.
    cards |= cards << 16
    return (cards | cards << 32) & ALL


class Evaluator:
    """The evaluation function for the states of one space, in which no new card is seen."""

    def __init__(self, space: StateSpace, stock_size: int) -> None:
        self._space = space
        self._order, self._depths = tuple(space.order), tuple(space.depth.items())
        self._unseen = ALL ^ space.seen
        self._traits = _of_unseen(self._unseen, stock_size, space.redeals)
        self._weigh = patterns.compiled(WEIGHTS[space.draw, space.redeals])
        self._worths: dict[State, int] = {}

    def worth(self, state: State) -> int:
        if state not in self._worths:
            self._worths[state] = self._weigh(self.traits(state))
        return self._worths[state]

    def traits(self, state: State) -> Traits:
        """Return a state's traits. The next call overwrites the dict, to save making a new one."""
        up, bases, home, talon, cursor = state
        space, unseen = self._space, self._unseen
        gaps = 7 - (bases | up & KINGS).bit_count()
        up, bases = up & ALL, bases & ALL  # A card turned up along the way is still unseen.
        traits = self._traits
        traits |= _of_bases(bases, self._depths)
        traits |= _of_talon(talon, space.redeals)
        traits |= _of_foundations(home)

        free = uncovered(up, bases)
        riders, blockers, buried = (up ^ bases) & BELOW_KINGS, traits["blocker"], up ^ up & free
        offered = space.reachable(talon, cursor)
        fitting = free >> 4 | (KINGS if gaps else 0)
        playable = fitting | traits["due"]
        homeless = unseen | talon | blockers
        low_buried = _higher_in_suit(buried)
        if space.draw > 1:
            traits |= _in_threes(self._order, talon, offered, offered & playable)
        in_reach, usable = fitting, traits.get("soon", talon)
        while (hosts := in_reach & usable) and (further := _going_on(hosts) & ~in_reach):
            in_reach |= further

        traits["offered"] = offered
        traits["up"] = up
        traits["free"] = up ^ buried
        traits["buried"] = buried
        traits["rider"] = riders
        traits["fits"] = fitting
        traits["plays"] = playable
        traits["waits"] = ALL ^ playable
        traits["far"] = ALL ^ in_reach
        traits["on_ready"] = _going_on(fitting & offered)
        traits["orphan"] = ALL ^ (traits["on_unseen"] | traits["on_talon"] | KINGS)
        traits["for_blocker"] = _taking(blockers & ~playable)
        traits["for_rider"] = _taking(riders)
        traits["for_none"] = ALL ^ _taking(homeless)
        traits["twin_up"] = twins(up)
        traits["twin_rider"] = twins(riders)
        traits["twin_homeless"] = twins(homeless)
        traits["low_buried"] = low_buried
        traits["low_clear"] = ALL ^ (traits["low_talon"] | low_buried)
        traits["full"] = 0 if gaps else ALL
        traits["room"] = ALL if gaps or traits["footing"] & playable else 0
        traits["roomy"] = ALL if gaps >= (KINGS & homeless).bit_count() else 0
        traits["king_waits"] = ALL if KINGS & (talon | blockers) else 0
        traits["dry"] = 0 if offered & playable else ALL
        traits["blocked"] = 0 if blockers & playable else ALL
        traits["open"] = ALL if blockers & playable else 0
        if not space.redeals:
            traits |= _in_waste(self._order, talon)
            traits["adrift"] = talon & ~(fitting | KINGS | traits["sheltered"])
            traits["stuck"] = traits["adrift"] & ~traits["on_unseen"]
            traits["jammed"] = ALL if traits["stuck"] else 0
            traits["clean"] = 0 if talon & ~(in_reach | playable) else ALL
        return traits


def _of_unseen(unseen: int, stock_size: int, redeals: bool) -> Traits:
    face_down = unseen.bit_count() - stock_size
    traits = _RANKS | {
        "unseen": unseen,
        "on_unseen": _going_on(unseen),
        "for_unseen": _taking(unseen),
        "low_seen": ALL ^ _higher_in_suit(unseen),
        "early": ALL if face_down > 11 else 0,
        "late": ALL if face_down < 7 else 0,
        "last": ALL if face_down < 4 else 0,
    }
    if not redeals:
        traits["stock2"] = ALL if stock_size >= 2 else 0
        traits["stock6"] = ALL if stock_size >= 6 else 0
        traits["stock13"] = ALL if stock_size >= 13 else 0
    return traits


@_cached
def _of_bases(bases: int, depths: tuple[tuple[int, int], ...]) -> Traits:
    """Return the bases' traits. A blocker lies on face-down cards, and a footing on none."""
    blockers = bases & sum(base for base, _ in depths)
    dug = [depth for base, depth in depths if not base & bases]
    return {
        "blocker": blockers,
        "footing": bases ^ blockers,
        "deep": bases & sum(base for base, depth in depths if depth > 1),
        "deeper": bases & sum(base for base, depth in depths if depth > 2),
        "on_blocker": _going_on(blockers),
        "on_footing": _going_on(bases ^ blockers),
        "twin_base": twins(bases),
        "turned": (1 << len(dug)) - 1,
        "dug": (1 << sum(dug)) - 1,
    }


@_cached
def _of_talon(talon: int, redeals: bool) -> Traits:
    return {
        "talon": talon,
        "on_talon": _going_on(talon),
        "for_talon": _taking(talon),
        "twin_talon": twins(talon),
        "next_talon": next_in_suit(talon),
        "low_talon": _higher_in_suit(talon),
        "long": ALL if talon.bit_count() > (12 if redeals else 4) else 0,
    }


@_cached
def _of_foundations(home: int) -> Traits:
    due = foundation_sets(home)[DUE]
    due_next = due | next_in_suit(due)
    return {
        "due": due,
        "near": due_next | next_in_suit(due_next),
        "ace_out": ALL if ACES & ~home else 0,
    }


@_cached
def _in_waste(order: tuple[int, ...], waste: int) -> Traits:
    """Return the waste's traits in one pass, where it can be cleared only from the top down."""
    cards = [card for card in order if card & waste]
    beneath = on_lower = sheltered = 0
    for card in cards:
        if beneath & BELOW[card]:
            on_lower |= card
        sheltered |= beneath & _going_on(card)
        beneath |= card
    return {
        "top2": sum(cards[-2:]),
        "top6": sum(cards[-6:]),
        "on_lower": on_lower,
        "sheltered": sheltered,
    }


@_cached
def _in_threes(order: tuple[int, ...], talon: int, offered: int, ready: int) -> Traits:
    """Return the talon's traits in draw three.

    Taking a card offers the one beneath it, and moves each later one up a place.
    """
    cards = [card for card in order if card & talon]
    takes = [place for place, card in enumerate(cards) if card & ready]
    once, twice, *_ = *takes, len(cards), len(cards)
    firsts, shifted = sum(cards[::3]), sum(cards[once + 1 :])
    soon = offered | sum(cards[place - 1] for place in takes if place)
    soon |= firsts & shifted | sum(cards[1::3]) & sum(cards[twice + 1 :])
    return {"first": firsts, "third": sum(cards[2::3]), "shifted": shifted, "soon": soon}
