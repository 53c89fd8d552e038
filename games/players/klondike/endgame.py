"""Exact play in Klondike, once no card is in doubt."""

from contextlib import suppress

from games.klondike import Klondike
from games.klondike_sets import ALL, CARD, State, StateSpace, Step, bits
from games.players.klondike.solver import search
from games.players.search import EffortSpent, Meter, position_limit

_EFFORT = 2000  # In the solver's positions.


def winning_line(position: Klondike, meter: Meter) -> list[Step]:
    """The fewest steps to some progress that keeps a win. If no win is found, to any progress.

    At most one card may be unseen, so that it is known by elimination. As the way is the
    shortest, asking again after each step cannot lead round in a circle.
    """
    unseen = tuple(CARD[bit] for bit in bits(ALL ^ StateSpace(position).seen))
    down = tuple(pile and unseen for pile in position.down)
    stock = unseen if position.undealt else position.stock
    space = StateSpace(position._replace(down=down, stock=stock))
    effort = position_limit(_EFFORT, meter, EffortSpent)

    def wins(state: State) -> bool:
        return any(steps is not None for steps in search(space, state, effort))

    with suppress(EffortSpent):
        if wins(space.start):
            return space.way_forward(wins)
    return space.way_forward()
