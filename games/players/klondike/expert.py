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


def plan(position: Klondike, meter: Meter) -> list[Hint]:
    if safe := position.safe_moves():
        return [Hint(safe[0], _SAFE)]
    if position.redeals and position.undealt:
        return [_draw(position, "see the whole stock first")]
    space = StateSpace(position)
    steps = space.steps(space.start)
    if position.undealt and not steps:
        return [Hint("d", _NO_GAIN)]
    if sum(map(len, position.down)) + len(position.undealt) > 1:
        line = _steady_line(position, space, position_limit(_MOST_POSITIONS, meter, EffortSpent))
    else:
        # The stock's last card may be known, but it has to be drawn before a hint names it.
        line = tuple(step for step in _exact_line(position, meter) if step[0] & space.seen)
    if position.undealt and not line:
        # Nobody is tempted to take a card off its foundation, so that needs no explaining.
        card = next((CARD[bit] for bit, _ in steps if not bit & space.start[HOME]), None)
        reason = _NO_GAIN if card is None else f"the {spoken(card)} is better left where it is"
        return [Hint("d", reason)]
    return _hints(position, space, line)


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


def _hints(position: Klondike, space: StateSpace, line: Line) -> list[Hint]:
    hints, state = [], space.start
    for index, step in enumerate(line):
        card = spoken(CARD[step[0]])
        *preparation, last = spell(position, [step])
        for move in preparation:
            if move != "d":
                hints.append(Hint(move, f"uncovers the {card}"))
            elif "wf" in position.safe_moves():
                return hints  # Stop here: the next plan sends that card up before it draws.
            else:
                hints.append(_draw(position, f"reach the {card}"))
            position = position.after(move)
        hints.append(Hint(last, _purpose(space, state, line[index:])))
        position, state = position.after(last), space.after(state, *step)
    return hints


def _draw(position: Klondike, reason: str) -> Hint:
    """Drawing past a safe card can be right in draw three, but it looks like an oversight."""
    if position.why_left():
        reason = f"the {RANK_WORDS[rank(position.waste[-1])]} can wait: {reason}"
    return Hint("d", reason)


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
