"""The greedy Aces High player."""

from games.aces_high import PILES, AcesHigh, height


def choose(position: AcesHigh) -> str | None:
    if beaten := position.beaten():
        return beaten[0]
    if position.gaps():
        tops = {label: pile[-1] for label, pile in zip(PILES, position.piles) if len(pile) > 1}
        if tops:
            return "m" + max(tops, key=lambda label: height(tops[label]))
    return "d" if position.stock else None
