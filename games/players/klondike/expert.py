"""The Klondike expert: look through the stock, then follow the best line, and say why."""

from games.cards import RANK_WORDS, rank, spoken
from games.klondike import Klondike
from games.klondike_sets import CARD, SAFE, State, StateSpace, foundation_sets, safe_cards
from games.players.klondike.lookahead import Line, best_line
from games.players.klondike.spelling import spell
from games.players.search import Hint, Meter

_SAFE = "nothing needs it on a pile"


def plan(position: Klondike, meter: Meter) -> list[Hint]:
    if safe := position.safe_moves():
        return [Hint(safe[0], _SAFE)]
    if position.redeals and position.undealt:
        return [_draw(position, "see the whole stock first", "see the stock first")]
    space = StateSpace(position)
    if position.undealt and not any(space.options(space.start)):
        return [Hint("d", "nothing else fits")]
    if line := _steady_line(position, space, meter):
        return _hints(position, space, line)
    return [Hint("d", "no move is worth making yet")] if position.undealt else []


def _steady_line(position: Klondike, start: StateSpace, meter: Meter) -> Line:
    """The best line, thought out again after each step that could be taken back.

    A player who asks for a hint after every move gets just these steps. If they would go round
    in a circle, the shortest way to any progress is given instead.
    """
    space = start
    taken: Line = ()
    visited = set()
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


def _hints(position: Klondike, space: StateSpace, line: Line) -> list[Hint]:
    hints, state = [], space.start
    for index, step in enumerate(line):
        card = spoken(CARD[step[0]])
        *preparation, last = spell(position, [step])
        for move in preparation:
            if move != "d":
                hints.append(Hint(move, f"uncovers the {card}"))
            elif position.draw == 1 and _safe_on_waste(position):
                return hints  # Stop here: the next plan sends that card up before it draws.
            else:
                hints.append(_draw(position, f"to reach the {card}", f"{card} first"))
            position = position.after(move)
        hints.append(Hint(last, _purpose(space, state, line[index:])))
        position, state = position.after(last), space.after(state, *step)
    return hints


def _safe_on_waste(position: Klondike) -> bool:
    return not safe_cards(position).isdisjoint(position.waste[-1:])


def _draw(position: Klondike, reason: str, briefly: str) -> Hint:
    """Drawing past a safe card can be right in draw three, but it looks like an oversight."""
    if _safe_on_waste(position):
        reason = f"the {RANK_WORDS[rank(position.waste[-1])]} can wait: {briefly}"
    return Hint("d", reason)


def _purpose(space: StateSpace, state: State, line: Line) -> str:
    (card, to_home), *later = line
    _, _, home, talon, _ = state
    if card & space.covering:
        return "turns a card up"
    if to_home and card & foundation_sets(home)[SAFE]:
        return _SAFE
    before, after = space.steps(state), space.steps(space.after(state, card, to_home))
    for step in later:
        if step in after and step not in before and step[0] != card:
            return f"makes way for the {spoken(CARD[step[0]])}"
    if to_home:
        return "builds the foundation"
    if card & talon:
        return "gets a card out of the waste"
    return "gives other cards a place" if card & home else "empties a pile"
