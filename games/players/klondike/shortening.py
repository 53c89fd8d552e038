"""Shorter Klondike wins: ever wider beam searches that count the draws.

Every win commits each card once: out of the talon, or off the place where it was turned up. A
beam holds the best lines with the same number of commitments. The best win known always keeps a
place in it, so that there is a way on when all the others come to nothing.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.klondike import Klondike
from games.klondike_sets import (
    BASES,
    BELOW,
    BIT,
    TALON,
    UP,
    State,
    StateSpace,
    Step,
    bits,
    foundation_sets,
)
from games.players.klondike.dead_ends import jammed
from games.players.klondike.spelling import spell, tidy
from games.players.search import Meter
from games.players.trails import Trail, unwind

_WIDTHS = (10, 30, 100, 300)
_PROOF_EVERY = 3
# The search stops once a win has at most _SHORT_ENOUGH moves a card, and the last beam saved
# fewer than _LITTLE_GAIN moves.
_SHORT_ENOUGH, _LITTLE_GAIN = 2.5, 3


class _Line(NamedTuple):
    cost: int  # Its moves, apart from the one move home that every card needs.
    state: State
    waste: int  # How many cards the waste holds.
    trail: Trail


def shorter_wins(position: Klondike, moves: list[str], meter: Meter) -> Iterator[list[str]]:
    beams = _Beams(position, meter)
    steps = tidy(beams.space, _steps(position, beams.space, moves))
    for width in _WIDTHS:
        steps = beams.search(width, steps)
        found = spell(position, steps)
        yield found
        if len(moves) - _LITTLE_GAIN < len(found) <= _SHORT_ENOUGH * position.left:
            return
        moves = found


def _steps(position: Klondike, space: StateSpace, moves: list[str]) -> list[Step]:
    """The moves that are steps, which leaves out the draws and the swaps between twins."""
    steps, state = [], space.start
    for move in moves:
        if move != "d":
            bit, to_home = BIT[position.moving(move)[0]], move[-1] == "f"
            if to_home or bit & (state[BASES] | ~state[UP]):
                steps.append((bit, to_home))
                state = space.after(state, bit, to_home)
        position = position.after(move)
    return steps


class _Beams:
    def __init__(self, position: Klondike, meter: Meter) -> None:
        self.space = space = StateSpace(position)
        self._meter = meter
        self._start = _Line(0, space.start, len(position.waste), ())
        self._before = dict(zip(space.order, space.first))  # The talon cards ahead of each.
        self._blockers = 0  # Cards that lie on a lower one of their suit, so must go to a pile.
        for bit, lower in space.under.items():
            while lower:
                if lower & BELOW[bit]:
                    self._blockers |= bit
                lower = space.under.get(lower, 0)

    def search(self, width: int, known: list[Step]) -> list[Step]:
        beam = [self._start]
        for depth, known_line in enumerate(self._follow(known)):
            cheapest: dict[tuple[State, int], _Line] = {}
            for line in beam:
                self._meter(1)
                for child in self._commitments(line):
                    cost, state, waste, _ = child
                    if (rival := cheapest.get((state, waste))) is None or cost < rival.cost:
                        cheapest[state, waste] = child
            beam = [known_line]
            for line in sorted(cheapest.values(), key=self._promise):
                if len(beam) > width:
                    break
                if depth % _PROOF_EVERY == 0:
                    self._meter(1)
                    if jammed(self.space, line.state):
                        continue
                beam.append(line)
        best = min(beam, key=lambda line: line.cost)
        return unwind(best.trail) + [(bit, True) for bit in bits(best.state[UP])]

    def _follow(self, steps: list[Step]) -> Iterator[_Line]:
        """The line of the steps after each commitment."""
        line = self._start
        for bit, to_home in steps:
            commits = bit & (line.state[BASES] | line.state[TALON])
            line = self._after(line, bit, to_home)
            if commits:
                yield line

    def _commitments(self, line: _Line, old_home: int = 0, old_pile: int = 0) -> Iterator[_Line]:
        """Each next commitment, after any cards that it needs have gone home from the piles."""
        _, bases, home, talon, _ = line.state
        to_home, to_pile = self.space.options(line.state)
        _, safe, _ = foundation_sets(home)
        riders = to_home & ~(bases | talon)
        if ready := riders & safe:
            yield from self._commitments(
                self._after(line, ready & -ready, True), old_home, old_pile
            )
            return
        for bit in bits(to_pile & ~(old_pile | home | to_home & safe)):
            yield self._after(line, bit, False)
        for bit in bits(to_home & ~old_home):
            if bit & riders:
                yield from self._commitments(self._after(line, bit, True), to_home, to_pile)
            else:
                yield self._after(line, bit, True)

    def _after(self, line: _Line, bit: int, to_home: bool) -> _Line:
        cost, state, waste, trail = line
        _, _, home, talon, _ = state
        if bit & talon:
            ahead = (talon & self._before[bit]).bit_count()
            cost += _draws(waste, ahead + 1, talon.bit_count(), self.space.draw)
            waste = ahead
        if not to_home:
            cost += 2 if bit & home else 1
        return _Line(cost, self.space.after(state, bit, to_home), waste, (trail, bit, to_home))

    def _promise(self, line: _Line) -> int:
        """The cost so far and a guess at the rest, in half moves. The waste needs another pass."""
        cost, (up, bases, home, talon, _), waste, _ = line
        unmoved = ~(up | home | talon) | bases
        unplayed = 52 - (up | home).bit_count()
        return 2 * cost + unplayed + waste + (unmoved & self._blockers).bit_count()


def _draws(waste: int, wanted: int, size: int, draw: int) -> int:
    """The moves that take the waste from one size to another, with a talon of `size` cards."""
    if wanted >= waste and ((wanted - waste) % draw == 0 or wanted == size):
        return (wanted - waste + draw - 1) // draw
    return _draws(waste, size, size, draw) + 1 + _draws(0, wanted, size, draw)
