"""A mistake and its cost, as values. lessons.py puts them into words."""

from typing import NamedTuple

from games.base import Position
from games.players.student import AnyPrinciple

NO_PRINCIPLE = "missed-a-better-move"  # The kind of a mistake that breaks none.
_SIZE_OF_A_BROKEN_PRINCIPLE = 20  # Where nothing is sampled.


class Cost(NamedTuple):
    """What a move costs, on average over some samples."""

    before: float  # The share of them that the expert wins from before the move.
    after: float
    points: float  # Of score.
    loss: float  # Both in one: see losses.py.
    samples: int  # It is 1 if no card is in doubt.

    @property
    def is_sure_loss(self) -> bool:
        return self.samples == 1 and self.before > self.after

    def plus(self, later: "Cost") -> "Cost":
        """Return the cost of this move and of a later one together."""
        after = max(0, self.after - (later.before - later.after))
        points, loss = self.points + later.points, self.loss + later.loss
        return self._replace(after=after, points=points, loss=loss)


SURE_LOSS = Cost(before=1, after=0, points=0, loss=100, samples=1)


class Answer(NamedTuple):
    """What to play in place of a mistake."""

    moves: list[str]  # They end with the move that matters, and never go past an unseen card.
    principle: AnyPrinciple | None  # The one that chooses them, if any does.


class Mistake(NamedTuple):
    at: int  # How many moves came before it.
    position: Position
    played: str
    answer: Answer
    cost: Cost | None  # None where the worth of the principle stands in for it.
    repeats: tuple[int, ...] = ()  # As `at`, for later moves that overlooked the same answer.

    @property
    def size(self) -> float:
        """Return its loss, for ranking and marking."""
        return self.cost.loss if self.cost else _SIZE_OF_A_BROKEN_PRINCIPLE

    @property
    def kind(self) -> str:
        return self.answer.principle.kind if self.answer.principle else NO_PRINCIPLE
