"""Klondike in which the later cards of the talon are a reserve, to be taken in any order."""

from functools import lru_cache

from games.klondike_fields import KlondikeFields
from games.klondike_sets import ALL, State, StateSpace


class ReserveSpace(StateSpace):
    """Only the first `in_order` cards of the talon have to be drawn.

    With redeals and one card at a time that is the game itself, however few they are. With three
    at a time it is a kinder game, as no later card changes when an earlier one comes up.
    """

    def __init__(self, position: KlondikeFields, in_order: int) -> None:
        super().__init__(position)
        up, bases, home, talon, _ = self.start
        del self.order[in_order:], self.first[in_order + 1 :]
        self.reserve = talon & ~self.first[-1]
        self._ordered = ALL ^ self.reserve
        cursor = self._settled(talon & self._ordered, min(len(position.waste), in_order))
        self.start = up, bases, home, talon, cursor
        self._drawable = lru_cache(maxsize=50_000)(super().reachable)

    def reachable(self, talon: int, cursor: int) -> int:
        return self._drawable(talon & self._ordered, cursor) | talon & self.reserve

    def _settled(self, talon: int, cursor: int) -> int:
        return super()._settled(talon & self.first[-1], cursor)

    def after(self, state: State, bit: int, to_home: bool) -> State:
        up, bases, home, talon, cursor = state
        if bit & talon & self.reserve:
            if to_home:
                return up, bases, home | bit, talon ^ bit, cursor
            return up | bit, bases, home, talon ^ bit, cursor
        return StateSpace.after(self, state, bit, to_home)
