"""The Klondike expert, which looks through the stock and then follows the best line of play."""

from contextlib import suppress

from games.cards import bits
from games.klondike import Klondike
from games.klondike_sets import (
    ALL,
    CARD,
    State,
    StateSpace,
    Step,
)
from games.players.klondike import spelling
from games.players.klondike.lookahead import EFFORT, HASTY_EFFORT, Effort, Line, Lookahead
from games.players.klondike.solver import search
from games.players.search import EffortSpent, Meter, position_limit

_MOST_POSITIONS = 3000  # The most that are evaluated, over all the searches for one plan.
_EXACT_EFFORT = 2000  # The positions that the solver may search, once every card is known.


def moves(position: Klondike, meter: Meter, hasty: bool = False) -> list[str]:
    if safe := position.safe_moves():
        return safe[:1]
    if position.redeals and position.undealt:
        return ["d"]
    efforts = HASTY_EFFORT if hasty else EFFORT
    line = _chosen_line(position, meter, efforts[position.draw, position.redeals])
    if position.undealt and not line:
        return ["d"]
    moves = []
    for before, move in spelling.turns(position, line):
        if move == "d" and "wf" in before.safe_moves():
            break  # The next plan sends that card up before it draws.
        moves.append(move)
    return moves


def _chosen_line(position: Klondike, meter: Meter, effort: Effort) -> Line:
    space = StateSpace(position)
    if position.undealt and space.options(space.start) == (0, 0):
        return ()  # As is common in one pass, there is nothing to judge.
    if not position.is_known:
        limit = position_limit(_MOST_POSITIONS, meter, EffortSpent)
        return _steady_line(space, Lookahead(space, len(position.undealt), limit, effort))
    # The stock's last card may be known, but it has to be drawn before a hint names it.
    return tuple(step for step in _exact_line(position, meter) if step[0] & space.seen)


def _steady_line(space: StateSpace, lookahead: Lookahead) -> Line:
    """Return the best line of play, searching again after each step that could be taken back.

    A player who asks for a hint after every move gets just these steps. If they would go round
    in a circle, or take too long to work out, the shortest way to any progress is given.
    """
    state = _, bases, _, talon, _ = space.start
    taken: Line = ()
    visited = set()
    with suppress(EffortSpent):
        while state not in visited:
            visited.add(state)
            line = lookahead.best_line(state)
            if not line or line[0][0] & (bases | talon):
                return taken + line
            taken += line[:1]
            state = space.after(state, *line[0])
    return tuple(space.way_forward())


def _exact_line(position: Klondike, meter: Meter) -> list[Step]:
    """Return the fewest steps to progress that keeps a win, or to any if no win is found.

    At most one card may be unseen, so that it is known by elimination. As the way is the
    shortest, asking again after each step cannot lead round in a circle.
    """
    unseen = tuple(CARD[bit] for bit in bits(ALL ^ StateSpace(position).seen))
    # That card is either the only one face down, or the last of the stock. Put it in its place.
    down = tuple(unseen if pile else () for pile in position.down)
    stock = unseen if position.undealt else position.stock
    space = StateSpace(position._replace(down=down, stock=stock))
    effort = position_limit(_EXACT_EFFORT, meter, EffortSpent)

    def wins(state: State) -> bool:
        return any(steps is not None for steps in search(space, state, effort))

    with suppress(EffortSpent):
        if wins(space.start):
            return space.way_forward(wins)
    return space.way_forward()
