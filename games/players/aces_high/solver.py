"""The Aces High solver: depth-first search over the piles as they lie before each draw.

It takes every discard at once, so its "unwinnable" carries the game's caveat.
"""

from games.aces_high import AcesHigh
from games.players import GaveUp, Meter
from games.players.aces_high.rounds import (
    Piles,
    Shifts,
    discarded,
    drawn,
    outcomes,
    shift_move,
    size,
)

QUICK_POSITIONS = 20_000
MOST_STATES = 700_000  # This bounds the memory.


def solve(position: AcesHigh, meter: Meter) -> list[str] | None:
    stock = position.stock
    draws = [stock[first : first + 4] for first in range(0, len(stock), 4)]
    seen: list[set[Piles]] = [set() for _ in draws]

    def search(start: Piles, turn: int) -> list[Shifts] | None:
        found = outcomes(start, places_matter=turn < len(draws))
        meter(len(found))
        if turn == len(draws):
            return next(([found[piles]] for piles in found if size(piles) == 4), None)
        if sum(map(len, seen)) > MOST_STATES:
            raise GaveUp
        for piles in sorted(found, key=size):
            if piles not in seen[turn]:
                seen[turn].add(piles)
                if rest := search(drawn(piles, draws[turn]), turn + 1):
                    return [found[piles], *rest]
        return None

    rounds = search(discarded(list(position.piles)), 0)
    return None if rounds is None else _spell(position, rounds)


def _spell(position: AcesHigh, rounds: list[Shifts]) -> list[str]:
    moves = []

    def play(move: str) -> None:
        nonlocal position
        moves.append(move)
        position = position.after(move)

    def discard() -> None:
        while beaten := position.beaten():
            play(beaten[0])

    for shifts in rounds:
        discard()
        for source, gap in shifts:
            play(shift_move(position, source, gap))
            discard()
        if position.stock:
            play("d")
    return moves
