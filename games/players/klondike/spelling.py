"""Turning the steps of a search into moves in the notation of the game."""

from collections.abc import Iterable, Iterator

from games.cards import suit
from games.klondike import FOUNDATIONS, PILES, Klondike
from games.klondike_sets import CARD, Step


def next_move(position: Klondike, step: Step) -> str:
    """Return the move that makes a step, or else the draw or twin swap that must come first."""
    bit, to_home = step
    card = CARD[bit]
    if card in position.waste[-1:]:
        source = "w"
    elif card in position.waste or card in position.stock:
        return "d"
    else:
        holders = (label for label, run in zip(PILES, position.up) if card in run)
        source = next(holders, FOUNDATIONS[suit(card)])
    if to_home:
        run = position.offered(source)
        if run[-1] == card:
            return source + "f"
        card = run[run.index(card) + 1]
    return source + next(pile for pile in PILES if card in position.wanted(pile))


def turns(position: Klondike, steps: Iterable[Step]) -> Iterator[tuple[Klondike, str]]:
    """Yield each move of the steps, with the position before it."""
    for step in steps:
        made = False
        while not made:
            move = next_move(position, step)
            yield position, move
            made = move != "d" and position.moving(move)[0] == CARD[step[0]]
            position = position.after(move)


def spell(position: Klondike, steps: Iterable[Step]) -> list[str]:
    return [move for _, move in turns(position, steps)]
