"""The greedy Accordion player: move by move, and as a tuned loop that gives only the score."""

from games.accordion import MATCHES, REACHES, Accordion
from games.cards import HIDDEN, Card


def choose(position: Accordion) -> str | None:
    tops = position.tops
    for reach in REACHES:
        for index in range(len(tops) - 1, reach - 1, -1):
            if MATCHES[tops[index]][tops[index - reach]]:
                return f"{index + 1}-{index + 1 - reach}"
    return "d" if position.stock else None


def score(order: list[Card]) -> int:
    matches = MATCHES
    row = [HIDDEN] * 3  # Sentinels that match nothing, so that no index needs checking.
    for card in order:
        if matches[card][row[-3]]:
            changed = len(row) - 3
        elif matches[card][row[-1]]:
            changed = len(row) - 1
        else:
            row.append(card)
            continue
        row[changed] = card
        # No pile to the left of the leftmost change can move.
        while True:
            indices = range(len(row) - 1, changed - 1, -1)
            for source in indices:
                if matches[row[source]][row[source - 3]]:
                    target = source - 3
                    break
            else:
                for source in indices:
                    if matches[row[source]][row[source - 1]]:
                        target = source - 1
                        break
                else:
                    break
            row[target] = row.pop(source)
            if target < changed:
                changed = target
    return len(row) - 3
