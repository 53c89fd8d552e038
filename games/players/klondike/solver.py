"""The Klondike solver: best-first search over sets of cards.

docs/solvers.md gives the reason that each pruning rule is sound.
"""

from contextlib import suppress
from heapq import heappop, heappush
from typing import Any

from games.klondike import Klondike
from games.klondike_sets import ALL, KINGS, Layout, State, Step, bits, foundation_sets, uncovered
from games.players.klondike.dead_ends import is_dead_end
from games.players.klondike.spelling import spell, tidy
from games.players.search import GaveUp, Meter, position_limit

QUICK_POSITIONS = 3000
MOST_STATES = 900_000  # Kept at once; this bounds the memory.
_PROOF_EVERY = 3  # Looking for a dead end at every depth costs more than it saves.
_DEEPEST = 110  # No card commits more than twice.

Trail = tuple[Any, ...]  # Steps as a linked list, last first: (earlier, bit, to_home) or ().


def solve(position: Klondike, meter: Meter) -> list[str] | None:
    layout = Layout(position)
    steps = _search(layout, meter, takes_down=True)
    if steps is None:
        return None
    moves = spell(position, tidy(layout, steps))
    if any(move[0] == "f" for move in moves):
        # A win that leaves the foundations alone is easier to follow, if one is close at hand.
        with suppress(GaveUp):
            if steps := _search(layout, position_limit(QUICK_POSITIONS, meter), takes_down=False):
                return spell(position, tidy(layout, steps))
    return moves


def _search(layout: Layout, meter: Meter, takes_down: bool) -> list[Step] | None:
    """Take the best state at each depth in turn, so that one early slip cannot trap the search."""
    queues: list[list[tuple[int, int, State, Trail]]] = [[] for _ in range(_DEEPEST)]
    queues[0].append((0, 0, layout.start, ()))
    seen: dict[int, int] = {}  # The earliest cursor at which each key was met.
    cursor_bits = 63 if layout.draw > 1 else 0  # Drawing one card, an earlier cursor is better.
    serial = 0

    def key(state: State) -> int:
        """All but the foundations, which take the low 52 bits."""
        return ((state[1] | state[3]) << 6 | state[4] & cursor_bits) << 52

    while any(queues):
        if len(seen) + sum(map(len, queues)) > MOST_STATES:
            raise GaveUp
        for depth, queue in enumerate(queues):
            while queue:
                meter(1)
                state, trail = _play_safe_cards(layout, *heappop(queue)[2:])
                _, _, home, _, cursor = state
                if home == ALL:
                    return _unwind(trail)
                rest = key(state)
                if seen.get(rest | home, 99) <= cursor:
                    continue
                seen[rest | home] = cursor
                if depth % _PROOF_EVERY == 0 and is_dead_end(layout, state):
                    continue
                homes = {home}
                for child, path in _commitments(layout, state, trail, homes, takes_down):
                    if seen.get(key(child) | child[2], 99) > child[4]:
                        serial -= 1
                        heappush(queues[depth + 1], (_distance(layout, child), serial, child, path))
                for home in homes:
                    if seen.get(rest | home, 99) > cursor:
                        seen[rest | home] = cursor
                break
    return None


def _distance(layout: Layout, state: State) -> int:
    """A guess at how far a win is. It orders the search and never prunes it."""
    up, bases, home, talon, cursor = state
    hidden = 52 - (up | home | talon).bit_count()
    buried = talon.bit_count() if layout.redeals else 4 * (talon & layout.first[cursor]).bit_count()
    return hidden + buried + bases.bit_count()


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
    layout: Layout, state: State, trail: Trail, homes: set[int], takes_down: bool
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
        to_pile &= committing | useful if takes_down else committing
        if bit := to_home & safe & up:
            bit &= -bit
            homes.clear()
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
