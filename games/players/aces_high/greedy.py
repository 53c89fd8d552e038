"""The greedy Aces High player: move by move, and as a tuned loop that gives only the score."""

from games.aces_high import BEATEN_BY, PILES, AcesHigh, height
from games.cards import PACK, Card

_FLOOR = 52  # Lies under each pile; it beats nothing and nothing beats it.
_BEATEN = [[other in higher for other in range(53)] for higher in BEATEN_BY]
_HEIGHT = [height(card) for card in PACK]


def choose(position: AcesHigh) -> str | None:
    if beaten := position.beaten():
        return beaten[0]
    if position.gaps():
        tops = {label: pile[-1] for label, pile in zip(PILES, position.piles) if len(pile) > 1}
        if tops:
            return "m" + max(tops, key=lambda label: height(tops[label]))
    return "d" if position.stock else None


def score(order: list[Card]) -> int:
    """Return the score that `choose` gets from a dealing order.

    Discards come to the same in any order, so they need not be taken from the left.
    """
    beaten = _BEATEN
    # The top cards are a, b, c and d; the lists hold what lies beneath them.
    a = b = c = d = _FLOOR
    beneath: tuple[list[Card], ...] = ([], [], [], [])
    under_a, under_b, under_c, under_d = beneath
    stock = iter(order)
    for drawn in zip(stock, stock, stock, stock):
        under_a.append(a)
        under_b.append(b)
        under_c.append(c)
        under_d.append(d)
        a, b, c, d = drawn
        while True:
            if (by := beaten[a])[b] or by[c] or by[d]:
                a = under_a.pop()
            elif (by := beaten[b])[a] or by[c] or by[d]:
                b = under_b.pop()
            elif (by := beaten[c])[a] or by[b] or by[d]:
                c = under_c.pop()
            elif (by := beaten[d])[a] or by[b] or by[c]:
                d = under_d.pop()
            elif under_a and under_b and under_c and under_d:
                break
            else:
                tops = [a, b, c, d]
                source = highest = -1
                for pile, top in enumerate(tops):
                    if len(beneath[pile]) > 1 and _HEIGHT[top] > highest:
                        source, highest = pile, _HEIGHT[top]
                if source < 0:
                    break
                gap = tops.index(_FLOOR)
                beneath[gap].append(_FLOOR)
                tops[gap], tops[source] = tops[source], beneath[source].pop()
                a, b, c, d = tops
    return 52 - sum(map(len, beneath))
