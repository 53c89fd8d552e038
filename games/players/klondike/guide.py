"""How the coach's rollouts are made quick in Klondike."""

from collections.abc import Hashable

from games.klondike import Klondike
from games.klondike_sets import BIT, StateSpace
from games.players.klondike import expert
from games.players.klondike.lookahead import HASTY_EFFORT, Lookahead
from games.players.rollout_guide import RolloutGuide
from games.players.search import Meter, unmetered

# Positions for one game's rollouts, by draw and redeals. Draw three takes about 5 seconds, and
# the other two under 2.
_EFFORT = {(1, False): 55_000, (1, True): 65_000, (3, True): 110_000}


class KlondikeGuide(RolloutGuide[Klondike]):
    def effort(self, position: Klondike) -> int:
        return _EFFORT[position.draw, position.redeals]

    def samples(self, position: Klondike) -> int:
        return 24 if position.redeals else super().samples(position)

    def hasty_moves(self, position: Klondike, meter: Meter) -> list[str]:
        return expert.moves(position, meter, hasty=True)

    def essence(self, position: Klondike) -> Hashable:
        return StateSpace(position).start, len(position.undealt)

    def shortfall(self, before: Klondike, move: str) -> int | None:
        if before.redeals and before.undealt:  # The expert judges only once it has seen the stock.
            return None
        space = StateSpace(before.blanked())
        if move == "d":
            after = StateSpace(before.after(move)).start if before.redeals else None
        else:
            after = space.after(space.start, BIT[before.moving(move)[0]], move.endswith("f"))
        effort = HASTY_EFFORT[before.draw, before.redeals]
        return Lookahead(space, len(before.undealt), unmetered, effort).shortfall(after)
