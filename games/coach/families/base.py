"""What the review, a try and Practice ask of the coach of one game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import inf
from typing import Generic, cast

from games import players
from games.base import P, Position
from games.coach import lines
from games.coach.advice import Adviser
from games.coach.chances import Chances
from games.coach.lines import Parting
from games.coach.mistakes import Advice, Mistake
from games.players import Meter, position_limit
from games.players.hints import Suggestion
from games.record import Record

_EFFORT_TO_SHORTEN = 4000  # In positions, so that the review is the same on every machine.


class Coach(ABC, Generic[P]):
    judges_single_moves = False  # Or else a try goes on until its choice has been made.

    def __init__(self, record: Record, meter: Meter) -> None:
        self.record, self.game, self.meter = record, record.game, meter

    def table(self, at: int) -> P:
        """After so many moves."""
        return cast(P, self.record.positions[at])  # It is of this family, which no type can say.

    @abstractmethod
    def mistakes(self, share: float = 1) -> Iterator[list[Mistake]]:
        """All that have been found, again each time that there are more.

        It stops at that share of its usual effort. A later call goes on from there.
        """

    @abstractmethod
    def judge_losing_move(self, at: int, win: list[str]) -> tuple[Chances, Mistake | None]:
        """The solver has proved that this move lost, and has a win from before it."""

    @abstractmethod
    def judge_try(self, at: int, moves: list[str]) -> Mistake | None:
        """Of other moves from that point of the game, of which only the last can be at fault."""

    @abstractmethod
    def parting(self, before: P, played: str, line: list[str]) -> Parting | None:
        """The first move of a line from before a move that this move rules out, and how."""

    def clearest_win(self, at: int, win: list[str]) -> list[str]:
        """The moves of a short win are the ones with a point."""
        effort = position_limit(_EFFORT_TO_SHORTEN, self.meter)
        return players.shortened(self.game, self.table(at), win, effort, inf)

    def foreseen_hints(self, position: Position) -> list[Suggestion]:
        """Up to the one that shows an unseen card."""
        adviser, hints, unseen = Adviser(self.game), list[Suggestion](), position.unseen_count
        while position.unseen_count == unseen and not position.over:
            hints.append(adviser.hint(position, self.meter))
            position = position.after(hints[-1].move)
        return hints

    def advice_against(self, before: P, played: str, line: list[str]) -> Advice:
        """A line that the player could foresee, as far as the move that matters."""
        parting = self.parting(before, played, line)
        key = parting.play if parting else lines.first_choice(before, line, before.cards_in(played))
        return Advice(line[: key.number + 1])
