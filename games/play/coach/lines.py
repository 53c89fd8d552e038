"""Reading a line of play: its moves of cards, how far a player could foresee it, and its point."""

from collections.abc import Iterator
from typing import NamedTuple

from games.base import Position
from games.cards import Card, Cards, Namer
from games.players.unseen import hidden_cards


class Play(NamedTuple):
    """A move of a line, on the table where it is made."""

    number: int  # Of the moves before it.
    table: Position
    move: str

    @property
    def cards(self) -> Cards:
        return self.table.cards_in(self.move)

    @property
    def scores(self) -> bool:
        return self.table.after(self.move).left < self.table.left

    @property
    def shows(self) -> set[Card]:
        """The unseen cards that it turns up."""
        return set(hidden_cards(self.table)).difference(hidden_cards(self.table.after(self.move)))


class Harm(NamedTuple):
    """What a losing move did to a win."""

    play: Play  # The first move of the win that it rules out.
    text: str  # A clause, like "the QC was needed for the JH".


def plays(position: Position, moves: list[str]) -> Iterator[Play]:
    for number, move in enumerate(moves):
        yield Play(number, position, move)
        position = position.after(move)


def foreseen(position: Position, moves: list[str]) -> list[str]:
    """Up to the move that first shows an unseen card."""
    for play in plays(position, moves):
        if play.shows:
            return moves[: play.number + 1]
    return moves


def first_choice(position: Position, moves: list[str]) -> Play:
    """The first move of a card that takes any thought, or failing that the first of any kind."""
    line = list(plays(position, moves))
    of_cards = [play for play in line if play.cards]
    choices = [play for play in of_cards if play.move not in play.table.safe_moves()]
    return (choices or of_cards or line)[0]


def gain(play: Play, later: list[str], name: Namer) -> str:
    """What a move of a card does, like "frees the 3S", given the moves that follow it."""
    before, after, card = play.table, play.table.after(play.move), play.cards[0]
    if play.shows:
        return "turns a card up"
    line = [each for each in plays(after, foreseen(after, later)) if each.cards]
    for label, pile in before.places().items():
        if label.isdecimal() and card in pile:
            if not (left := after.places()[label]):
                return f"empties pile {label}"
            scores = line and line[0].cards[0] == left[-1] and line[0].scores
            return f"frees the {name(left[-1])}{' to score' if scores else ''}"
    for next_play in line:
        if next_play.cards[1:] == (card,) and not next_play.scores:
            return f"makes a place for the {name(next_play.cards[0])}"
    return ""
