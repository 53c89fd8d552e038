"""Reading a *line*, which is a list of moves that follow one another from some position."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.base import P, Position
from games.cards import Cards


class Play(NamedTuple):
    """A move of a line, in the position where it is made."""

    number: int  # Of the moves before it.
    position: Position
    move: str

    @property
    def cards(self) -> Cards:
        return self.position.cards_in(self.move)

    @property
    def result(self) -> Position:
        return self.position.after(self.move)

    @property
    def shows_a_card(self) -> bool:
        return self.result.unseen_count < self.position.unseen_count

    @property
    def is_a_choice(self) -> bool:
        """Say whether it takes thought, as a draw or a safe card does not."""
        return bool(self.cards) and self.move not in self.position.safe_moves()


def after(position: P, moves: list[str]) -> P:
    for move in moves:
        position = position.after(move)
    return position


def plays(position: Position, moves: list[str]) -> Iterator[Play]:
    for number, move in enumerate(moves):
        yield Play(number, position, move)
        position = position.after(move)


def last_play(position: Position, moves: list[str]) -> Play:
    return Play(len(moves) - 1, after(position, moves[:-1]), moves[-1])


def foreseen(position: Position, choose: Callable[[Position], list[str]]) -> list[str]:
    """Return what a player would play, up to the first move that shows an unseen card."""
    line: list[str] = []
    while not position.over and (moves := choose(position)):
        for play in plays(position, moves):
            line.append(play.move)
            if play.shows_a_card:
                return line
        position = after(position, moves)
    return line


def to_first_choice(position: Position, moves: list[str], other_than: Cards = ()) -> list[str]:
    """Cut a line after its first move that takes thought, or else its first move of a card."""
    line = list(plays(position, moves))
    of_cards = [play for play in line if play.cards and play.cards != other_than]
    key = ([play for play in of_cards if play.is_a_choice] or of_cards or line)[0]
    return moves[: key.number + 1]


def can_play(position: Position, cards: Cards) -> bool:
    """Say whether a legal move has these cards, as `cards_in` gives them."""
    return cards in map(position.cards_in, position.moves())
