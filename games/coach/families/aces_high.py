"""What Aces High adds to the coach."""

from itertools import chain

from games.aces_high import BEATEN_BY, PILES, AcesHigh
from games.cards import Card, Cards
from games.coach.families.sampling import SamplingCoach
from games.coach.lines import Parting, Play, plays
from games.coach.mistakes import Effect, Harm
from games.players.aces_high import expert
from games.players.aces_high.rounds import outcomes


class AcesHighCoach(SamplingCoach[AcesHigh]):
    def plain_harm(self, before: AcesHigh, move: str) -> Harm | None:
        """Drawing over a beaten card, unless the end is near and it may yet beat another."""
        left = set(chain(before.stock, *before.piles))  # The player can know which, if not where.
        for pile in before.beaten() if move == "d" else ():
            card, beater, *_ = before.cards_in(pile)
            may_beat = any(card in BEATEN_BY[lower] for lower in left)
            if len(before.stock) > expert.LATE or not may_beat:
                return Harm(Effect.BURIED_DISCARD, (card, beater))
        return None

    def parting(self, before: AcesHigh, played: str, line: list[str]) -> Parting | None:
        whole = list(plays(before, line))
        this_round = whole[: line.index("d")] if "d" in line else whole
        if played in PILES:
            return _of_discard(before.cards_in(played)[0], whole)
        if played == "d":
            return _of_draw(this_round)
        if parting := _of_shift(before, played, this_round):
            return parting
        if this_round == whole:
            return None
        draw, gap = whole[len(this_round)], played[2:] or before.gaps()[0]
        return Parting(
            draw, Harm(Effect.WRONG_PILES if draw.table.places()[gap] else Effect.GAP_FOR_DRAW)
        )


def _of_discard(card: Card, line: list[Play]) -> Parting | None:
    for play in line:
        if play.move in PILES and play.cards[1:] == (card,):
            return Parting(play, Harm(Effect.NEEDED_TO_BEAT, (card, play.cards[0])))
    return None


def _of_draw(this_round: list[Play]) -> Parting | None:
    if this_round and this_round[0].move in PILES:
        return Parting(this_round[0], Harm(Effect.BURIED_DISCARD, this_round[0].cards[:2]))
    for play in this_round:
        if play.move in PILES:
            return Parting(play, Harm(Effect.LOST_DISCARD, play.cards[:1]))
    for play in this_round:
        if freed := _freed(play):
            return Parting(play, Harm(Effect.LEFT_GAP, freed))
    # Only lone cards moved, and where one lies decides what lands on it.
    return Parting(this_round[-1], Harm(Effect.WRONG_PILES)) if this_round else None


def _of_shift(before: AcesHigh, played: str, this_round: list[Play]) -> Parting | None:
    ways = list(outcomes(before.after(played).piles))
    for play in this_round:
        if play.move in PILES and all(play.cards[0] in chain(*piles) for piles in ways):
            return Parting(play, Harm(Effect.LOST_DISCARD, play.cards[:1]))
    for play in this_round:
        card = play.cards[0]
        if play.move not in PILES and _freed(play) and not any((card,) in piles for piles in ways):
            effect = Effect.GAP_FOR_OTHER if BEATEN_BY[card] else Effect.GAP_FOR_ACE
            return Parting(play, Harm(effect, (card, *_freed(play))))
    return None


def _freed(shift: Play) -> Cards:
    """The card that it uncovers, if any."""
    return shift.table.places()[shift.move[1]][-2:-1]
