"""The Klondike expert: try each chain of moves that make way for one another, and weigh its end.

A chain ends in a step that cannot be taken back, and is worth more after its first step than
before. So hints cannot go round in circles, though each is worked out afresh.
"""

from games.cards import spoken
from games.klondike import Klondike
from games.klondike_sets import CARD, Layout, State, Step, foundation_sets
from games.players.klondike.judgement import WEIGHTS, Judge
from games.players.klondike.spelling import next_move, spell
from games.players.search import Hint, Meter

_LONGEST_CHAIN = 6
_STEP_COST = 0.001

Chain = tuple[Step, ...]


def plan(position: Klondike, meter: Meter) -> list[Hint]:
    layout = Layout(position)
    _, _, home, talon, _ = layout.start
    to_home, to_pile = layout.options(layout.start)
    looking = position.redeals and position.undealt
    safe = to_home & foundation_sets(home)[1]
    if looking or position.draw > 1:  # Taking a card from three changes which others come up.
        safe &= ~talon
    if safe:
        return _hints(position, (safe & -safe, True), "nothing needs it on a pile")
    if looking:
        return [Hint("d", "see the whole stock first")]
    if position.undealt and not to_home | to_pile:
        return [Hint("d", "nothing else fits")]
    judge = Judge(layout, len(position.undealt), WEIGHTS[position.draw, position.redeals])
    worth, chain = _best_chain(layout, judge)
    if position.undealt and (not chain or worth <= judge.worth(layout.start)):
        return [Hint("d", "no move is worth making yet")]
    chain = chain or tuple(layout.way_forward())
    return _hints(position, chain[0], _purpose(layout, chain)) if chain else []


def _best_chain(layout: Layout, judge: Judge) -> tuple[float, Chain]:
    best: tuple[float, Chain] = (float("-inf"), ())

    def extend(state: State, chain: Chain, earned: float, old_home: int, old_pile: int) -> None:
        nonlocal best
        to_home, to_pile = layout.options(state)
        committing = state[1] | state[3]
        for cards, goes_home in (to_home & ~old_home, True), (to_pile & ~old_pile, False):
            while cards:
                bit = cards & -cards
                cards ^= bit
                child, longer = layout.after(state, bit, goes_home), (*chain, (bit, goes_home))
                total = earned - _STEP_COST
                if bit & committing:
                    total += judge.reward(state, bit)
                    if (worth := total + judge.worth(child)) > best[0]:
                        best = worth, longer
                if len(longer) < _LONGEST_CHAIN and not bit & state[1] & layout.covering:
                    extend(child, longer, total, to_home | bit, to_pile | bit)

    extend(layout.start, (), 0, 0, 0)
    return best


def _purpose(layout: Layout, chain: Chain) -> str:
    bit, to_home = chain[-1]
    if len(chain) > 1:
        if bit & layout.covering:
            return "leads to turning a card up"
        return f"makes way for the {spoken(CARD[bit])}"
    if bit & layout.covering:
        return "turns a card up"
    if to_home:
        return "builds the foundation"
    return "gets a card out of the waste" if bit & layout.start[3] else "empties a pile"


def _hints(position: Klondike, step: Step, reason: str) -> list[Hint]:
    move, card = next_move(position, step), CARD[step[0]]
    if move == "d":
        # Drawing one card at a time changes no choice, so there is no need to think again.
        draws = len(spell(position, [step])) - 1 if position.draw == 1 else 1
        return [Hint(move, f"to reach the {spoken(card)}")] * draws
    if position.moving(move)[0] != card:
        return [Hint(move, f"uncovers the {spoken(card)}")]
    return [Hint(move, reason)]
