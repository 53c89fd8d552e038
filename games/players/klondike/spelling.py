"""From the steps of a search to moves in the notation of the game."""

from collections.abc import Iterator

from games.cards import suit
from games.klondike import FOUNDATIONS, PILES, Klondike
from games.klondike_sets import ALL, CARD, HOME, State, StateSpace, Step


def next_move(position: Klondike, step: Step) -> str:
    """The move that makes a step, or else the draw or the twin swap that must come first."""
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


def spell(position: Klondike, steps: list[Step]) -> list[str]:
    moves = []
    for step in steps:
        made = False
        while not made:
            move = next_move(position, step)
            made = move != "d" and position.moving(move)[0] == CARD[step[0]]
            moves.append(move)
            position = position.after(move)
    return moves


def tidy(space: StateSpace, steps: list[Step]) -> list[Step]:
    """Leave out each visit of a card to a place that the win does not need."""
    while True:
        before = len(steps)
        state, index = space.start, 0
        while index < len(steps):
            shorter = (rest for rest in _shortcuts(steps[index:]) if _wins(space, state, rest))
            if rest := next(shorter, None):
                steps[index:] = rest
            else:
                state = space.after(state, *steps[index])
                index += 1
        if len(steps) == before:
            return steps


def _shortcuts(steps: list[Step]) -> Iterator[list[Step]]:
    """Ways to merge the first step with the same card's next one."""
    for index in range(1, len(steps)):
        if steps[index][0] == steps[0][0]:
            without_both = steps[1:index] + steps[index + 1 :]
            yield from (without_both, steps[1:], [steps[index], *without_both])
            return


def _wins(space: StateSpace, state: State, steps: list[Step]) -> bool:
    for bit, to_home in steps:
        can_go_home, fit_a_pile = space.options(state)
        if not bit & (can_go_home if to_home else fit_a_pile):
            return False
        state = space.after(state, bit, to_home)
    return state[HOME] == ALL
