"""The ways on from a Klondike state that the solver has to try.

Each is a commitment: it ends in a step that cannot be taken back. A step that can wait is made only
just before one that needs it. docs/solvers.md says why each rule here loses no win.
"""

from games.cards import bits
from games.klondike_sets import (
    BELOW,
    TALON,
    State,
    StateSpace,
    foundation_sets,
    uncovered,
)
from games.players.search import TrailOf

Trail = TrailOf[bool]  # Each step is a card's bit, and whether it goes home.


def play_safe_cards(space: StateSpace, state: State, trail: Trail) -> tuple[State, Trail]:
    while True:
        up, bases, home, talon, cursor = state
        _, safe, _ = foundation_sets(home)
        ready = safe & talon & space.reserve
        if not ready and safe & up:
            ready = safe & up & uncovered(up, bases)
        if not ready and safe & talon and not space.redeals:
            # In one pass, only the top of the waste and of the stock can go without burying a card.
            if cursor:
                ready = safe & talon & space.order[cursor - 1]
            if not ready:
                ready = safe & next((bit for bit in space.order[cursor:] if bit & talon), 0)
        if not ready:
            return state, trail
        bit = ready & -ready
        state, trail = space.after(state, bit, True), (trail, bit, True)


def commitments(
    space: StateSpace, state: State, trail: Trail, offered: int
) -> tuple[list[tuple[State, Trail]], set[int]]:
    """Return the states one commitment on, and the foundations that shuffling reaches first.

    Shuffling is moving cards between the piles and the foundations, which can be taken back.
    """
    _, bases, home, talon, cursor = state
    if not space.redeals:
        # Nothing is gained by drawing past a safe card without playing it.
        _, safe, _ = foundation_sets(home)
        for bit in bits(safe & offered):
            offered &= space.first[space.order.index(bit) + 1]
    reserve = talon & space.reserve
    can_wait = reserve | bases & ~space.covering  # On a pile, these would turn nothing up.
    after, options = space.after, space.options
    children: list[tuple[State, Trail]] = []

    def send_home(state: State, trail: Trail, cards: int) -> None:
        for bit in bits(cards):
            child, path = state, trail
            if lower := reserve & state[TALON] & BELOW[bit]:
                for card in bits(lower):
                    child, path = after(child, card, True), (path, card, True)
            children.append((after(child, bit, True), (path, bit, True)))

    def place(state: State, trail: Trail, cards: int, to_home: int, to_pile: int) -> None:
        """Put each card on a pile. One that could wait is followed by a step that it allows."""
        for bit in bits(cards):
            child, path = after(state, bit, False), (trail, bit, False)
            if not bit & can_wait:
                children.append((child, path))
                continue
            next_to_home, next_to_pile = options(child, offered)
            if allowed := next_to_home & ~to_home & ~bit:
                send_home(child, path, allowed)
            if allowed := next_to_pile & ~to_pile:
                place(child, path, allowed, next_to_home, next_to_pile)

    homes = {home}
    variations = [(state, trail, 0, 0)]
    for state, trail, old_to_home, old_to_pile in variations:
        up, _, home, _, _ = state
        due, safe, _ = foundation_sets(home)
        to_home, to_pile = options(state, offered)
        if ready := safe & up & to_home:
            bit = ready & -ready
            return [(after(state, bit, True), (trail, bit, True))], set()
        shuffles = to_pile & home | to_home & due & up & ~bases
        # Skip the steps that were possible before the last shuffle: they were tried then.
        if cards := to_pile & ~shuffles & (can_wait | ~old_to_pile):
            place(state, trail, cards, to_home, to_pile)
        if cards := to_home & ~shuffles & ~old_to_home:
            send_home(state, trail, cards)
        for bit in bits(shuffles):
            if home ^ bit not in homes:
                homes.add(home ^ bit)
                shuffled = (up ^ bit, bases, home ^ bit, talon, cursor)
                variations.append((shuffled, (trail, bit, not bit & home), to_home, to_pile))
    return children, homes
