"""The principles of Aces High. To *fill* is to move a card into an empty pile."""

from games.aces_high import PILES, AcesHigh
from games.cards import ACE, Cards, rank
from games.players.student import Method, Principle, as_one_move, most


def _options(position: AcesHigh) -> list[str]:
    """Return the moves worth a thought, in the default's order of preference."""
    moves = []
    if position.gaps():
        moves = [f"m{label}" for label, pile in zip(PILES, position.piles) if len(pile) > 1]
    if position.stock:
        moves.append("d")
    return moves + position.beaten()


def _fills(position: AcesHigh, moves: list[str]) -> dict[str, Cards]:
    """Return the moves into an empty pile, each with the pile that it takes from."""
    return {move: position.piles[int(move[1]) - 1] for move in moves if move[0] == "m"}


def _within_two_discards(position: AcesHigh) -> list[AcesHigh]:
    """Return this position, and every one that one or two discards lead to."""
    once = [position.after(move) for move in position.beaten()]
    twice = [each.after(move) for each in once for move in each.beaten()]
    return [position, *once, *twice]


def _discard(position: AcesHigh, moves: list[str]) -> list[str]:
    return [move for move in moves if move in PILES]


DISCARD = Principle("passed-up-a-discard", "discard first", "Discard whenever you can.", _discard)


def _empty_again(position: AcesHigh, moves: list[str]) -> list[str]:
    def empties_a_pile(filled: AcesHigh) -> bool:
        return any(later.gaps() != filled.gaps() for later in _within_two_discards(filled))

    return [move for move in _fills(position, moves) if empties_a_pile(position.after(move))]


EMPTY_AGAIN = Principle(
    "wasted-an-empty-pile",
    "get the empty pile back",
    "Fill an empty pile with a card whose move lets you empty a pile again within two discards.",
    _empty_again,
)


def _free_discards(position: AcesHigh, moves: list[str]) -> list[str]:
    def discards(move: str) -> int:
        scores = (later.score for later in _within_two_discards(position.after(move)))
        return max(scores) - position.score

    return most(list(filter(discards, _fills(position, moves))), discards)


FREE_DISCARDS = Principle(
    "freed-too-few-discards",
    "free the most discards",
    "Fill an empty pile with a card whose move frees two discards, or failing that, one.",
    _free_discards,
)


def _lift_an_ace(position: AcesHigh, moves: list[str]) -> list[str]:
    return [
        move
        for move, pile in _fills(position, moves).items()
        if rank(pile[-1]) == ACE and any(rank(card) != ACE for card in pile)
    ]


LIFT_AN_ACE = Principle(
    "left-cards-under-an-ace",
    "lift an ace off its pile",
    "Move an ace into an empty pile, unless it has only aces beneath it.",
    _lift_an_ace,
)


def _spare_ace_piles(position: AcesHigh, moves: list[str]) -> list[str]:
    spared = [move for move, pile in _fills(position, moves).items() if rank(pile[0]) == ACE]
    return [move for move in moves if move not in spared]


SPARE_ACE_PILES = Principle(
    "filled-from-an-ace-pile",
    "spare the piles on aces",
    "Otherwise do not fill from a pile with an ace at the bottom: use another pile, or leave the "
    "space and draw.",
    _spare_ace_piles,
    only_forbids=True,
)

METHOD = Method(
    wins=0.0303,
    principles={  # In order, each with the share of wins without it.
        DISCARD: 0.0,
        EMPTY_AGAIN: 0.0271,
        FREE_DISCARDS: 0.0161,
        LIFT_AN_ACE: 0.0286,
        SPARE_ACE_PILES: 0.0274,
    },
    default="When in doubt, fill from the leftmost pile of two or more cards; with no fill, draw.",
    options=_options,
    spell=as_one_move,
)
