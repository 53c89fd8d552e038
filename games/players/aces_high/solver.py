"""The Aces High solver: depth-first search over the piles as they lie before each draw.

It takes every discard at once, so its "unwinnable" carries the game's caveat.
"""

from games.aces_high import AcesHigh
from games.cards import suit
from games.players.aces_high.rounds import (
    Piles,
    Shifts,
    discarded,
    drawn,
    outcomes,
    shift_move,
    size,
)
from games.players.search import GaveUp, LostWithCaveat, Meter

QUICK_POSITIONS = 20_000
MOST_STATES = 700_000  # This bounds the memory.


def solve(position: AcesHigh, meter: Meter) -> list[str] | None:
    stock = position.stock
    draws = [stock[first : first + 4] for first in range(0, len(stock), 4)]
    if draws and len({suit(card) for card in draws[-1]}) == 4:
        return None  # No move can follow that draw, so the cards under it stay.
    seen: list[set[Piles]] = [set() for _ in draws]
    states = 0

    def search(start: Piles, turn: int) -> list[Shifts] | None:
        nonlocal states
        more_to_draw = turn < len(draws)
        found = outcomes(start, places_matter=more_to_draw)
        meter(len(found))
        if not more_to_draw:
            return next(([found[piles]] for piles in found if size(piles) == 4), None)
        if states > MOST_STATES:
            raise GaveUp
        fresh = [piles for piles in found if piles not in seen[turn]]
        seen[turn].update(fresh)
        states += len(fresh)
        for piles in sorted(fresh, key=size):
            if rest := search(drawn(piles, draws[turn]), turn + 1):
                return [found[piles], *rest]
        return None

    rounds = search(discarded(list(position.piles)), 0)
    if rounds is None:
        raise LostWithCaveat
    return _spell(position, rounds)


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
