"""A quick proof that a Klondike state is lost."""

from games.klondike_sets import ACES, FIRST_TWINS, KINGS, LOW_PAIRS, Layout, State


def is_dead_end(layout: Layout, state: State) -> bool:
    """Whether some card can never move, even under far kinder rules.

    Here a card can be on a pile and on its foundation at once, the whole stock is on offer,
    and a move never takes up room. Two things stay as they are: a card must leave before
    the one beneath it, and a card that has to be on a pile takes up room until it can go home.
    Each set only grows, and holds every card that real play could put in it.
    """
    placed, blocking, home, talon, cursor = state
    under = layout.under
    waste = [] if layout.redeals else [bit for bit in layout.order[:cursor] if bit & talon]
    loose = talon - sum(waste)  # Cards that need no uncovering.
    top = waste.pop() if waste else 0
    lodgers = placed & ~blocking
    while blocking or top:
        riders = lodgers & ~home
        spare = (placed & FIRST_TWINS) + (placed >> 1 & FIRST_TWINS)
        spare -= ((riders & FIRST_TWINS) + (riders >> 1 & FIRST_TWINS) << 4) & (1 << 52) - 1
        free = ((spare | spare >> 1) & FIRST_TWINS) * 3
        fitting = free >> 4
        if (blocking | riders & KINGS).bit_count() < 7:
            fitting |= KINGS
        due = ((home & LOW_PAIRS) << 6 | (home & ~LOW_PAIRS) << 2 | ACES) & ~home
        going_home = due & (placed & free | loose | top)
        home |= going_home
        going_down = fitting & (loose | home) & ~placed
        placed |= going_down
        leaving = blocking & (fitting | home)
        if leaving:
            blocking ^= leaving
            while leaving:
                bit = leaving & -leaving
                leaving ^= bit
                if bit in under:
                    blocking |= under[bit]
            placed |= blocking
        elif top & home:
            top = waste.pop() if waste else 0
        elif not going_home and not going_down:
            # The waste card takes its room last, when no other card could use it first.
            if not top & fitting:
                return True
            placed |= top
            lodgers |= top
            top = waste.pop() if waste else 0
    return False
