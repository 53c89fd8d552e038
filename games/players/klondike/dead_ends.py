"""A quick proof that a Klondike state is lost: some card can never move, even under kinder rules.

Here a card can be in the talon, on a pile and on its foundation at once, and most moves take up
no room. But a card must still leave before the one beneath it. The sets `placed` and `home` only
grow, and hold every card that real play could have put on a pile or a foundation.
"""

from games.cards import Cards, bits
from games.klondike import Klondike
from games.klondike_sets import (
    CARD,
    KINGS,
    State,
    StateSpace,
    foundation_sets,
    uncovered,
)


def jammed(space: StateSpace, state: State, excused: int = 0) -> int:
    """Return the cards that are stuck even under the kinder rules, or 0 if none is.

    An `excused` card is always allowed to leave its pile.
    """
    return (_with_redeals if space.redeals else _in_one_pass)(space, state, excused)


def stuck_cards(position: Klondike) -> Cards:
    """Return the cards that can never leave the face-down ones, less any that wait on the rest."""
    space = StateSpace(position)
    stuck, excused = jammed(space, space.start) & space.covering, 0
    for bit in bits(stuck):
        if others := stuck & jammed(space, space.start, excused | bit):
            stuck, excused = others, excused | bit
    return tuple(CARD[bit] for bit in bits(stuck))


def _make_every_move(
    space: StateSpace, placed: int, blocking: int, home: int, lodgers: int, loose: int, excused: int
) -> tuple[int, int, int, int, int]:
    """Make every move that the kinder rules allow.

    Return the new `placed`, `blocking` and `home`, the cards that fit a pile, and those due on the
    foundations. `blocking` are the bases. `lodgers` take up room on the piles until they can go
    home. `loose` cards are in the talon and can be played.
    """
    under = space.under
    while True:
        riders = lodgers & ~home
        free = uncovered(placed, ~riders)
        fitting = free >> 4 | KINGS if (blocking | riders & KINGS).bit_count() < 7 else free >> 4
        due, _, _ = foundation_sets(home)
        going_home = due & (placed & free | loose)
        home |= going_home
        going_down = fitting & (loose | home) & ~placed
        leaving = blocking & (fitting | home | excused)
        if not (going_home or going_down or leaving):
            return placed, blocking, home, fitting, due
        blocking ^= leaving
        while leaving:
            bit = leaving & -leaving
            leaving ^= bit
            blocking |= under.get(bit, 0)
        placed |= going_down | blocking


def _with_redeals(space: StateSpace, state: State, excused: int) -> int:
    """Return the stuck cards, after making every move and redealing until no more come up."""
    placed, blocking, home, talon, cursor = state
    lodgers = placed & ~blocking
    loose = space.reachable(talon, cursor)
    while True:
        placed, blocking, home, _, _ = _make_every_move(
            space, placed, blocking, home, lodgers, loose, excused
        )
        stuck = talon & ~loose
        freed = stuck and stuck & _drawable(space, talon, placed | home)
        if not freed:
            return blocking | stuck
        loose |= freed


def _drawable(space: StateSpace, talon: int, playable: int) -> int:
    """Return the talon cards that can come up if any `playable` ones may be taken out first."""
    drawable = previous = passed = taken = 0
    for count, bit in enumerate(space.order, 1):
        if bit & talon:
            passed += 1
            if passed % space.draw <= taken:
                drawable |= bit
            if bit & playable:
                drawable |= previous
                taken += 1
                if taken == space.draw - 1:  # Enough to bring any later card to the top.
                    return drawable | talon & ~space.first[count]
            previous = bit
    return drawable


def _in_one_pass(space: StateSpace, state: State, excused: int) -> int:
    """Return the stuck cards, after one pass through the stock.

    After each draw, dig as far into the waste as its cards can be played. The cards that are dug
    out take up room, until the next draw puts them back.
    """
    placed, blocking, home, talon, cursor = state
    in_order = [0, *(bit for bit in space.order if bit & talon)]
    last = len(in_order) - 1
    lodgers = on_piles = placed & ~blocking
    depth = turned = (talon & space.first[cursor]).bit_count()
    fitting = due = 0
    changed = True
    while True:
        if changed:
            placed, blocking, home, fitting, due = _make_every_move(
                space, placed, blocking, home, lodgers, 0, excused
            )
        top = in_order[depth]
        changed = True
        if top & due:
            home |= top
            depth -= 1
        elif top & home:
            depth, changed = depth - 1, False
        elif top & fitting:  # This comes last, so that every other card has had the place first.
            placed |= top
            lodgers |= top
            depth -= 1
        elif turned < last:
            changed = lodgers != on_piles
            lodgers = on_piles
            depth = turned = turned + 1
        else:
            return blocking | top
