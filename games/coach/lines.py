"""Reading a line of play: its moves of cards, and how far a player could foresee it."""

from collections.abc import Iterator
from typing import NamedTuple

from games.base import P, Position
from games.cards import Cards
from games.coach.mistakes import Harm


class Play(NamedTuple):
    """A move of a line, on the table where it is made."""

    number: int  # Of the moves before it.
    table: Position
    move: str

    @property
    def cards(self) -> Cards:
        return self.table.cards_in(self.move)

    @property
    def turns_up(self) -> bool:
        """Whether it shows an unseen card."""
        return self.table.after(self.move).unseen_count < self.table.unseen_count

    @property
    def is_a_choice(self) -> bool:
        """A draw or a safe card takes no thought."""
        return bool(self.cards) and self.move not in self.table.safe_moves()


class Parting(NamedTuple):
    """Where a line of play parts for good from a game that took another move."""

    play: Play  # The first of the line that the other move rules out.
    harm: Harm


def after(position: P, moves: list[str]) -> P:
    for move in moves:
        position = position.after(move)
    return position


def plays(position: Position, moves: list[str]) -> Iterator[Play]:
    for number, move in enumerate(moves):
        yield Play(number, position, move)
        position = position.after(move)


def foreseen(position: Position, moves: list[str]) -> list[str]:
    """Up to the move that first shows an unseen card."""
    for play in plays(position, moves):
        if play.turns_up:
            return moves[: play.number + 1]
    return moves


def first_choice(position: Position, moves: list[str], other_than: Cards = ()) -> Play:
    """The first move that takes any thought, or failing that the first of a card, or the first."""
    line = list(plays(position, moves))
    of_cards = [play for play in line if play.cards and play.cards != other_than]
    return ([play for play in of_cards if play.is_a_choice] or of_cards or line)[0]
