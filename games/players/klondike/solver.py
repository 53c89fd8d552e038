"""The Klondike solver: best-first search over sets of cards.

docs/solvers.md gives the reason that each pruning rule is sound.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from games.klondike import Klondike
from games.klondike_sets import ALL, State, StateSpace, Step
from games.players.klondike.commitments import Trail, commitments, play_safe_cards
from games.players.klondike.dead_ends import jammed
from games.players.klondike.spelling import spell
from games.players.search import GaveUp, Meter, unwind

QUICK_POSITIONS = 3000
MOST_STATES = 350_000  # The most that a search keeps at once. This bounds the memory.
_HEAD_START = 1000  # Most deals take fewer positions than this, and need no kinder game.
_KINDER_GAMES = (3, 9, 15)  # How many cards of the talon have to be drawn in each.
PROOF_EVERY = 3  # Looking for a dead end at every depth costs more than it saves.
DEEPEST = 110  # More than any win needs, as no card is in more than two commitments.


def solve(position: Klondike, meter: Meter) -> list[str] | None:
    # With redeals and one card at a time, the whole talon is as good as a reserve.
    space = StateSpace(position, 0 if position.redeals and position.draw == 1 else None)
    kinder = _lost_in_kinder_game(position, len(space.order) if position.redeals else 0, meter)
    for count, steps in enumerate(search(space, space.start, meter)):
        if steps is not None:
            return spell(position, steps)
        if count >= _HEAD_START and next(kinder, False):
            break
    return None


def _lost_in_kinder_game(position: Klondike, talon_size: int, meter: Meter) -> Iterator[bool]:
    """Search ever less kind games, a position at a time. They have far fewer states."""
    for in_order in _KINDER_GAMES:
        if in_order < talon_size:
            space = StateSpace(position, in_order)
            for steps in search(space, space.start, meter):
                if steps is not None:
                    break
                yield False
            else:
                yield True


def search(space: StateSpace, start: State, meter: Meter) -> Iterator[list[Step] | None]:
    """Yield None for each position searched, and the steps of a win when one is found.

    If the search ends without one, there is no win. It takes the best state at each depth in turn,
    so that one early slip cannot trap it.
    """
    # A heap for each depth, which is a count of commitments. The lowest rank is tried first.
    queues: list[list[tuple[int, int, State, Trail]]] = [[] for _ in range(DEEPEST)]
    queues[0].append((0, 0, start, ()))
    tried: dict[int, int] = {}  # The talon cards that have been on offer, by where the cards lie.
    staleness = Staleness()
    serial = 0  # Counts down, so that of two states ranked alike the newer is tried first.

    while any(queues):
        if len(tried) + sum(map(len, queues)) > MOST_STATES:
            raise GaveUp
        for depth, queue in enumerate(queues):
            # Take this depth's best states until one is worth expanding, then go a depth down.
            while queue:
                meter(1)
                _, _, state, trail = heappop(queue)

                # Forced moves: safe cards go home with no choice made, and may win the game.
                state, trail = play_safe_cards(space, state, trail)
                _, bases, home, talon, cursor = state
                yield unwind(trail) if home == ALL else None

                # Transpositions: if the cards have lain this way before, search again only if
                # drawing now reaches a talon card that it never reached then.
                unplayed = (bases | talon) << 52  # With `home`, this says where every card lies.
                offered = space.reachable(talon, cursor)
                before = tried.get(unplayed | home)
                if before is not None and not offered & ~before:
                    continue
                tried[unplayed | home] = offered | (before or 0)

                # Dead ends: drop the state if some card is proved never to move.
                if depth % PROOF_EVERY == 0 and jammed(space, state):
                    continue

                # Expansion: `commitments` tries every way to shuffle cards on and off the
                # foundations, so the states that differ only by such shuffling count as tried too.
                children, homes = commitments(space, state, trail, offered)
                for home in homes:
                    tried[unplayed | home] = offered | tried.get(unplayed | home, 0)

                # Ordering: queue each child that is no transposition. Those that seem near a win
                # come first, and those that resemble many others are put off.
                for child, path in children:
                    _, bases, home, talon, cursor = child
                    before = tried.get((bases | talon) << 52 | home)
                    if before is None or space.reachable(talon, cursor) & ~before:
                        serial -= 1
                        rank = 2 * _distance(space, child) + staleness.of(child)
                        heappush(queues[depth + 1], (rank, serial, child, path))
                break


def _distance(space: StateSpace, state: State) -> int:
    """Guess how far a state is from a win. The guess orders the search, and never prunes it."""
    up, _, home, talon, cursor = state
    if space.redeals:
        return 52 - (up | home).bit_count()
    waste = talon & space.first[cursor]
    return 52 - (up | home | talon).bit_count() + 4 * waste.bit_count()


class Staleness:
    """A penalty for states whose bases, foundations or talon have often come up before.

    Such states are likely to be stuck. Each call of `of` counts its state as one more.
    """

    def __init__(self) -> None:
        self._bases: dict[int, int] = {}
        self._homes: dict[int, int] = {}
        self._talons: dict[int, int] = {}

    def of(self, state: State) -> int:
        _, bases, home, talon, _ = state
        self._bases[bases] = same_bases = self._bases.get(bases, 0) + 1
        self._homes[home] = same_home = self._homes.get(home, 0) + 1
        self._talons[talon] = same_talon = self._talons.get(talon, 0) + 1
        return 2 * same_bases.bit_length() + same_home.bit_length() + same_talon.bit_length()
