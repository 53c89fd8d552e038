"""What can be done between two draws of Aces High, on bare piles, for searching.

Every discard is taken at once. They come to the same in any order.
"""

from games.aces_high import BEATEN_BY, PILES, AcesHigh
from games.cards import Cards

Piles = tuple[Cards, ...]
Shifts = tuple[tuple[int, int], ...]  # Each is from one pile to another, counted from 0.


def size(piles: Piles) -> int:
    return sum(map(len, piles))


def discarded(piles: list[Cards]) -> Piles:
    """The piles after every discard that is open, or that opens."""
    tops = [pile[-1] if pile else None for pile in piles]
    index = 0
    while index < 4:
        top = tops[index]
        if top is None or BEATEN_BY[top].isdisjoint(tops):
            index += 1
        else:
            piles[index] = pile = piles[index][:-1]
            tops[index] = pile[-1] if pile else None
            index = 0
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
                    child = discarded(moved) if len(pile) > 1 else tuple(moved)
                    if child not in found:
                        found[child] = (*found[piles], (source, gap))
                        queue.append(child)
    return found


def shift_move(position: AcesHigh, source: int, gap: int) -> str:
    return position.shift(PILES[source], PILES[gap])
