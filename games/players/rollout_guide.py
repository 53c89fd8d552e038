"""What the coach must know of a game with hidden cards, to judge its moves by rollouts."""

from collections.abc import Hashable
from typing import Generic

from games.base import P
from games.players.search import Meter


class RolloutGuide(Generic[P]):
    """Defaults that suit any game. A family overrides what it can do more quickly."""

    def effort(self, position: P) -> int:
        """Return how many positions the rollouts of one game may search in all."""
        return 100_000

    def samples(self, position: P) -> int:
        """Return the number of samples on which the quoted cost of a move is based."""
        return 60

    def hasty_moves(self, position: P, meter: Meter) -> list[str] | None:
        """Return the next moves of a faster, weaker expert, or None if the game has no such one."""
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
