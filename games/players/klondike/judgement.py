"""What the Klondike expert notices about each card. weights.py says what it is worth."""

from games.klondike_sets import (
    ACES,
    ALL,
    DUE,
    FIRST_TWINS,
    KINGS,
    State,
    StateSpace,
    foundation_sets,
    next_in_suit,
    uncovered,
)
from games.players import patterns
from games.players.klondike.weights import WEIGHTS
from games.players.patterns import Traits

_UP_TO = [(1 << 4 * rank) - 1 for rank in range(14)]  # _UP_TO[4] is the aces to the fours.


def _twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def _going_on(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3 >> 4


def _taking(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3 << 4 & ALL


def _higher_in_suit(cards: int) -> int:
    cards = next_in_suit(cards | next_in_suit(cards))
    cards |= cards << 8  # A suit's place among the four repeats every second rank.
    cards |= cards << 16
    return (cards | cards << 32) & ALL


class Judge:
    def __init__(self, space: StateSpace, stock_size: int) -> None:
        self.space, self.stock_size = space, stock_size
        self._weigh = patterns.compiled(WEIGHTS[space.draw, space.redeals])
        self.deep = sum(base for base, depth in space.depth.items() if depth > 1)
        self.deeper = sum(base for base, depth in space.depth.items() if depth > 2)

    def worth(self, state: State) -> int:
        return self._weigh(self.traits(state))

    def traits(self, state: State) -> Traits:
        up, bases, home, talon, cursor = state
        space = self.space
        gaps = 7 - (bases | up & KINGS).bit_count()
        up, bases = up & ALL, bases & ALL  # A card turned up along the way is still unseen.
        unseen = ALL & ~(up | home | talon)
        free = uncovered(up, bases)
        riders, blockers = up & ~bases & ~KINGS, bases & space.covering
        dug = [depth for base, depth in space.depth.items() if not base & bases]
        offered = space.reachable(talon, cursor)
        fitting = free >> 4 | (KINGS if gaps else 0)
        due = foundation_sets(home)[DUE]
        due_next = due | next_in_suit(due)
        playable = fitting | due
        homeless = unseen | talon | blockers
        face_down = unseen.bit_count() - self.stock_size
        low_talon, low_buried = _higher_in_suit(talon), _higher_in_suit(up & ~free)
        order: Traits = {}
        if space.draw > 1:
            order = self._traits_in_threes(talon, offered, offered & playable)
        in_reach, usable = fitting, order.get("soon", talon)
        while further := _going_on(in_reach & usable) & ~in_reach:
            in_reach |= further
        if not space.redeals:
            order = self._traits_in_waste(talon, fitting, in_reach | due, unseen)
        return {
            # Where it is. A base is a blocker if it lies on face-down cards, or else a footing.
            "any": ALL,
            "unseen": unseen,
            "talon": talon,
            "offered": offered,
            "up": up,
            "free": up & free,
            "buried": up & ~free,
            "rider": riders,
            "blocker": blockers,
            "footing": bases ^ blockers,
            "deep": blockers & self.deep,
            "deeper": blockers & self.deeper,
            "A-4": _UP_TO[4],
            "A-6": _UP_TO[6],
            "A-9": _UP_TO[9],
            "A-Q": _UP_TO[12],
            "6-K": ALL ^ _UP_TO[5],
            "8-K": ALL ^ _UP_TO[7],
            "T-K": ALL ^ _UP_TO[9],
            "king": KINGS,
            # What it goes on, and what goes on it.
            "fits": fitting,
            "plays": playable,
            "waits": ALL ^ playable,
            "far": ALL ^ in_reach,
            "on_ready": _going_on(fitting & offered),
            "on_talon": _going_on(talon),
            "on_unseen": _going_on(unseen),
            "on_blocker": _going_on(blockers),
            "on_footing": _going_on(bases ^ blockers),
            "orphan": ALL & ~(_going_on(unseen | talon) | KINGS),
            "for_blocker": _taking(blockers & ~playable),
            "for_talon": _taking(talon),
            "for_unseen": _taking(unseen),
            "for_rider": _taking(riders),
            "for_none": ALL ^ _taking(homeless),
            # Where its twin is, and the lower cards of its suit.
            "twin_up": _twins(up),
            "twin_talon": _twins(talon),
            "twin_rider": _twins(riders),
            "twin_base": _twins(bases),
            "twin_homeless": _twins(homeless),
            "due": due,
            "near": due_next | next_in_suit(due_next),
            "next_talon": next_in_suit(talon),
            "low_talon": low_talon,
            "low_buried": low_buried,
            "low_clear": ALL ^ (low_talon | low_buried),
            "low_seen": ALL ^ _higher_in_suit(unseen),
            # The whole table: every card or none, and then two tallies.
            "full": 0 if gaps else ALL,
            "room": ALL if gaps or (bases ^ blockers) & playable else 0,
            "roomy": ALL if gaps >= (KINGS & homeless).bit_count() else 0,
            "king_waits": ALL if KINGS & (talon | blockers) else 0,
            "ace_out": ALL if ACES & ~home else 0,
            "early": ALL if face_down > 11 else 0,
            "late": ALL if face_down < 7 else 0,
            "last": ALL if face_down < 4 else 0,
            "long": ALL if talon.bit_count() > (12 if space.redeals else 4) else 0,
            "dry": 0 if offered & playable else ALL,
            "blocked": 0 if blockers & playable else ALL,
            "open": ALL if blockers & playable else 0,
            "turned": (1 << len(dug)) - 1,
            "dug": (1 << sum(dug)) - 1,
            **order,
        }

    def _traits_in_waste(self, waste: int, fitting: int, in_reach: int, unseen: int) -> Traits:
        """With one pass, the waste can be cleared only from the top down."""
        cards = [card for card in self.space.order if card & waste]
        beneath = on_lower = sheltered = 0
        for card in cards:
            on_lower |= card & _higher_in_suit(beneath)
            sheltered |= beneath & _going_on(card)
            beneath |= card
        adrift = waste & ~(fitting | KINGS | sheltered)
        stuck = adrift & ~_going_on(unseen)
        return {
            "stock2": ALL if self.stock_size >= 2 else 0,
            "stock6": ALL if self.stock_size >= 6 else 0,
            "stock13": ALL if self.stock_size >= 13 else 0,
            "clean": 0 if waste & ~in_reach else ALL,
            "jammed": ALL if stuck else 0,
            "top2": sum(cards[-2:]),
            "top6": sum(cards[-6:]),
            "on_lower": on_lower,
            "sheltered": sheltered,
            "adrift": adrift,
            "stuck": stuck,
        }

    def _traits_in_threes(self, talon: int, offered: int, ready: int) -> Traits:
        """Taking a card offers the one beneath it, and moves each later one up a place."""
        cards = [card for card in self.space.order if card & talon]
        takes = [place for place, card in enumerate(cards) if card & ready]
        once, twice, *_ = *takes, len(cards), len(cards)
        firsts, shifted = sum(cards[::3]), sum(cards[once + 1 :])
        soon = offered | sum(cards[place - 1] for place in takes if place)
        soon |= firsts & shifted | sum(cards[1::3]) & sum(cards[twice + 1 :])
        return {"first": firsts, "third": sum(cards[2::3]), "shifted": shifted, "soon": soon}
