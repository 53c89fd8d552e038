"""The Klondike expert: look through the stock, then follow the best line, and say why."""

from contextlib import suppress

from games.cards import RANK_WORDS, rank, spoken
from games.klondike import TAKES, Klondike, kind
from games.klondike_sets import (
    ALL,
    BIT,
    CARD,
    HOME,
    SAFE,
    State,
    StateSpace,
    Step,
    bits,
    foundation_sets,
)
from games.players.klondike.lookahead import Line, best_line
from games.players.klondike.solver import search
from games.players.klondike.spelling import spell
from games.players.search import EffortSpent, Hint, Meter, position_limit

_SAFE = "nothing needs it on a pile"
_NO_GAIN = "no other move gains anything"
_MOST_POSITIONS = 3000  # Judged in all the searches for one plan.
_EXACT_EFFORT = 2000  # In the solver's positions, once no card is in doubt.


def moves(position: Klondike, meter: Meter) -> list[str]:
    return [move for move, _ in _turns(position, meter)]


def plan(position: Klondike, meter: Meter) -> list[Hint]:
    hints = []
    for move, line in _turns(position, meter):
        hints.append(Hint(move, _reason(position, move, line)))
        position = position.after(move)
    return hints


def _turns(position: Klondike, meter: Meter) -> list[tuple[str, Line]]:
    """The next moves, each with the steps that are still to be made, if it is part of a line."""
    if safe := position.safe_moves():
        return [(safe[0], ())]
    if position.redeals and position.undealt:
        return [("d", ())]
    line = _chosen_line(position, meter)
    if position.undealt and not line:
        return [("d", ())]
    turns: list[tuple[str, Line]] = []
    for index, step in enumerate(line):
        for move in spell(position, [step]):
            if move == "d" and "wf" in position.safe_moves():
                return turns  # Stop here: the next plan sends that card up before it draws.
            turns.append((move, line[index:]))
            position = position.after(move)
    return turns


def _chosen_line(position: Klondike, meter: Meter) -> Line:
    space = StateSpace(position)
    if position.undealt and space.options(space.start) == (0, 0):
        return ()
    if sum(map(len, position.down)) + len(position.undealt) > 1:
        return _steady_line(position, space, position_limit(_MOST_POSITIONS, meter, EffortSpent))
    # The stock's last card may be known, but it has to be drawn before a hint names it.
    return tuple(step for step in _exact_line(position, meter) if step[0] & space.seen)


def _steady_line(position: Klondike, start: StateSpace, meter: Meter) -> Line:
    """The best line, thought out again after each step that could be taken back.

    A player who asks for a hint after every move gets just these steps. If they would go round
    in a circle, or take too long to work out, the shortest way to any progress is given.
    """
    space = start
    taken: Line = ()
    visited = set()
    with suppress(EffortSpent):
        while space.start not in visited:
            visited.add(space.start)
            line = best_line(space, len(position.undealt), meter)
            _, bases, _, talon, _ = space.start
            if not line or line[0][0] & (bases | talon):
                return taken + line
            taken += line[:1]
            for move in spell(position, [line[0]]):
                position = position.after(move)
            space = StateSpace(position)
    return tuple(start.way_forward())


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


def _reason(position: Klondike, move: str, line: Line) -> str:
    space = StateSpace(position)
    if move == "d":
        reason = _why_draw(position, space, line)
        if position.why_left():  # Passing a safe card can be right, but it looks like an oversight.
            return f"the {RANK_WORDS[rank(position.waste[-1])]} can wait: {reason}"
        return reason
    if not line:
        return _SAFE
    if position.moving(move)[0] != CARD[line[0][0]]:
        return f"uncovers the {spoken(CARD[line[0][0]])}"
    return _purpose(space, space.start, line)


def _why_draw(position: Klondike, space: StateSpace, line: Line) -> str:
    if line:
        return f"reach the {spoken(CARD[line[0][0]])}"
    if position.redeals:
        return "see the whole stock first"
    # Nobody is tempted to take a card off its foundation, so that needs no explaining.
    tempting = [CARD[bit] for bit, _ in space.steps(space.start) if not bit & space.start[HOME]]
    return f"the {spoken(tempting[0])} is better left where it is" if tempting else _NO_GAIN


def _purpose(space: StateSpace, state: State, line: Line) -> str:
    (card, to_home), *later = line
    up, _, home, talon, _ = state
    if card & space.covering:
        return "turns a card up"
    if to_home and card & foundation_sets(home)[SAFE]:
        return _SAFE
    before, after = space.steps(state), space.steps(space.after(state, card, to_home))
    later += [step for step in after if not step[0] & home]  # The line's own steps come first.
    for step in later:
        if step in after and step not in before and step[0] != card:
            return f"makes way for the {spoken(CARD[step[0]])}"
    if to_home:
        return "builds the foundation"
    if card & talon:
        if awaited := [each for each in TAKES[CARD[card]] if not BIT[each] & (up | home)]:
            return f"makes a place for a {kind(awaited[0])}"
        return "one card fewer is left in the waste"
    return "gives other cards a place" if card & home else "empties a pile"
