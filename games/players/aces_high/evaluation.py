"""The traits that the Aces High expert sees in each card before a draw.

weights.py says what each pattern of traits is worth. A set of cards is an integer, as in rounds.py.
"""

from functools import lru_cache

from games.players import patterns
from games.players.aces_high.rounds import BIT, Piles
from games.players.aces_high.weights import WEIGHTS
from games.players.patterns import Traits

_ALL = (1 << 52) - 1
_ACES = 15 << 48
_NOT_ACES = _ALL ^ _ACES


@lru_cache(maxsize=1024)  # The choices of one round have most of their cards in common.
def _beaten_by(cards: int) -> int:
    cards >>= 4
    cards |= cards >> 4
    cards |= cards >> 8
    cards |= cards >> 16
    return cards | cards >> 32


def _beating(cards: int) -> int:
    cards <<= 4
    for shift in 4, 8, 16, 32:
        cards |= cards << shift
    return cards & _ALL


def worth(piles: Piles, unseen: int) -> int:
    return patterns.compiled(WEIGHTS[()])(traits(piles, unseen))


def traits(piles: Piles, unseen: int) -> Traits:
    # hopes[n] holds the cards with more than n higher ones of their suit still to come.
    hopes = [_beaten_by(unseen)]
    for _ in range(4):
        hopes.append(_beaten_by(unseen & hopes[-1]))
    columns = [[BIT[card] for card in pile] for pile in piles if pile]
    sets = [sum(column) for column in columns]
    in_piles = sum(sets)
    tops, floors = sum(column[-1] for column in columns), sum(column[0] for column in columns)
    on_better = under_better = on_ace = under_ace = sealed = by_other = by_floor = 0
    for column, pile in zip(columns, sets):
        by_other |= pile & _beaten_by(in_piles ^ pile)
        by_floor |= pile & _beaten_by(floors & ~pile)
        beneath = 0
        for card in column:
            on_better |= card & _beaten_by(beneath)
            under_better |= beneath & _beaten_by(card)
            if beneath & _ACES:
                on_ace |= card
            if card & _ACES:
                under_ace |= beneath
            if not card & hopes[0]:
                sealed |= beneath  # These lie under a card that nothing still to come can beat.
            beneath |= card
    aceless = sum(pile for pile in sets if not pile & _ACES)
    shortest, useful = min(map(len, piles)), _beating(unseen)
    return {
        # Where the card is.
        "any": _ALL,
        "table": in_piles,
        "unseen": unseen,
        "top": tops,
        "floor": floors,
        "covered": in_piles ^ tops,
        "deep": sum(sum(column[:-2]) for column in columns),
        "stacked": in_piles ^ floors,
        "raised": sum(sum(column[2:]) for column in columns),
        "shortest": sum(sum(column) for column in columns if len(column) == shortest),
        "aceless": aceless,
        "with_ace": in_piles ^ aceless,
        "on_ace": on_ace,
        "under_ace": under_ace,
        "on_better": on_better,
        "under_better": under_better,
        # What could beat the card, and what it could beat.
        "ace": _ACES,
        "2-5": (1 << 16) - 1,
        "hope": hopes[0],
        **{f"hope{n}": _NOT_ACES & ~hopes[n] for n in (0, 1, 2, 4)},  # n or fewer to come.
        "by_other": by_other,
        "by_no_other": in_piles & _NOT_ACES & ~by_other,
        "by_floor": by_floor,
        "below_top": _beaten_by(tops),
        "below_held": _beaten_by(tops & _beaten_by(tops)),
        "below_lone": _beaten_by(tops & floors),
        "below_floor": _beaten_by(floors),
        "below_base": _beaten_by(floors & _ACES),
        "below_ace": _beaten_by(in_piles & _ACES),
        "below_aceless": _beaten_by(aceless),
        "below_two": _beaten_by(in_piles & _beaten_by(in_piles)),
        "unmatched": _NOT_ACES & ~_beaten_by(in_piles & ~sealed),
        "above_top": _beating(tops),
        "above_covered": _beating(in_piles ^ tops),
        "above_two": _beating(unseen & useful),
        "above_none": _ALL ^ useful,
        # Traits of the whole position, which hold every card or none.
        "gap": _ALL if len(columns) < 4 else 0,
        "full": _ALL if len(columns) == 4 else 0,
        **{f"left{n}": _ALL if unseen.bit_count() <= n else 0 for n in (8, 12, 20, 32)},
        **{f"strays{n}": _ALL if (in_piles & _NOT_ACES).bit_count() >= n else 0 for n in (3, 6)},
        "ace_raised": _ALL if _ACES & in_piles & ~floors else 0,
        "aces_down": _ALL if (_ACES & floors).bit_count() > 2 else 0,
        "settled": _ALL if (floors & ~hopes[0]).bit_count() == 4 else 0,
        "ace_due": _ALL if _ACES & unseen else 0,
        "aces_due": _ALL if (_ACES & unseen).bit_count() > 1 else 0,
    }
