"""What a losing move in Klondike ruled out.

A win from before the move is followed step by step on the table as the move left it. Steps that
only come in another order go through. The first that cannot be made is where the two games part.
"""

from games.cards import Card, Namer, suit
from games.klondike import TAKES, Klondike
from games.klondike_sets import BIT, State, StateSpace
from games.play.coach.lines import Harm, Play, plays


def find(before: Klondike, played: str, win: list[str], name: Namer) -> Harm | None:
    space = StateSpace(before.after(played))
    state, moved = space.start, before.cards_in(played)
    previous = None
    for play in plays(before, win):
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
                text = _out_of_reach(before, played, play, previous, name)
            else:
                text = _no_place(before, played, play, name)
            return Harm(play, text) if text else None
        state, previous = followed, play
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


def _out_of_reach(
    before: Klondike, played: str, needed: Play, previous: Play | None, name: Namer
) -> str:
    card, *beneath = needed.cards
    if played != "d":
        return f"taking it changed the draws, and put the {name(card)} out of reach"
    if card not in before.waste[-1:]:
        return f"it put the {name(card)} out of reach in the stock"
    if needed.move.endswith("f"):
        place = "to its foundation"
    else:
        place = f"onto the {name(beneath[0])}" if beneath else "to an empty pile"
    first = f" after {previous.table.say(previous.move, name)}" if previous else ""
    return f"it buried the {name(card)}, which could have gone {place}{first}"


def _no_place(before: Klondike, played: str, needed: Play, name: Namer) -> str:
    if played == "d":
        return ""
    (moved, *covered), card = before.cards_in(played), needed.cards[0]
    wanting = f"the {name(card)}{_where(before, card)}"
    if played.endswith("f"):
        if needed.move.endswith("f"):
            return _kept_from_going_up([moved], card, name)
        if card in TAKES[moved]:
            return f"the {name(moved)} was needed as a place for {wanting}"
        if suit(card) == suit(moved) and card < moved:
            return f"it kept the {name(card)} from coming back down"
        return ""
    if needed.move.endswith("f"):
        return _kept_from_going_up(covered, card, name)
    if card not in before.wanted(played[-1]):
        return ""
    place = f"the {name(covered[0])}" if covered else "the empty pile"
    return f"{place} was needed for {wanting}"


def _where(table: Klondike, card: Card) -> str:
    """For a card that has been seen, but does not show."""
    if card in table.waste[: -table.draw]:
        return " in the waste"
    return " in the stock" if table.stock_seen and card in table.stock else ""


def _kept_from_going_up(covered: list[Card], card: Card, name: Namer) -> str:
    if covered == [card]:
        return f"the {name(card)} had to stay free, to go to its foundation"
    if covered and TAKES[covered[0]] == TAKES[card]:
        # What lay on the other card of that rank and colour had nowhere else to go.
        return f"the {name(covered[0])} was needed to clear the {name(card)}"
    return ""
