"""The Aces High solver: depth-first search that learns why each state before a draw is lost.

docs/solvers.md gives the reason that this loses no win.
"""

from contextlib import suppress
from itertools import accumulate, pairwise
from operator import or_

from games.aces_high import PILES, AcesHigh
from games.players.aces_high.kinder import KinderSlots, without_spares
from games.players.aces_high.reasons import Reasons, contradicting_bits, not_fitting
from games.players.aces_high.slots import ALL_LIVE, FIELDS, LIVE, Slots, in_any_pile
from games.players.search import EffortSpent, Meter, position_limit

QUICK_POSITIONS = 20_000

Outcome = list[int] | int  # The states of a win, or the reason that there is none.


def solve(position: AcesHigh, meter: Meter) -> list[str] | None:
    """Return a win, or None if there is none.

    The kinder game goes first, as it proves most losses soonest. Next comes a search that holds no
    discard back, which wins most deals that can be won and is far quicker than the full one.
    """
    slots = KinderSlots(position)
    kinder = _Search(slots, meter)
    if isinstance(kinder.play_round(slots.start, 0, has_gap=False), int):
        return None
    with suppress(EffortSpent):
        effort = position_limit(QUICK_POSITIONS, meter, EffortSpent)
        if win := search(position, effort, holding=False):
            return win
    return search(position, meter, holding=True, kinder=kinder)


def search(
    position: AcesHigh, meter: Meter, holding: bool, kinder: "_Search | None" = None
) -> list[str] | None:
    slots = Slots(position, holding)
    win = _Search(slots, meter, kinder).play_round(slots.start, 0, has_gap=False)
    return _spell(position, slots, win) if isinstance(win, list) else None


class _Search:
    """A depth-first search, a round at a time. A round is the play between two draws.

    Each round is searched in two parts, before and after its first gap, as many rounds share the
    second. A search of the `kinder` game, if one is given, is asked first at each draw.
    """

    def __init__(self, slots: Slots, meter: Meter, kinder: "_Search | None" = None) -> None:
        self._slots, self._meter, self._kinder = slots, meter, kinder
        self._wins: dict[tuple[int, int], list[int]] = {}  # A kinder search is asked many times.
        self._lost_at_draw = [Reasons() for _ in slots.draws]
        self._lost_at_gap = [Reasons() for _ in range(len(slots.draws) + 1)]

    def play_round(self, start: int, turn: int, has_gap: bool) -> Outcome:
        view, (first, second, third, fourth) = self._slots.viewers[turn], FIELDS
        came_from = {start: start}
        queue, before_draw, at_gap = [start], [], []
        reason = gaps = movable = 0
        for state in queue:
            moves, can_draw, matters, empty, above = view(
                (state & first).bit_length(),
                (state & second).bit_length(),
                (state & third).bit_length(),
                (state & fourth).bit_length(),
            )
            if empty:
                if not has_gap:
                    at_gap.append(state)
                    continue
                gaps |= empty
                movable |= above
            reason |= matters
            if can_draw:
                before_draw.append(state)
            for move in moves:
                if (child := state ^ move) not in came_from:
                    came_from[child] = state
                    queue.append(child)
        self._meter(len(queue))

        for stops, go_on in (before_draw, self._draw), (at_gap, self._use_gap):
            stops.sort(key=_burden)
            while stops:
                outcome = go_on(stops[0], turn)
                if isinstance(outcome, list):
                    path = [stops[0]]
                    while path[-1] != start:
                        path.append(came_from[path[-1]])
                    return path[:0:-1] + outcome
                reason |= outcome
                stops = not_fitting(stops, outcome)
        # If the reason says that a card is not in a gap, it must also say that the card is not on
        # top of any pile, from where it could be moved into the gap.
        reason |= movable & in_any_pile(reason & gaps)
        return reason & ~contradicting_bits(start)

    def _use_gap(self, state: int, turn: int) -> Outcome:
        if (reason := self._lost_at_gap[turn].find(state)) is not None:
            return reason
        outcome = self.play_round(state, turn, has_gap=True)
        if isinstance(outcome, int):
            self._lost_at_gap[turn].add(outcome)
        return outcome

    def _draw(self, state: int, turn: int) -> Outcome:
        slots = self._slots
        if turn == len(slots.draws):
            left = state & slots.to_discard
            if not left:
                return [state]
            return 1 << left.bit_length() - 1  # One card that is left is reason enough for a loss.
        if (reason := self._lost_at_draw[turn].find(state)) is not None:
            return reason
        if win := self._wins.get((state, turn)):
            return win
        if self._kinder and isinstance(
            loss := self._kinder._draw(without_spares(state), turn), int
        ):
            return loss
        outcome = self.play_round(state | slots.draws[turn], turn + 1, has_gap=False)
        if isinstance(outcome, list):
            self._wins[state, turn] = win = [state, *outcome]
            return win
        reason = outcome & slots.dealt_before[turn]
        self._lost_at_draw[turn].add(reason)
        return reason


def _burden(state: int) -> int:
    """Return the number of live cards less the number of spares.

    The states with the least are tried first, as their reasons cover the worse ones.
    """
    return 3 * (state & ALL_LIVE).bit_count() - state.bit_count()


def _spell(position: AcesHigh, slots: Slots, states: list[int]) -> list[str]:
    """Turn a win's states into moves. A card is discarded when it is beaten for the last time."""
    moves = []

    def play(move: str) -> None:
        nonlocal position
        moves.append(move)
        position = position.after(move)

    def tops_among(labels: list[str], bits: int) -> list[str]:
        return [n for n in labels if slots.anywhere(position.piles[int(n) - 1][-1:]) * LIVE & bits]

    live_later = list(accumulate(reversed(states), or_))[::-1]
    for (before, after), needed in zip(pairwise(states), live_later[1:]):
        arrived = after & ~before & ~ALL_LIVE
        if arrived & ~in_any_pile(before):
            play("d")
        elif sources := tops_among(list(PILES), LIVE * arrived):
            gap = next(label for label, field in zip(PILES, FIELDS) if field & arrived)
            play(position.shift(sources[0], gap))
        while done := tops_among(position.beaten(), ~in_any_pile(needed)):
            play(done[0])
    return moves
