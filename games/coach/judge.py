"""The one judge of moves, which the review, a try and the page for learning all ask.

The answer and the cost that it gives for a move depend only on the position and the move, so those
three cannot disagree.
A game with hidden cards is judged by rollouts (rollout_judge.py), and one in which every card can
be seen by its principles (open_judge.py).
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from games.base import Position
from games.coach import citing, lines
from games.coach.mistakes import Answer, Cost, Mistake
from games.players import Meter, method_of
from games.record import Record

MOST_NAMED = 5


class Judge(ABC):
    def __init__(self, record: Record, meter: Meter) -> None:
        self.record, self.game, self.meter = record, record.game, meter

    @abstractmethod
    def mistakes(self) -> Iterator[list[Mistake]]:
        """Yield the mistakes that are worth naming, again each time that they change."""

    @abstractmethod
    def with_losing_move(self, at: int) -> list[Mistake]:
        """Return the mistakes anew, after a closer look at the move that is proved to lose."""

    @abstractmethod
    def explain(self, at: int, repeats: tuple[int, ...] = ()) -> Mistake:
        """Return the answer and the cost of a move that is known to be a mistake."""

    @abstractmethod
    def cost(self, at: int, moves: list[str]) -> Cost:
        """Return what some moves cost, if they are made after so many of the game's."""

    @abstractmethod
    def fault(self, mistake: Mistake, moves: list[str]) -> Mistake | None:
        """Return what is wrong with moves that are tried in place of a mistake, if anything."""

    def most_moves_are_right(self, mistake: Mistake) -> bool:
        """Say whether there is so little to find that a try would teach nothing."""
        moves = mistake.position.moves()
        settling = [move for move in moves if self._settles(mistake, move)]
        if 2 * len(settling) <= len(moves):  # This spares judging them.
            return False
        return 2 * sum(not self.fault(mistake, [move]) for move in settling) > len(moves)

    def _settles(self, mistake: Mistake, move: str) -> bool:
        """Say whether a move would settle a try, as against only putting the choice off."""
        play = lines.Play(0, mistake.position, move)
        mistaken_cards = mistake.position.cards_in(mistake.played)
        if self.is_harmless(mistake.position, move):
            return False
        is_still_open = lines.can_play(play.result, mistaken_cards) and not play.shows_a_card
        return not (mistake.cost and is_still_open)

    def is_harmless(self, position: Position, move: str) -> bool:
        return False

    def _students_answer(self, position: Position, played: str) -> Answer | None:
        """Return what the principles would play instead, if one of them rules the move out."""
        principle = citing.broken(self.game, position, played)
        moves = principle and method_of(self.game).choice(position)
        return Answer(moves, principle) if moves else None
