"""The greedy Klondike player."""

from games.klondike import KINGS, PILES, TAKES, Klondike


def choose(position: Klondike) -> str | None:
    runs = [(label, run) for label, run in zip(PILES, position.up) if run]
    takers = {card: label for label, run in reversed(runs) for card in TAKES[run[-1]]}
    for source, run in runs:
        if run[0] in takers:
            return source + takers[run[0]]
    for source, run in runs:
        if position.goes_home(run[-1]):
            return source + "f"
    if () in position.up:
        gap = PILES[position.up.index(())]
        takers.update(dict.fromkeys(KINGS, gap))
        for source, run in runs:
            if run[0] in KINGS and position.down[int(source) - 1]:
                return source + gap
    waste, draw = position.waste, position.draw
    if waste and position.goes_home(waste[-1]):
        return "wf"
    if waste and waste[-1] in takers:
        return "w" + takers[waste[-1]]
    if position.stock:
        return "d"
    next_pass = waste[draw - 1 :: draw] if position.redeals else ()
    return "d" if any(card in takers or position.goes_home(card) for card in next_pass) else None
