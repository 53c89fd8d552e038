"""A winning line put into words: its first move of a card, and what that move is for."""

from typing import NamedTuple

from games.base import Position
from games.cards import Card, Namer


class BetterMove(NamedTuple):
    moves: list[str]  # Any draws, and then the move of a card.
    what: str
    why: str


def from_win(start: Position, win: list[str], name: Namer) -> BetterMove:
    """Every word is read off the win itself, so it is true of this deal."""
    plays = _plays(start, win)
    if not plays:  # The last cards to be dealt are all that a win needs.
        return BetterMove(win, start.say(win[0], name), "to win")
    (number, position, move), *later = plays
    what = position.say(move, name)
    if number > 1:
        awaited = [card for card in position.cards_in(move) if card not in _tops(start)]
        first = f"draw and wait for the {name(awaited[0])}" if awaited else start.say(win[0], name)
        what = f"{first}, then {what}"
    return BetterMove(win[:number], what, _purpose(position, move, later, name))


def cost(start: Position, played: str, win: list[str], name: Namer) -> str:
    """If the played move covered a card that the win later puts another on, says so."""
    involved = start.cards_in(played)
    for _, position, move in _plays(start, win)[1:]:
        card, *beneath = position.cards_in(move)
        if len(beneath) == 1 and beneath[0] in involved[1:] and card not in involved:
            return f" The {name(beneath[0])} was wanted for the {name(card)}."
        if set(involved).intersection([card, *beneath]):
            break
    return ""


def _plays(position: Position, moves: list[str]) -> list[tuple[int, Position, str]]:
    """Each move of a card, with its number and the table before it."""
    plays = []
    for number, move in enumerate(moves, 1):
        if position.cards_in(move):
            plays.append((number, position, move))
        position = position.after(move)
    return plays


def _purpose(
    before: Position, move: str, later: list[tuple[int, Position, str]], name: Namer
) -> str:
    after, moved = before.after(move), before.cards_in(move)[0]
    for label, pile in after.places().items():
        if label.isdecimal() and moved in before.places()[label] and not pile:
            return f"to leave pile {label} empty"
        if label.isdecimal() and pile and pile[-1] not in (*_tops(before), moved):
            return f"to uncover the {name(pile[-1])}"
    for _, position, next_move in later:
        card, *beneath = position.cards_in(next_move)
        if beneath == [moved]:
            return f"to make room for the {name(card)}"
        if card == moved:
            break
    if not later:
        return "to win"
    _, position, next_move = later[0]
    return f"with {position.say(next_move, name)} to follow"


def _tops(position: Position) -> list[Card]:
    return [pile[-1] for pile in position.on_view().values() if pile]
