"""The Accordion expert, which deals every card and then looks for a win.

It keeps as close to the principles as it can, so that its hints agree with them and with the rank
that the table marks. It looks first for a win that leaves the student's way by at most one safe
move. Only if there is none does it turn to the solver, which tries the marked rank first, until
the student can take over.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from games.accordion import Accordion
from games.cards import Cards
from games.players.accordion import solver
from games.players.accordion.principles import METHOD, PLAY_SAFE, kept_cards
from games.players.search import EffortSpent, Meter, position_limit

# The effort is counted in positions, not seconds, so that the plan is the same on every machine.
# A position takes time for each of its piles, and as much again as this many piles would.
_EFFORT, _OVERHEAD = 30_000_000, 130
_SOLVERS_SHARE = 4  # The solver gets so many times that effort.
_STUDENTS_MOVE_COST = 60  # One move by the student takes as long as so many positions.
_STILL_OPEN = 36  # A row longer than this can nearly always be won.


def moves(position: Accordion, meter: Meter) -> list[str]:
    if position.stock:
        return ["d"] * len(position.stock)
    with suppress(EffortSpent):
        if any_win := win(position, meter):
            return _nearest_the_principles(position, any_win, meter)
    line = _longest_line(position, meter)
    # After the start of a long line that does not win, it is worth searching afresh.
    return line[: position.score // 10] if position.score > _STILL_OPEN else line


def win(position: Accordion, meter: Meter) -> list[str] | None:
    """Return a win, or None if there is none. Raises EffortSpent if a fixed effort cannot tell."""
    deals = ["d"] * len(position.stock)
    for move in deals:
        position = position.after(move)
    line = _students_win(position, meter)
    if line is None:
        line = solver.solve(position, _effort_limit(position, meter, _SOLVERS_SHARE))
    return None if line is None else deals + line


def _nearest_the_principles(position: Accordion, any_win: list[str], meter: Meter) -> list[str]:
    """Return the start of the win that keeps closest to the principles, given one win."""
    with suppress(EffortSpent):
        effort = _effort_limit(position, meter)
        for opening, start in _departures(position):
            if (rest := _students_win(start, effort)) is not None:
                return opening + rest
    # If both win, the first is taken, which is the one that keeps the marked rank.
    line = max(_longest_line(position, meter, kept_cards(position)), any_win, key=len)
    for made, (move, next_move) in enumerate(pairwise(line), 1):
        position = position.after(move)
        # Think again where the student could take over, and before covering the marked rank.
        _, covered = position.cards_in(next_move)
        if _students_win(position, meter) or covered in kept_cards(position):
            return line[:made]
    return line


def _students_win(position: Accordion, meter: Meter) -> list[str] | None:
    moves = [move for move, _ in METHOD.game(position)]
    meter(_STUDENTS_MOVE_COST * len(moves))
    return moves if len(moves) == position.score - 1 else None


def _departures(position: Accordion) -> Iterator[tuple[list[str], Accordion]]:
    """Yield no moves, then each line that ends one safe move off the student's way, and its end."""
    opening: list[str] = []
    yield opening, position
    for students_move, after in METHOD.game(position):
        for move in PLAY_SAFE.pick(position, METHOD.options(position)):
            if move != students_move:
                yield [*opening, move], position.after(move)
        position, opening = after, [*opening, students_move]


def _longest_line(position: Accordion, meter: Meter, kept: Cards = ()) -> list[str]:
    """Return the moves that leave the fewest piles, as far as the solver's beams can see."""
    best: list[str] = []
    with suppress(EffortSpent):
        for line, is_exhaustive in solver.beam_searches(
            position.tops, _effort_limit(position, meter), kept
        ):
            best = max(best, line, key=len)
            if is_exhaustive or len(best) == position.score - 1:
                break
    return best


def _effort_limit(position: Accordion, meter: Meter, share: int = 1) -> Meter:
    return position_limit(share * _EFFORT // (position.score + _OVERHEAD), meter, EffortSpent)
