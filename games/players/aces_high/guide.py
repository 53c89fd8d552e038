"""How the coach's rollouts are made quick in Aces High."""

from collections.abc import Hashable

from games.aces_high import PILES, AcesHigh
from games.players.aces_high import expert
from games.players.rollout_guide import RolloutGuide


class AcesHighGuide(RolloutGuide[AcesHigh]):
    def effort(self, position: AcesHigh) -> int:
        return 50_000

    def essence(self, position: AcesHigh) -> Hashable:
        return position.piles, len(position.stock)

    def is_harmless(self, before: AcesHigh, move: str) -> bool:
        return move in PILES and len(before.stock) > expert.LATE
