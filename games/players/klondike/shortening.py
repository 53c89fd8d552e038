"""Finding shorter Klondike wins, by searching as the solver does but counting every move and draw.

The search goes on after a win, so the longer it is given, the shorter the wins become. On a deal
that is too hard for that, it can keep close to a win that is known.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import ceil
from typing import NamedTuple

from games.klondike import Klondike
from games.klondike_sets import ALL, BASES, BELOW, BIT, TALON, UP, State, StateSpace
from games.players.klondike.commitments import Trail, commitments, play_safe_cards
from games.players.klondike.dead_ends import jammed
from games.players.klondike.solver import DEEPEST, MOST_STATES, PROOF_EVERY, Staleness
from games.players.klondike.spelling import spell
from games.players.search import Meter, unwind

_STALENESS_WEIGHT = 2  # With more, a hard deal is won sooner, but the wins are longer.


class _Node(NamedTuple):
    cost: int  # The moves so far, apart from the one move home that every card needs.
    state: State
    waste: int  # How many cards the waste holds.
    trail: Trail


class _KnownWin:
    """The outline of a known win: the order of turning cards up, and which go straight home."""

    def __init__(self, position: Klondike, win: list[str]) -> None:
        stages, self._straight_home = [_not_face_down(StateSpace(position).start)], 0
        for move in win:
            if move == "wf":
                self._straight_home |= BIT[position.waste[-1]]
            elif move[0] == "f":  # A card that comes back down is allowed on the piles.
                self._straight_home &= ~BIT[position.moving(move)[0]]
            position = position.after(move)
            stages.append(_not_face_down(StateSpace(position).start))
        self._stages = {cards.bit_count(): cards for cards in stages}

    def strays(self, state: State) -> int:
        """Count the cards that stray from the known win: turned up too soon, or put on a pile."""
        cards = _not_face_down(state)
        too_soon = cards & ~self._stages[cards.bit_count()]
        return too_soon.bit_count() + (state[UP] & self._straight_home).bit_count()


def _not_face_down(state: State) -> int:
    up, _, home, talon, _ = state
    return up | home | talon


def shorter_wins(
    position: Klondike, meter: Meter, known_win: list[str] | None = None
) -> Iterator[list[str]]:
    if not known_win:
        yield from _search(position, meter, None, 0)
        return
    # Letting one card stray gives shorter wins, but may find none. So that is tried second.
    known_win = next(_search(position, meter, _KnownWin(position, known_win), 0), known_win)
    yield known_win
    yield from _search(position, meter, _KnownWin(position, known_win), 1)


def _search(
    position: Klondike, meter: Meter, known: _KnownWin | None, most_strays: int
) -> Iterator[list[str]]:
    space, staleness = StateSpace(position), Staleness()
    over_lower = _over_lower(position)
    queues: list[list[tuple[int, _Node]]] = [[] for _ in range(DEEPEST)]
    queues[0].append((0, _Node(0, space.start, len(position.waste), ())))
    cheapest: dict[tuple[State, int], int] = {}
    to_beat = 1000  # No win costs as much.
    while any(queues) and len(cheapest) < MOST_STATES:
        for depth, queue in enumerate(queues):
            while queue:
                meter(1)
                _, node = heappop(queue)
                if _least_cost(node, over_lower, space.draw) >= to_beat:
                    continue
                if depth % PROOF_EVERY == 0 and jammed(space, node.state):
                    continue
                node = _extended(space, node, *play_safe_cards(space, node.state, ()))
                _, _, home, talon, cursor = node.state
                if home == ALL:
                    to_beat = node.cost
                    yield spell(position, unwind(node.trail))
                    break
                children, _ = commitments(space, node.state, (), space.reachable(talon, cursor))
                for state, steps in children:
                    if known and known.strays(state) > most_strays:
                        continue
                    child = _extended(space, node, state, steps)
                    if child.cost < cheapest.get((state, child.waste), to_beat):
                        cheapest[state, child.waste] = child.cost
                        rank = _priority(child, over_lower) + _STALENESS_WEIGHT * staleness.of(
                            state
                        )
                        heappush(queues[depth + 1], (rank, child))
                break


def _extended(space: StateSpace, node: _Node, end: State, steps: Trail) -> _Node:
    cost, (_, _, home, talon, _), waste, trail = node
    for bit, to_home in unwind(steps):
        if bit & talon:
            ahead = (talon & space.first[space.order.index(bit)]).bit_count()
            cost += _draws(waste, ahead + 1, talon.bit_count(), space.draw)
            waste, talon = ahead, talon ^ bit
        if not to_home:
            cost += 2 if bit & home else 1
        home, trail = home | bit if to_home else home & ~bit, (trail, bit, to_home)
    return _Node(cost, end, waste, trail)


def _over_lower(position: Klondike) -> int:
    """Return the cards that lie over a lower one of their suit, so cannot go straight home."""
    cards = 0
    for down, up in zip(position.down, position.up):
        beneath = 0
        for card in down + up[:1]:
            cards |= BIT[card] if BELOW[BIT[card]] & beneath else 0
            beneath |= BIT[card]
    return cards


def _yet_to_move(state: State, cards: int) -> int:
    """Count those of the cards that still lie where they were dealt."""
    return (cards & (state[BASES] | ALL ^ _not_face_down(state))).bit_count()


def _least_cost(node: _Node, over_lower: int, draw: int) -> int:
    """Return a lower bound on the cost of any win that goes through this node."""
    stock = node.state[TALON].bit_count() - node.waste
    return node.cost + ceil(stock / draw) + _yet_to_move(node.state, over_lower)


def _priority(node: _Node, over_lower: int) -> int:
    """Return the cost so far plus a guess at the rest, in quarter moves.

    A card in the waste counts twice, as it needs another pass.
    """
    cost, state, waste, _ = node
    face_down = 52 - _not_face_down(state).bit_count()
    to_draw = state[TALON].bit_count() + waste
    return 4 * cost + 3 * _yet_to_move(state, over_lower) + 2 * to_draw + face_down


def _draws(waste: int, wanted: int, size: int, draw: int) -> int:
    """Count the moves that take the waste from one size to another, in a talon of `size` cards."""
    if wanted >= waste and ((wanted - waste) % draw == 0 or wanted == size):
        return (wanted - waste + draw - 1) // draw
    return _draws(waste, size, size, draw) + 1 + _draws(0, wanted, size, draw)
