"""The Klondike expert: look through the stock, then follow the best line, and say why."""

from contextlib import suppress

from games.cards import Card, bits
from games.klondike import KINGS, TAKES, Klondike
from games.klondike_sets import (
    ALL,
    BASES,
    BIT,
    CARD,
    HOME,
    SAFE,
    UP,
    State,
    StateSpace,
    Step,
    foundation_sets,
)
from games.players.hints import Reason, Suggestion, Why
from games.players.klondike import spelling
from games.players.klondike.lookahead import EFFORT, HASTY_EFFORT, Effort, Line, Lookahead
from games.players.klondike.solver import search
from games.players.search import EffortSpent, Meter, position_limit

_MOST_POSITIONS = 3000  # Judged in all the searches for one plan.
_EXACT_EFFORT = 2000  # In the solver's positions, once no card is in doubt.


def moves(position: Klondike, meter: Meter) -> list[str]:
    return [move for move, _ in _turns(position, meter, EFFORT[position.draw, position.redeals])]


def hasty_moves(position: Klondike, meter: Meter) -> list[str]:
    effort = HASTY_EFFORT[position.draw, position.redeals]
    return [move for move, _ in _turns(position, meter, effort)]


def plan(position: Klondike, meter: Meter) -> list[Suggestion]:
    hints = []
    for move, line in _turns(position, meter, EFFORT[position.draw, position.redeals]):
        hints.append(Suggestion(move, _reason(position, move, line)))
        position = position.after(move)
    return hints


def _turns(position: Klondike, meter: Meter, effort: Effort) -> list[tuple[str, Line]]:
    """The next moves, each with the steps that are still to be made, if it is part of a line."""
    if safe := position.safe_moves():
        return [(safe[0], ())]
    if position.redeals and position.undealt:
        return [("d", ())]
    line = _chosen_line(position, meter, effort)
    if position.undealt and not line:
        return [("d", ())]
    turns: list[tuple[str, Line]] = []
    for before, move, steps_made in spelling.turns(position, line):
        if move == "d" and "wf" in before.safe_moves():
            break  # The next plan sends that card up before it draws.
        turns.append((move, line[steps_made:]))
    return turns


def _chosen_line(position: Klondike, meter: Meter, effort: Effort) -> Line:
    space = StateSpace(position)
    if position.undealt and space.options(space.start) == (0, 0):
        return ()  # As is common in one pass, there is nothing to judge.
    if position.unseen_count > 1:
        patience = position_limit(_MOST_POSITIONS, meter, EffortSpent)
        return _steady_line(space, Lookahead(space, len(position.undealt), patience, effort))
    # The stock's last card may be known, but it has to be drawn before a hint names it.
    return tuple(step for step in _exact_line(position, meter) if step[0] & space.seen)


def _steady_line(space: StateSpace, lookahead: Lookahead) -> Line:
    """The best line, thought out again after each step that could be taken back.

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
    """The fewest steps to some progress that keeps a win. If no win is found, to any progress.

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


def _reason(position: Klondike, move: str, line: Line) -> Reason:
    if move == "d":
        reason = _why_draw(position, line)
        return reason._replace(passed_over=position.waste[-1:]) if position.why_left() else reason
    if not line:
        return Reason(Why.SAFE)
    if position.moving(move)[0] != CARD[line[0][0]]:
        return Reason(Why.FREES, (CARD[line[0][0]],))
    return _purpose(StateSpace(position), line)


def _why_draw(position: Klondike, line: Line) -> Reason:
    if line:
        return Reason(Why.REACHES, (CARD[line[0][0]],))
    if position.redeals:
        return Reason(Why.SEES_STOCK)
    space = StateSpace(position)
    if way := space.way_forward():
        return _why_not(position, space, way[0])
    _, to_pile = space.options(space.start)
    if to_pile & space.start[BASES]:
        return Reason(Why.NO_KING_YET)
    return Reason(Why.NO_GAIN)


def _why_not(position: Klondike, space: StateSpace, step: Step) -> Reason:
    """What is kept by drawing, though this step leads to some progress."""
    bit, to_home = step
    card = CARD[bit]
    if bit & space.start[HOME]:
        return Reason(Why.STAYS_UP, (card,))
    if to_home:
        if awaited := _awaited(space, TAKES[card]):
            return Reason(Why.HOLDS_KIND, (card, awaited[0]))
    elif card in KINGS:
        if _awaited(space, KINGS - {card}) and position.up.count(()) == 1:
            return Reason(Why.SAVES_GAP)
    else:
        host, *spare = (run[-1] for run in position.up if run and card in TAKES[run[-1]])
        if _awaited(space, TAKES[host] - {card}) and not spare:
            return Reason(Why.SAVES_FOR_TWIN, (host, card))
        return Reason(Why.STAYS_FREE, (host,))
    if bit & space.start[UP]:
        return Reason(Why.NO_HURRY, (card,))
    return Reason(Why.CLOSE_TO_PLAYING, (card,))


def _awaited(space: StateSpace, cards: frozenset[Card]) -> list[Card]:
    """Those that have yet to find a place, on a foundation or on another card."""
    up, bases, home, _, _ = space.start
    return [card for card in cards if not BIT[card] & (up & ~bases | home)]


def _purpose(space: StateSpace, line: Line) -> Reason:
    (bit, to_home), *later = line
    card, home = CARD[bit], space.start[HOME]
    if bit & space.covering:
        return Reason(Why.TURNS_UP)
    if to_home and bit & foundation_sets(home)[SAFE]:
        return Reason(Why.SAFE)
    before, after = space.steps(space.start), space.steps(space.after(space.start, bit, to_home))
    later += [step for step in after if not step[0] & home]  # The line's own steps come first.
    for step in sorted(later, key=lambda step: bool(step[0] & home)):  # Coming down is no gain.
        if step in after and step not in before and step[0] != bit:
            freed = CARD[step[0]]
            if step[1]:
                return Reason(Why.LETS_UP, (freed,))
            if freed in KINGS and bit & space.start[BASES]:
                return Reason(Why.EMPTIES_FOR, (freed,))
            is_a_place = not to_home and freed in TAKES[card]
            has_reached = not (is_a_place or bit & space.start[UP])
            return Reason(Why.UNCOVERS if has_reached else Why.MAKES_WAY, (freed,))
    if to_home:
        return Reason(Why.ENDS_SUIT if card in KINGS else Why.SCORES)
    if bit & space.start[BASES]:
        return Reason(Why.EMPTIES)
    if awaited := _awaited(space, TAKES[card]):
        return Reason(Why.PLACE_FOR_KIND, (awaited[0],))
    return Reason(Why.PLACE_FOR_OTHERS if bit & home else Why.CLEARS_WASTE)
