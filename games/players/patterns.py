"""How the experts judge a position: each card that fits a pattern adds the pattern's weight.

A trait is a set of cards, held as an integer with a bit for each. A pattern names up to four
traits, and a card fits it if it has them all. Whole numbers make every machine judge alike.
"""

from functools import cache

Traits = dict[str, int]
Pattern = tuple[int, str, str, str, str]


@cache
def read(text: str) -> list[Pattern]:
    """From lines that each hold a weight and the names of its traits."""
    lines = map(str.split, text.strip().splitlines())
    padded = ([*line, "any", "any", "any"][:5] for line in lines)
    return [(int(weight), a, b, c, d) for weight, a, b, c, d in padded]


def worth(patterns: list[Pattern], traits: Traits) -> int:
    total = 0
    for weight, first, second, third, fourth in patterns:
        # Most patterns fit no card, and two traits are often enough to tell.
        if (cards := traits[first] & traits[second]) and (
            cards := cards & traits[third] & traits[fourth]
        ):
            total += weight * cards.bit_count()
    return total
