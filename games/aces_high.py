"""The rules of Aces High.

The move 3 discards from pile 3, m34 moves its top card to empty pile 4, and d draws four cards.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games import cards
from games.base import Game, MalformedMove, Position
from games.cards import HIDDEN, PACK, Card, Cards, Namer, rank, spoken, suit

PILES = "1234"
_SHIFTS = [f"m{source}{target}" for source in PILES for target in ("", *PILES)]


def height(card: Card) -> int:
    """Return a card's rank with aces high: 0 for a two, 12 for an ace."""
    return (rank(card) - 1) % 13


# BEATEN_BY[card] holds the higher cards of its suit.
BEATEN_BY = [
    frozenset(other for other in PACK[suit(card) :: 4] if height(other) > height(card))
    for card in PACK
] + [frozenset()]  # Nothing is known to beat HIDDEN.


def drawn(piles: tuple[Cards, ...], stock: Cards) -> tuple[Cards, ...]:
    """Return the piles after one card of the stock has been dealt onto each."""
    return tuple([(*pile, card) for pile, card in zip(piles, stock)])


class _Fields(NamedTuple):
    piles: tuple[Cards, ...]  # Each pile's top card is its last.
    stock: Cards  # The next card first.
    discards: Cards = ()


class AcesHigh(_Fields, Position):
    __slots__ = ()

    @classmethod
    def start(cls, order: Sequence[Card]) -> "AcesHigh":
        return cls(((),) * 4, tuple(order)).after("d")

    @property
    def score(self) -> int:
        return len(self.discards)

    @property
    def left(self) -> int:
        return 52 - self.score

    @property
    def won(self) -> bool:
        return self.score == 48

    @property
    def over(self) -> bool:
        can_uncover = self.gaps() and any(len(pile) > 1 for pile in self.piles)
        return not (self.stock or self.beaten() or can_uncover or self.shows_blank)

    @property
    def shows_blank(self) -> bool:
        return any(HIDDEN in pile for pile in self.piles)

    @property
    def undealt(self) -> Cards:
        return self.stock

    def gaps(self) -> list[str]:
        return [label for label, pile in zip(PILES, self.piles) if not pile]

    def beaten(self) -> list[str]:
        """Return the labels of the piles whose top cards can be discarded."""
        tops = [pile[-1] for pile in self.piles if pile]
        return [
            label
            for label, pile in zip(PILES, self.piles)
            if pile and not BEATEN_BY[pile[-1]].isdisjoint(tops)
        ]

    def shift(self, source: str, target: str) -> str:
        """Return the standard spelling of a move into a gap, which leaves the first gap unnamed."""
        return f"m{source}" if [target] == self.gaps()[:1] else f"m{source}{target}"

    def candidates(self) -> list[str]:
        gaps = self.gaps()
        return [*self.beaten(), "d", *(self.shift(source, gap) for source in PILES for gap in gaps)]

    def parse(self, text: str) -> str:
        move = "".join(text.lower().split())
        if move in (*PILES, "d"):
            return move
        if move in _SHIFTS:
            return self.shift(move[1], move[2:])
        raise MalformedMove(text, "1 to 4, d, m3 or m34")

    def refusal(self, move: str) -> str | None:
        if move == "d":
            return None if self.stock else "Every card has been dealt."
        source, target = move.lstrip("m")[0], move[2:]
        if source in self.gaps():
            return f"Pile {source} is empty."
        card = self.piles[int(source) - 1][-1]
        if move == source:
            if source in self.beaten():
                return None
            if card == HIDDEN:
                return "An unseen card cannot be discarded."
            if not BEATEN_BY[card]:
                return f"The {spoken(card)} is never discarded: aces are high."
            higher = cards.SUIT_WORDS[suit(card)].removesuffix("s")
            return f"The {spoken(card)} stays until a higher {higher} tops another pile."
        if not self.gaps():
            return f"The {spoken(card)} can move only into an empty pile, and there is none."
        if target and target not in self.gaps():
            return f"The {spoken(card)} cannot move to pile {target}: it is not empty."
        return None

    def after(self, move: str) -> "AcesHigh":
        piles, stock, discards = list(self.piles), self.stock, self.discards
        if move == "d":
            return AcesHigh(drawn(self.piles, stock), stock[4:], discards)
        source = int(move.lstrip("m")[0]) - 1
        piles[source], top = piles[source][:-1], piles[source][-1:]
        if move[0] == "m":
            piles[int(move[2:] or self.gaps()[0]) - 1] = top
        else:
            discards += top
        return AcesHigh(tuple(piles), stock, discards)

    def safe_moves(self) -> list[str]:
        """Return every discard. Holding one back seldom wins, and is left to the player."""
        return self.beaten()

    def finish(self) -> list[str]:
        """Return the moves that spread the aces out, once no other card is left."""
        if not self.won or self.over:
            return []
        if self.stock:  # A layout may leave the four aces undealt.
            return ["d"]
        move = next(f"m{label}" for label, pile in zip(PILES, self.piles) if len(pile) > 1)
        return [move, *self.after(move).finish()]

    def say(self, move: str, name: Namer = cards.name) -> str:
        if move == "d":
            return "draw"
        card = name(self.cards_in(move)[0])
        if move in PILES:
            return f"discard {card}"
        return f"{card} to empty pile {move[2:] or self.gaps()[0]}"

    def cards_in(self, move: str) -> Cards:
        if move == "d":
            return ()
        card = self.piles[int(move.lstrip("m")[0]) - 1][-1]
        return card, *(pile[-1] for pile in self.piles if pile and pile[-1] in BEATEN_BY[card])

    def places(self) -> dict[str, Cards]:
        return {"Stock": self.stock, "Discards": self.discards, **dict(zip(PILES, self.piles))}

    def on_view(self) -> dict[str, Cards]:
        return self.blanked()._replace(discards=cards.blank(self.discards)).places()

    def remembered(self) -> dict[str, list[Cards]]:
        """Return the cards still to come, by suit. Elimination tells which, but not their order."""
        to_come = sorted(self.stock, key=height, reverse=True)
        return {
            f"{word.title()} to come": [tuple(card for card in to_come if suit(card) == index)]
            for index, word in enumerate(cards.SUIT_WORDS)
        }

    def with_unseen(self, change: Callable[[Cards], Cards]) -> "AcesHigh":
        return AcesHigh(self.piles, change(self.stock), self.discards)

    def lines(self) -> list[str]:
        return ["".join(f"{cards.name(card)} " for card in pile) for pile in self.piles]

    def report_lines(self) -> list[str]:
        return [f"{label}: {row}".rstrip() for label, row in zip(PILES, self.lines())]


ACES_HIGH = Game(
    name="aces-high",
    title="Aces High",
    letter="h",
    family="aces_high",
    start=AcesHigh.start,
    scores=lambda size: range(49),
    winning_score=48,
    unit="cards",
    rules="Discard everything but the four aces. A top card may be discarded when another "
    "pile is topped by a higher card of the same suit; aces are high. Any top card may move "
    "into an empty pile. A draw deals one card onto each pile. Your score is the number of "
    "cards discarded.",
    notation="3       discard from pile 3\n"
    "m3      move its top card to the first empty pile\n"
    "m34     move it to empty pile 4\n"
    "d       draw four cards",
    prompt="Enter pile number 1-4, D for draw, Mx for Move, or Q for quit",
    commands="safe seen",
    summary="Discard all but the four aces",
    odds="Half of all deals can be won, with luck",
    has_levels=True,
)
