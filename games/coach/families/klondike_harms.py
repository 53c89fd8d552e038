"""What a move in Klondike ruled out.

A line from before the move is followed step by step on the table as the move left it. Steps that
only come in another order go through. The first that cannot be made is where the two games part.
"""

from games.cards import Card, suit
from games.coach.lines import Parting, Play, plays
from games.coach.mistakes import Effect, Harm
from games.klondike import TAKES, Klondike
from games.klondike_sets import BIT, State, StateSpace


def find(before: Klondike, played: str, line: list[str]) -> Parting | None:
    space = StateSpace(before.after(played))
    state, moved = space.start, before.cards_in(played)
    for play in plays(before, line):
        if not play.cards:
            continue
        card, goes_home = BIT[play.cards[0]], play.move.endswith("f")
        followed = _follow(space, state, card, goes_home)
        if not followed and moved and (undone := _taken_back(space, state, BIT[moved[0]])):
            followed = _follow(space, undone, card, goes_home)
        if not followed:
            _, _, _, talon, cursor = state
            is_out_of_reach = bool(card & talon & ~space.reachable(talon, cursor))
            if is_out_of_reach:
                return Parting(play, _out_of_reach(before, played, play))
            harm = _no_place(before, played, play) if moved else None
            return Parting(play, harm) if harm else None
        state = followed
    return None


def _follow(space: StateSpace, state: State, card: int, goes_home: bool) -> State | None:
    up, bases, home, _, _ = state
    if card & (home if goes_home else up & ~bases):  # It is there already.
        return state
    return space.after(state, card, goes_home) if (card, goes_home) in space.steps(state) else None


def _taken_back(space: StateSpace, state: State, card: int) -> State | None:
    """With the moved card down from its foundation, or up to it and out of the way."""
    _, _, home, _, _ = state
    return _follow(space, state, card, goes_home=not card & home)


def _out_of_reach(before: Klondike, played: str, needed: Play) -> Harm:
    card = needed.cards[:1]
    if played != "d":
        return Harm(Effect.CHANGED_DRAWS, card)
    if card != before.waste[-1:]:
        return Harm(Effect.OUT_OF_REACH, card)
    was_foreseen = needed.table.unseen_count == before.unseen_count
    return Harm(Effect.BURIED if was_foreseen else Effect.BURIED_UNTRIED, card)


def _no_place(before: Klondike, played: str, needed: Play) -> Harm | None:
    (moved, *covered), card = before.cards_in(played), needed.cards[0]
    if needed.move.endswith("f"):
        return _kept_from_going_up([moved] if played.endswith("f") else covered, card)
    if played.endswith("f"):
        if card in TAKES[moved]:
            return Harm(Effect.NEEDED_AS_PLACE, (moved, card))
        is_beneath = suit(card) == suit(moved) and card < moved
        return Harm(Effect.KEPT_UP, (card,)) if is_beneath else None
    if card not in before.wanted(played[-1]):
        return None
    return Harm(Effect.TOOK_PLACE if covered else Effect.TOOK_EMPTY_PILE, (*covered, card))


def _kept_from_going_up(covered: list[Card], card: Card) -> Harm | None:
    if covered == [card]:
        return Harm(Effect.COVERED, (card,))
    if covered and TAKES[covered[0]] == TAKES[card]:
        # What lay on the other card of that rank and colour had nowhere else to go.
        return Harm(Effect.NEEDED_TO_CLEAR, (covered[0], card))
    return None
