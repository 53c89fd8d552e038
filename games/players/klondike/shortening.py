"""Shorter Klondike wins: the solver's way of searching, but counting every move and every draw.

It goes on after a win, so the longer it is given, the shorter the wins become. On a deal that is
too hard for that, it can keep close to a win that is known.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from games.klondike import Klondike
from games.klondike_sets import ALL, BIT, UP, State, StateSpace
from games.players.klondike.commitments import Trail, commitments, play_safe_cards
from games.players.klondike.dead_ends import jammed
from games.players.klondike.solver import DEEPEST, MOST_STATES, PROOF_EVERY, Staleness
from games.players.klondike.spelling import spell
from games.players.search import Meter, unwind

_STALENESS_WEIGHT = 4  # With much less, cheap lines that cannot win crowd out the others.


class _Line(NamedTuple):
    cost: int  # Its moves, apart from the one move home that every card needs.
    state: State
    waste: int  # How many cards the waste holds.
    trail: Trail


class _Guide:
    """What is kept of a known win: the order of turning cards up, and which go straight home."""

    def __init__(self, position: Klondike, win: list[str]) -> None:
        self._stages, self._straight_home = {_not_face_down(StateSpace(position).start)}, 0
        for move in win:
            if move == "wf":
                self._straight_home |= BIT[position.waste[-1]]
            elif move[0] == "f":  # It may have to come down again.
                self._straight_home &= ~BIT[position.moving(move)[0]]
            position = position.after(move)
            self._stages.add(_not_face_down(StateSpace(position).start))

    def allows(self, state: State) -> bool:
        return _not_face_down(state) in self._stages and not state[UP] & self._straight_home


def _not_face_down(state: State) -> int:
    up, _, home, talon, _ = state
    return up | home | talon


def shorter_wins(
    position: Klondike, meter: Meter, like: list[str] | None = None
) -> Iterator[list[str]]:
    space, staleness = StateSpace(position), Staleness()
    guide = _Guide(position, like) if like else None
    queues: list[list[tuple[int, _Line]]] = [[] for _ in range(DEEPEST)]
    queues[0].append((0, _Line(0, space.start, len(position.waste), ())))
    cheapest: dict[tuple[State, int], int] = {}
    to_beat = 1000  # No win costs as much.
    while any(queues) and len(cheapest) < MOST_STATES:
        for depth, queue in enumerate(queues):
            while queue:
                meter(1)
                _, line = heappop(queue)
                if line.cost >= to_beat or (depth % PROOF_EVERY == 0 and jammed(space, line.state)):
                    continue
                _, safe_steps = play_safe_cards(space, line.state, ())
                line = _extended(space, line, safe_steps)
                _, _, home, talon, cursor = line.state
                if home == ALL:
                    to_beat = line.cost
                    yield spell(position, unwind(line.trail))
                    break
                children, _ = commitments(space, line.state, (), space.reachable(talon, cursor))
                for state, steps in children:
                    if guide and not guide.allows(state):
                        continue
                    child = _extended(space, line, steps)
                    if child.cost < cheapest.get((state, child.waste), to_beat):
                        cheapest[state, child.waste] = child.cost
                        rank = _promise(child) + _STALENESS_WEIGHT * staleness.of(state)
                        heappush(queues[depth + 1], (rank, child))
                break


def _extended(space: StateSpace, line: _Line, steps: Trail) -> _Line:
    cost, state, waste, trail = line
    for bit, to_home in unwind(steps):
        _, _, home, talon, _ = state
        if bit & talon:
            ahead = (talon & space.first[space.order.index(bit)]).bit_count()
            cost += _draws(waste, ahead + 1, talon.bit_count(), space.draw)
            waste = ahead
        if not to_home:
            cost += 2 if bit & home else 1
        state, trail = space.after(state, bit, to_home), (trail, bit, to_home)
    return _Line(cost, state, waste, trail)


def _promise(line: _Line) -> int:
    """The cost so far and a guess at the rest, in half moves. The waste needs another pass."""
    cost, (up, _, home, _, _), waste, _ = line
    return 2 * cost + waste - (up | home).bit_count()


def _draws(waste: int, wanted: int, size: int, draw: int) -> int:
    """The moves that take the waste from one size to another, with a talon of `size` cards."""
    if wanted >= waste and ((wanted - waste) % draw == 0 or wanted == size):
        return (wanted - waste + draw - 1) // draw
    return _draws(waste, size, size, draw) + 1 + _draws(0, wanted, size, draw)
