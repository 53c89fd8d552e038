"""What the coach must know of a game with hidden cards, to judge its moves by rollouts."""

from collections.abc import Hashable
from typing import Generic

from games.base import P
from games.players.search import Meter


class RolloutGuide(Generic[P]):
    """It will do for any game as it stands. A family overrides what it can do more quickly."""

    def effort(self, position: P) -> int:
        """Return how many positions the rollouts of one game may search in all."""
        return 100_000

    def samples(self, position: P) -> int:
        """Return from how many samples the cost of a move is quoted."""
        return 100

    def hasty_moves(self, position: P, meter: Meter) -> list[str] | None:
        """Return the next moves of an expert that thinks less, or None if there is none."""
        return None

    def essence(self, position: P) -> Hashable:
        """Return a value that is the same for positions that play alike."""
        return position

    def is_harmless(self, before: P, move: str) -> bool:
        """Say whether it is clear, without any rollout, that a move costs nothing."""
        changes_nothing = self.essence(before) == self.essence(before.after(move))
        return changes_nothing or move in before.safe_moves()

    def shortfall(self, before: P, move: str) -> int | None:
        """Return the expert's quick estimate of what a move costs, in its own units of worth."""
        return None
