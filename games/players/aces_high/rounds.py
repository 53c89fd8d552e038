"""What can be done between two draws of Aces High, on bare piles, for searching.

Every discard is taken at once. They come to the same in any order.
"""

from games.aces_high import BEATEN_BY, PILES, AcesHigh
from games.cards import Cards

Piles = tuple[Cards, ...]
Shifts = tuple[tuple[int, int], ...]  # Each is from one pile to another, counted from 0.


def discarded(piles: list[Cards]) -> Piles:
    """The piles after every discard that is open, or that opens."""
    while True:
        tops = [pile[-1] for pile in piles if pile]
        done = True
        for index, pile in enumerate(piles):
            if pile and not BEATEN_BY[pile[-1]].isdisjoint(tops):
                piles[index] = pile[:-1]
                done = False
        if done:
            return tuple(piles)


def drawn(piles: Piles, cards: Cards) -> Piles:
    return discarded([(*pile, card) for pile, card in zip(piles, cards)])


def outcomes(start: Piles, places_matter: bool) -> dict[Piles, Shifts]:
    """All that moves into gaps can lead to, each with the fewest moves that get there.

    Which pile a card lies in matters only to a player who knows the next draw.
    """
    found: dict[Piles, Shifts] = {start: ()}
    queue = [start]
    for piles in queue:
        if () not in piles:
            continue
        gaps = [index for index, pile in enumerate(piles) if not pile]
        for source, pile in enumerate(piles):
            if len(pile) > 1 or (pile and places_matter):
                for gap in gaps if places_matter else gaps[:1]:
                    moved = list(piles)
                    moved[source], moved[gap] = pile[:-1], pile[-1:]
                    child = discarded(moved)
                    if child not in found:
                        found[child] = (*found[piles], (source, gap))
                        queue.append(child)
    return found


def shift_move(position: AcesHigh, source: int, gap: int) -> str:
    return position.shift(PILES[source], PILES[gap])
