"""What the Aces High expert values in the piles before a draw. `make tune` finds the weights."""

from typing import NamedTuple

from games.aces_high import BEATEN_BY
from games.cards import Card
from games.players.aces_high.rounds import Piles


class Weights(NamedTuple):
    card: float
    card_late_in_game: float
    card_under_ace: float
    ace_off_the_floor: float
    card_hard_to_beat: float  # Times 1 / (1 + the higher cards of its suit still to come).
    card_on_its_better: float  # A higher card of its suit lies beneath it.
    card_under_its_better: float
    card_beaten_from_floor: float  # A higher card of its suit is at the foot of another pile.
    gap: float
    pile_likely_to_clear: float
    likeliest_pile_to_clear: float
    pile_likely_to_bare_ace: float
    top_card_beating_unseen: float
    suit_on_top: float
    height_squared: float


WEIGHTS = {
    (): Weights(
        card=-1.5,
        card_late_in_game=-0.83,
        card_under_ace=-1.26,
        ace_off_the_floor=-1.16,
        card_hard_to_beat=-1.69,
        card_on_its_better=0.15,
        card_under_its_better=-0.0,
        card_beaten_from_floor=-1.02,
        gap=-0.81,
        pile_likely_to_clear=1.19,
        likeliest_pile_to_clear=0.57,
        pile_likely_to_bare_ace=-0.9,
        top_card_beating_unseen=0.36,
        suit_on_top=-2.02,
        height_squared=-0.73,
    ),
}


def worth(piles: Piles, unseen: frozenset[Card], weights: Weights) -> float:
    card_worth = weights.card + weights.card_late_in_game * (1 - len(unseen) / 48)
    floors = [pile[0] for pile in piles if pile]
    tops = [pile[-1] for pile in piles if pile]
    total = weights.gap * (4 - len(tops)) + weights.suit_on_top * len({top % 4 for top in tops})
    beatable = sum(not BEATEN_BY[card].isdisjoint(tops) for card in unseen)
    total += weights.top_card_beating_unseen * beatable / len(unseen)
    likeliest = 0.0
    for pile in piles:
        total += card_worth * len(pile) + weights.height_squared * len(pile) ** 2 / 10
        clears, has_ace = 1.0, False
        for depth, card in enumerate(pile):
            betters = BEATEN_BY[card]
            if not betters:
                clears, has_ace = 1.0, True
                total += weights.card_under_ace * depth + weights.ace_off_the_floor * (depth > 0)
                continue
            to_come = len(betters & unseen)
            elsewhere = sum(not betters.isdisjoint(other) for other in piles if other is not pile)
            clears *= (to_come + 2 * elsewhere) / (to_come + 2 * elsewhere + 3)
            total += weights.card_hard_to_beat / (1 + to_come)
            if not betters.isdisjoint(pile):
                total += weights.card_on_its_better * (not betters.isdisjoint(pile[:depth]))
                total += weights.card_under_its_better * (not betters.isdisjoint(pile[depth:]))
            if any(floor in betters for floor in floors if floor != pile[0]):
                total += weights.card_beaten_from_floor
        if has_ace:
            total += weights.pile_likely_to_bare_ace * clears
        else:
            total += weights.pile_likely_to_clear * clears
            likeliest = max(likeliest, clears)
    return total + weights.likeliest_pile_to_clear * likeliest
