"""The greedy Accordion player."""

from games.accordion import MATCHES, REACHES, Accordion


def choose(position: Accordion) -> str | None:
    tops = position.tops
    for reach in REACHES:
        for index in range(len(tops) - 1, reach - 1, -1):
            if MATCHES[tops[index]][tops[index - reach]]:
                return f"{index + 1}-{index + 1 - reach}"
    return "d" if position.stock else None
