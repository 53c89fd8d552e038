"""A quick proof that a Klondike state is lost."""

from games.klondike_sets import ACES, ALL, FIRST_TWINS, KINGS, LOW_PAIRS, Layout, State


def is_dead_end(layout: Layout, state: State) -> bool:
    """Whether some card can never move, even under far kinder rules.

    Here a card can be in the waste, on a pile and on its foundation at once, and most moves
    take up no room. Two things stay as they are: a card must leave before the one beneath it,
    and a card that has to be on a pile takes up room there until it can go home. The sets
    `placed` and `home` only grow, and hold every card that real play could have put in them.

    This is most of the solver's time, so the set arithmetic is written out in place.
    """
    placed, blocking, home, talon, cursor = state
    under = layout.under
    loose = talon if layout.redeals else 0
    in_order = [0] if loose else [0, *(bit for bit in layout.order if bit & talon)]
    turned = 0 if loose else (talon & layout.first[cursor]).bit_count()
    lodgers = on_piles = placed & ~blocking
    depth = turned
    while True:
        top = in_order[depth]
        riders = lodgers & ~home
        spare = (placed & FIRST_TWINS) + (placed >> 1 & FIRST_TWINS)
        spare -= ((riders & FIRST_TWINS) + (riders >> 1 & FIRST_TWINS) << 4) & ALL
        free = ((spare | spare >> 1) & FIRST_TWINS) * 3
        fitting = free >> 4
        if (blocking | riders & KINGS).bit_count() < 7:
            fitting |= KINGS
        due = ((home & LOW_PAIRS) << 6 | (home & ~LOW_PAIRS) << 2 | ACES) & ~home
        going_home = due & (placed & free | loose | top)
        home |= going_home
        going_down = fitting & (loose | home) & ~placed
        placed |= going_down
        if leaving := blocking & (fitting | home):
            blocking ^= leaving
            while leaving:
                bit = leaving & -leaving
                leaving ^= bit
                blocking |= under.get(bit, 0)
            placed |= blocking
        elif not going_home and not going_down:
            # The waste card takes its room last, when no other card could use it first.
            if top & (fitting | home):
                placed |= top & fitting
                lodgers |= top
                depth -= 1
            elif turned == len(in_order) - 1:
                return bool(top or blocking)
            else:
                turned += 1
                if lodgers == on_piles:
                    while turned < len(in_order) - 1 and not in_order[turned] & (fitting | due):
                        turned += 1
                lodgers, depth = on_piles, turned
