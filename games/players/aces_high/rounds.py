"""What can be done between two draws of Aces High, on bare piles, for the expert to choose from.

Which pile a card lies in matters only to a player who knows the next draw. So only the first gap
is ever filled, and a lone card stays where it is.
"""

from games.aces_high import beaten_tops
from games.cards import Card, Cards

Piles = tuple[Cards, ...]


def size(piles: Piles) -> int:
    return sum(map(len, piles))


def outcomes(start: Piles, keepable: frozenset[Card] = frozenset()) -> dict[Piles, int | None]:
    """All that can be reached, each with the pile to play first on a shortest way there.

    A beaten card goes at once unless it is `keepable`. Their order makes no difference.
    """
    found: dict[Piles, int | None] = {_discarded(start, keepable): None}
    queue = list(found)
    for piles in queue:
        kept = beaten_tops(piles) if keepable else []
        for source, pile in enumerate(piles):
            moved = list(piles)
            moved[source] = pile[:-1]
            if not pile or pile[-1] not in kept:
                if len(pile) < 2 or () not in piles:
                    continue
                moved[piles.index(())] = pile[-1:]
            if (child := _discarded(tuple(moved), keepable)) not in found:
                found[child] = source if found[piles] is None else found[piles]
                queue.append(child)
    return found


def _discarded(piles: Piles, keepable: frozenset[Card]) -> Piles:
    while going := [card for card in beaten_tops(piles) if card not in keepable]:
        piles = tuple([pile[:-1] if pile and pile[-1] in going else pile for pile in piles])
    return piles
