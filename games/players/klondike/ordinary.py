"""The ordinary Klondike player, who follows the usual advice and does not look ahead."""

from collections import defaultdict
from random import Random

from games.cards import bits
from games.klondike import Klondike
from games.klondike_sets import ALL, KINGS, SAFE, StateSpace, Step, foundation_sets


def wins(position: Klondike, coin: Random) -> bool:
    """Play a new deal once, and say whether it was won."""
    space = StateSpace(position)
    state = space.start
    talon = [0, *space.order]  # The 0 is what an empty waste shows.
    turned = draws = 0
    # How much the player likes each kind of move, by where the card comes from and where it goes.
    # These habits are tossed for once, so they last a whole try and differ between tries.
    habits: dict[object, float] = defaultdict(coin.random)

    def appeal(step: Step) -> tuple[float, ...]:
        card, goes_home = step
        return (
            goes_home and card & foundation_sets(home)[SAFE],
            card in space.under,  # The move turns a card up.
            habits[card == top, goes_home],
            coin.random(),
        )

    while draws < 26:  # So many draws in a row show every card that the stock can offer.
        _, bases, home, _, _ = state
        top = talon[turned]
        to_home, to_pile = space.options(state, top)
        # The player empties a pile only for a king, and never takes a card off a foundation.
        to_pile &= top | (bases if KINGS & (bases | top) else bases & space.covering)
        if to_home | to_pile:
            steps = [(bit, True) for bit in bits(to_home)] + [(bit, False) for bit in bits(to_pile)]
            card, goes_home = max(steps, key=appeal)
            state = space.after(state, card, goes_home)
            draws = 0
            if card == top:
                del talon[turned]
                turned -= 1
            continue
        draws += 1
        if top != talon[-1]:
            turned = min(turned + space.draw, len(talon) - 1)
        elif space.redeals:
            turned = 0
    return home == ALL
