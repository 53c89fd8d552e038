"""The Klondike expert's search: best first, through all that is known.

A card that is turned up along the way stays a blank. The search goes on past it, to see what
else could be turned up whatever it proves to be.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from games.cards import bits
from games.klondike_sets import (
    SAFE,
    UNSEEN,
    UP,
    State,
    StateSpace,
    Step,
    foundation_sets,
    uncovered,
)
from games.players.klondike.evaluation import Evaluator
from games.players.search import Meter


class Effort(NamedTuple):
    most: int  # The most positions in one search.
    to_settle: int  # The search ends sooner if so many in a row have not changed its choice.


# By draw and redeals.
EFFORT = {(1, False): Effort(40, 40), (1, True): Effort(100, 35), (3, True): Effort(300, 95)}
# For rollouts. With this effort the expert wins nearly as many games, in a fraction of the time.
HASTY_EFFORT = {(1, False): Effort(40, 40), (1, True): Effort(12, 12), (3, True): Effort(16, 16)}
_PATIENCE = 10  # The effort is multiplied by this until a way to turn a card up is found.
_BLANKS = 0b1111111 << UNSEEN

Line = tuple[Step, ...]
Options = tuple[int, int]


class Lookahead:
    """A best-first search from any state of one space, as long as no new card has been seen."""

    def __init__(self, space: StateSpace, stock_size: int, meter: Meter, effort: Effort) -> None:
        self._space, self._meter, self._effort = space, meter, effort
        self._may_draw = stock_size > 0
        self._evaluator = Evaluator(space, stock_size)

    def best_line(self, start: State) -> Line:
        """Return the next steps to take: a safe card alone, or else the best line of a search.

        The line stops where a card would be seen. No steps means to draw.
        """
        space = self._space
        if card := _safe_card(space, start):
            return ((card, True),)
        line = None
        if space.redeals and space.draw == 1:
            # Every talon card is at hand, so it is best left there until it makes way for another.
            line, _ = self._search(start, direct=True)
        if line is None:
            line, _ = self._search(start, direct=False)
        return tuple(space.way_forward(start=start)) if line is None else line

    def shortfall(self, after: State | None) -> int | None:
        """Return how far a move lowers the best worth in reach, or None if no line is found.

        `after` is the state that the move leads to, or None for a draw in one pass.
        """
        start = self._space.start
        best = self._best_worth(start)
        left = self._best_worth(after) if after else self._evaluator.worth(start)
        return None if best is None or left is None else best - left

    def _best_worth(self, start: State) -> int | None:
        line, worth = self._search(start, direct=False)
        if line is None:
            return None
        return self._evaluator.worth(start) if worth is None else worth

    def _search(self, start: State, direct: bool) -> tuple[Line | None, int | None]:
        """Return the best line's steps to play now, and its worth if there was any choice.

        The steps are () if it is best to draw, and None if no line was found.

        A line of play must turn a card up, unless a draw may follow it. If `direct`, each step that
        follows another must be one that it made possible, unless that other turned a card up.
        """
        space, evaluator, may_draw = self._space, self._evaluator, self._may_draw
        best: Line | None = () if may_draw or start[UP] & _BLANKS else None
        best_worth, chosen_at = None, 0
        seen = {start}
        queue: list[tuple[int, int, State, Line, Options]] = [(0, 0, start, (), (0, 0))]
        while queue and self._should_go_on(
            len(seen), None if best is None else len(seen) - chosen_at
        ):
            _, _, parent, path, skipped = heappop(queue)
            for state, line, options in _steps(space, parent, path, skipped):
                blanks = state[UP] & _BLANKS
                while not blanks and state not in seen and (card := _safe_card(space, state)):
                    state, line = space.after(state, card, True), (*line, (card, True))
                    blanks = state[UP] & _BLANKS
                if state in seen:
                    continue
                seen.add(state)
                self._meter(1)
                worth = evaluator.worth(state)
                if may_draw or blanks:
                    if best_worth is None and best is not None:
                        best_worth = evaluator.worth(start)  # Only now, as there may be no choice.
                    if best_worth is None or worth > best_worth:
                        if (choice := _steps_to_play_now(space, line)) != best:
                            chosen_at = len(seen)
                        best, best_worth = choice, worth
                to_skip = options if direct and blanks == parent[UP] & _BLANKS else (0, 0)
                heappush(queue, (-worth, len(seen), state, line, to_skip))
        return best, best_worth

    def _should_go_on(self, positions: int, since_choice: int | None) -> bool:
        if since_choice is None:
            return positions <= self._effort.most * _PATIENCE
        return positions <= self._effort.most and since_choice <= self._effort.to_settle


def _safe_card(space: StateSpace, state: State) -> int:
    """Return a card that can go to its foundation and lose nothing, or 0."""
    up, bases, home, talon, cursor = state
    safe = foundation_sets(home)[SAFE]
    ready = safe & up
    if ready:
        ready &= uncovered(up, bases)
    if space.draw == 1 and safe & talon:  # Taking a card from three changes which others come up.
        ready |= safe & space.reachable(talon, cursor)
    return ready & -ready


def _steps_to_play_now(space: StateSpace, line: Line) -> Line:
    """Cut a line of play after the first card turned up, or else after the last waste card."""
    end = 0
    for count, (card, _) in enumerate(line, 1):
        if card & space.covering:
            return line[:count]
        if card in space.order:
            end = count
    return line[:end]


def _steps(
    space: StateSpace, state: State, line: Line, skipped: Options
) -> Iterator[tuple[State, Line, Options]]:
    """Yield each step but the `skipped` ones, as (state, line, options chosen from).

    Emptying a pile or taking a card off a foundation gains nothing by itself. So such a step is
    given only together with a further one that it makes possible.
    """
    _, bases, home, talon, _ = state
    skipped_to_home, skipped_to_pile = skipped
    options = to_home, to_pile = space.options(state)
    if to_home:
        to_pile &= ~(to_home & foundation_sets(home)[SAFE])
        for card in bits(to_home & ~skipped_to_home):
            yield space.after(state, card, True), (*line, (card, True)), options
    for card in bits(to_pile & ~skipped_to_pile):
        child, longer = space.after(state, card, False), (*line, (card, False))
        if card & (talon | bases & space.covering):
            yield child, longer, options
        else:
            yield from _steps(space, child, longer, (to_home | card, options[1]))
