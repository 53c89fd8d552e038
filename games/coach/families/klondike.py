"""What Klondike adds to the coach."""

from collections.abc import Hashable

from games.coach.families import klondike_harms
from games.coach.families.sampling import SamplingCoach
from games.coach.lines import Parting
from games.coach.mistakes import Effect, Harm
from games.klondike import Klondike
from games.klondike_sets import BIT, StateSpace
from games.players import Meter, unmetered
from games.players.klondike import expert
from games.players.klondike.lookahead import HASTY_EFFORT, Lookahead
from games.players.unseen import dealt_afresh

# By draw and redeals. The first takes under 3 seconds, and the others about 5.
_EFFORT: dict[tuple[int, ...], int] = {(1, False): 70_000, (1, True): 140_000, (3, True): 100_000}
_STOCKS = 3


class KlondikeCoach(SamplingCoach[Klondike]):
    @property
    def effort(self) -> int:
        return _EFFORT[self.game.variant]

    def rollout_plan(self, position: Klondike, meter: Meter) -> list[str]:
        return expert.hasty_moves(position, meter)

    def essence(self, position: Klondike) -> Hashable:
        return StateSpace(position).start, len(position.undealt)

    def is_harmless(self, before: Klondike, move: str) -> bool:
        changes_nothing = self.essence(before) == self.essence(before.after(move))
        return changes_nothing or move in before.safe_moves()

    def plain_harm(self, before: Klondike, move: str) -> Harm | None:
        if move == "d" and not before.redeals and "wf" in before.safe_moves():
            return Harm(Effect.BURIED_SAFE_CARD, before.waste[-1:])
        return None

    def shortfall(self, before: Klondike, move: str) -> int | None:
        if before.redeals and before.undealt:  # The expert judges only once it has seen the stock.
            tables = (dealt_afresh(before.blanked(), seed) for seed in range(_STOCKS))
            seen = (before._replace(stock=each.undealt, stock_seen=True) for each in tables)
            return sum(self.shortfall(table, move) or 0 for table in seen) // _STOCKS
        space = StateSpace(before.blanked())
        if move == "d":
            after = StateSpace(before.after(move)).start if before.redeals else None
        else:
            after = space.after(space.start, BIT[before.moving(move)[0]], move.endswith("f"))
        effort = HASTY_EFFORT[before.draw, before.redeals]
        return Lookahead(space, len(before.undealt), unmetered, effort).shortfall(after)

    def parting(self, before: Klondike, played: str, line: list[str]) -> Parting | None:
        return klondike_harms.find(before, played, line)
