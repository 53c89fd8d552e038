"""How the experts judge a position: each card that fits a pattern adds the pattern's weight.

A trait is a set of cards, held as an integer with a bit for each. A pattern names up to four
traits, and a card fits it if it has them all. Whole numbers make every machine judge alike.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

Traits = dict[str, int]
Pattern = tuple[int, list[int]]  # A weight, and the numbers of its traits.


@cache
def compiled(text: str) -> Callable[[Traits], int]:
    """The function from traits to worth, for lines that each hold a weight and some traits.

    The experts spend most of their time in it, so it is written out as Python. Most patterns fit
    no card, and those that share a trait are ruled out together. "5 red low", "-2 red up" gives:

        if cards1 := trait0:
            if cards2 := cards1 & trait1:
                total += 5 * cards2.bit_count()
            if cards2 := cards1 & trait2:
                total += -2 * cards2.bit_count()
    """
    numbers: dict[str, int] = {}
    patterns = [
        (int(weight), [numbers.setdefault(name, len(numbers)) for name in names])
        for weight, *names in map(str.split, text.strip().splitlines())
    ]
    body = [f"trait{number} = traits[{name!r}]" for name, number in numbers.items()]
    body += ["total = 0", *_branches(patterns, 0), "return total"]
    made: dict[str, Callable[[Traits], int]] = {}
    exec("\n ".join(["def worth(traits):", *body]), made)
    return made["worth"]


def _branches(patterns: list[Pattern], depth: int) -> Iterator[str]:
    """The code for patterns of which `depth` traits have been tested. The commonest goes next."""
    indent = " " * depth
    uses = Counter(trait for _, traits in patterns for trait in traits)
    groups: dict[int, list[Pattern]] = {}
    for weight, traits in patterns:
        if traits:
            first = max(traits, key=uses.__getitem__)
            rest = [trait for trait in traits if trait != first]
            groups.setdefault(first, []).append((weight, rest))
        else:
            yield f"{indent}total += {weight} * cards{depth}.bit_count()"
    so_far = f"cards{depth} & " if depth else ""
    for trait, group in groups.items():
        yield f"{indent}if cards{depth + 1} := {so_far}trait{trait}:"
        yield from _branches(group, depth + 1)
