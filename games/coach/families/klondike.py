"""What Klondike adds to the coach."""

from games.coach.families import klondike_harms
from games.coach.families.sampling import SamplingCoach
from games.coach.lines import Parting
from games.coach.mistakes import Effect, Harm
from games.klondike import Klondike


class KlondikeCoach(SamplingCoach[Klondike]):
    def plain_harm(self, before: Klondike, move: str) -> Harm | None:
        if move == "d" and not before.redeals and "wf" in before.safe_moves():
            return Harm(Effect.BURIED_SAFE_CARD, before.waste[-1:])
        return None

    def parting(self, before: Klondike, played: str, line: list[str]) -> Parting | None:
        return klondike_harms.find(before, played, line)
