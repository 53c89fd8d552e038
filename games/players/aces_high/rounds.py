"""What can be done between two draws of Aces High, on bare piles, for the expert to choose from.

Which pile a card lies in matters only to a player who knows the next draw. So only the first gap
is ever filled, and a lone card stays where it is.
"""

from games.aces_high import BEATEN_BY, height
from games.cards import PACK, Card, Cards, suit

Piles = tuple[Cards, ...]

# A set of cards is an integer with a bit for each, and the next higher of a suit lies four bits up.
BIT = [1 << 4 * height(card) + suit(card) for card in PACK]
BEATS = [sum(BIT[lower] for lower in PACK if card in BEATEN_BY[lower]) for card in PACK]


def size(piles: Piles) -> int:
    return sum(map(len, piles))


def beaten(piles: Piles) -> int:
    """Return the set of the top cards that can be discarded."""
    tops = lower = 0
    for pile in piles:
        if pile:
            tops |= BIT[pile[-1]]
            lower |= BEATS[pile[-1]]
    return tops & lower


def outcomes(start: Piles, keepable: int = 0) -> dict[Piles, int | None]:
    """Return all the piles that can be reached, each with the pile to play first to get there.

    That pile starts a shortest way. A beaten card is discarded at once unless it is `keepable`, and
    the order of those discards makes no difference.
    """
    found: dict[Piles, int | None] = {_discarded(start, keepable): None}
    queue = list(found)
    for piles in queue:
        kept = beaten(piles) if keepable else 0
        if not kept and all(piles):
            continue
        for source, pile in enumerate(piles):
            moved = list(piles)
            moved[source] = pile[:-1]
            if not pile or not BIT[pile[-1]] & kept:
                if len(pile) < 2 or all(piles):
                    continue
                moved[piles.index(())] = pile[-1:]
            if (child := _discarded(tuple(moved), keepable)) not in found:
                found[child] = source if found[piles] is None else found[piles]
                queue.append(child)
    return found


def fewest_left(piles: Piles, unseen: frozenset[Card]) -> int:
    """Return a lower bound on how many of the piles' cards, aces apart, are left at the end.

    At best, the unseen cards get in nobody's way, and take off every card that they can beat.
    """
    rest = tuple(
        tuple([card for card in pile if BEATEN_BY[card].isdisjoint(unseen)]) for pile in piles
    )
    aces = sum(not BEATEN_BY[card] for pile in rest for card in pile)
    return min(map(size, outcomes(rest))) - aces


def _discarded(piles: Piles, keepable: int) -> Piles:
    while going := beaten(piles) & ~keepable:
        piles = tuple([pile[:-1] if pile and BIT[pile[-1]] & going else pile for pile in piles])
    return piles
