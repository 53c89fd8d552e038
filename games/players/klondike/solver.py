"""The Klondike solver: best-first search over sets of cards.

docs/solvers.md gives the reason that each pruning rule is sound.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any

from games.klondike import Klondike
from games.klondike_sets import ALL, KINGS, Layout, State, Step, bits, foundation_sets, uncovered
from games.players import GaveUp, Meter
from games.players.klondike.dead_ends import is_dead_end
from games.players.klondike.steps import spell

MOST_STATES = 900_000  # Kept at once; this bounds the memory.
_BATCH = 64

Trail = tuple[Any, ...]  # Steps as a linked list, last first: (earlier, bit, to_home) or ().


def solve(position: Klondike, meter: Meter) -> list[str] | None:
    layout = Layout(position)
    steps = _search(layout, meter)
    return None if steps is None else spell(position, _tidy(layout, steps))


def _search(layout: Layout, meter: Meter) -> list[Step] | None:
    queue: list[tuple[int, int, State, Trail]] = [(0, 0, layout.start, ())]
    seen: dict[int, int] = {}  # The earliest cursor at which each set of cards was met.
    cursor_matters = layout.draw > 1
    serial = popped = 0
    while queue:
        popped += 1
        if popped % _BATCH == 0:
            meter(_BATCH)
            if len(seen) + len(queue) > MOST_STATES:
                raise GaveUp
        _, _, state, trail = heappop(queue)
        state, trail = _play_safe_cards(layout, state, trail)
        _, bases, home, talon, cursor = state
        if home == ALL:
            return _unwind(trail)
        key = (bases | talon | (cursor << 52 if cursor_matters else 0)) << 52
        if seen.get(key | home, 99) <= cursor:
            continue
        seen[key | home] = cursor
        if not layout.redeals and is_dead_end(layout, state):
            continue
        homes = {home}
        for child, child_trail in _commitments(layout, state, trail, homes):
            serial -= 1
            heappush(queue, (_distance(layout, child), serial, child, child_trail))
        for home in homes:
            if seen.get(key | home, 99) > cursor:
                seen[key | home] = cursor
    return None


def _distance(layout: Layout, state: State) -> int:
    """A guess at how far a win is. It orders the search and never prunes it."""
    up, bases, home, talon, cursor = state
    hidden = 52 - (up | home | talon).bit_count()
    if layout.redeals:
        return W[0] * hidden + W[1]* talon.bit_count() + W[2]*bases.bit_count()
    return W[3] * hidden + W[4] * (talon & layout.first[cursor]).bit_count() + W[5]*talon.bit_count() + W[6]*bases.bit_count()

import os
W=eval(os.environ.get("W","[4,1,1,2,3,0,1]"))

def _play_safe_cards(layout: Layout, state: State, trail: Trail) -> tuple[State, Trail]:
    while True:
        up, bases, home, talon, cursor = state
        safe = foundation_sets(home)[1]
        ready = safe & up and safe & up & uncovered(up, bases)
        if not ready and safe & talon and layout.draw == 1:
            ready = safe & talon
            if not layout.redeals:
                stock = ready & ~layout.first[cursor]
                ready &= layout.order[cursor - 1] if cursor else 0
                if stock and not ready:
                    ready = stock & next(bit for bit in layout.order[cursor:] if bit & talon)
        if not ready:
            return state, trail
        bit = ready & -ready
        state, trail = layout.after(state, bit, True), (trail, bit, True)


def _commitments(
    layout: Layout, state: State, trail: Trail, homes: set[int]
) -> list[tuple[State, Trail]]:
    """The steps that cannot be taken back, each after any shuffling of the foundations.

    `homes` collects the foundations that the shuffling reaches.
    """
    _, bases, _, talon, cursor = state
    offered = layout.reachable(talon, cursor)
    if not layout.redeals:
        # Nothing is gained by drawing past a safe card without playing it.
        for bit in bits(foundation_sets(state[2])[1] & offered):
            offered &= layout.first[layout.order.index(bit) + 1]
    committing = bases | offered
    footings = bases & ~layout.covering
    children = []
    variations = [(state, trail, 0, 0)]
    for state, trail, old_to_home, old_to_pile in variations:
        up, _, home, _, _ = state
        due, safe, useful = foundation_sets(home)
        free = uncovered(up, bases)
        to_home = due & (up & free | offered)
        to_pile = free >> 4
        if (bases | up & KINGS).bit_count() < 7:
            to_pile = (to_pile | KINGS) & ~footings
        elif not KINGS & (committing | useful):
            to_pile &= ~footings
        to_pile &= committing | useful
        if bit := to_home & safe & up:
            bit &= -bit
            return [(layout.after(state, bit, True), (trail, bit, True))]
        for cards, goes_home in (
            (to_pile & ~(old_to_pile & committing), False),
            (to_home & ~(old_to_home & committing), True),
        ):
            while cards:
                bit = cards & -cards
                cards ^= bit
                if bit & committing:
                    children.append((layout.after(state, bit, goes_home), (trail, bit, goes_home)))
                elif home ^ bit not in homes:
                    homes.add(home ^ bit)
                    shuffled = (up ^ bit, bases, home ^ bit, talon, cursor)
                    variations.append((shuffled, (trail, bit, goes_home), to_home, to_pile))
    return children


def _unwind(trail: Trail) -> list[Step]:
    steps = []
    while trail:
        trail, bit, to_home = trail
        steps.append((bit, to_home))
    return steps[::-1]


def _tidy(layout: Layout, steps: list[Step]) -> list[Step]:
    """Leave out each visit of a card to a place that the win does not need."""
    while True:
        before = len(steps)
        state, index = layout.start, 0
        while index < len(steps):
            shorter = (rest for rest in _shortcuts(steps[index:]) if _wins(layout, state, rest))
            if rest := next(shorter, None):
                steps[index:] = rest
            else:
                state = layout.after(state, *steps[index])
                index += 1
        if len(steps) == before:
            return steps


def _shortcuts(steps: list[Step]) -> Iterator[list[Step]]:
    """Ways to merge the first step with the same card's next one."""
    for index in range(1, len(steps)):
        if steps[index][0] == steps[0][0]:
            without_both = steps[1:index] + steps[index + 1 :]
            yield from (without_both, steps[1:], [steps[index], *without_both])
            return


def _wins(layout: Layout, state: State, steps: list[Step]) -> bool:
    for bit, to_home in steps:
        if not bit & layout.options(state)[0 if to_home else 1]:
            return False
        state = layout.after(state, bit, to_home)
    return state[2] == ALL
