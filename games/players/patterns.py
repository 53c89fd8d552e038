"""How the experts judge a position: each card that fits a pattern adds the pattern's weight.

A trait is a set of cards, held as an integer with a bit for each. A pattern names up to four
traits, and a card fits it if it has them all. Whole numbers make every machine judge alike.
"""

from collections.abc import Callable
from functools import cache

Traits = dict[str, int]


@cache
def compiled(text: str) -> Callable[[Traits], int]:
    """Return the function from traits to worth, given lines of text like "5 red low".

    Each line holds a weight and some traits. The experts spend most of their time in the function,
    so it is generated as Python source. Most patterns fit no card, and lines that begin alike are
    ruled out together. "5 red low" and "-2 red up" give:

        if trait0:
            if cards1 := trait0 & trait1:
                total += 5 * cards1.bit_count()
            if cards1 := trait0 & trait2:
                total += -2 * cards1.bit_count()
    """
    variables: dict[str, str] = {}
    code, tested = ["total = 0"], list[str]()
    for weight, *names in map(str.split, text.strip().splitlines()):
        cards = ""
        for depth, name in enumerate(names):
            trait = variables.setdefault(name, f"trait{len(variables)}")
            test = f"cards{depth} := {cards} & {trait}" if depth else trait
            if names[: depth + 1] != tested[: depth + 1]:
                code.append(f"{' ' * depth}if {test}:")
            cards = f"cards{depth}" if depth else trait
        code.append(f"{' ' * len(names)}total += {weight} * {cards}.bit_count()")
        tested = names
    fetching = [f"{variable} = traits[{name!r}]" for name, variable in variables.items()]
    namespace: dict[str, Callable[[Traits], int]] = {}
    exec("\n ".join(["def worth(traits):", *fetching, *code, "return total"]), namespace)
    return namespace["worth"]
