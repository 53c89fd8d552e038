"""The rules of Accordion.

The piles are numbered from 1 at the left. The move 5-2 puts pile 5 on pile 2, and d deals a card.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games import cards
from games.base import Game, IllegalMove, MalformedMove, Position
from games.cards import HIDDEN, PACK, Card, Cards, Namer, rank, spoken, suit

REACHES = (3, 1)  # How many places to the left a pile may move.
# MATCHES[card][other] says whether the two share a rank or a suit.
MATCHES = [
    [rank(card) == rank(other) or suit(card) == suit(other) for other in PACK] + [False]
    for card in PACK
]
MATCHES.append([False] * len(MATCHES[0]))  # HIDDEN is not known to match anything.


def ends(move: str) -> tuple[int, int]:
    """Return the numbers of the pile that moves and of the pile that it covers."""
    source, target = move.split("-")
    return int(source), int(target)


class _Fields(NamedTuple):
    piles: tuple[Cards, ...]  # From the left; each pile's top card is its last.
    stock: Cards  # The next card first.


class Accordion(_Fields, Position):
    __slots__ = ()

    @classmethod
    def start(cls, order: Sequence[Card]) -> "Accordion":
        return cls((), tuple(order))

    @property
    def score(self) -> int:
        return len(self.piles) + len(self.stock)

    @property
    def left(self) -> int:
        return self.score

    @property
    def won(self) -> bool:
        return self.score == 1

    @property
    def over(self) -> bool:
        return not (self.stock or self.moves() or self.shows_blank)

    @property
    def tops(self) -> list[Card]:
        return [pile[-1] for pile in self.piles]

    @property
    def shows_blank(self) -> bool:
        return HIDDEN in self.tops

    @property
    def can_draw_ahead(self) -> bool:
        return True

    @property
    def undealt(self) -> Cards:
        return self.stock

    def candidates(self) -> Iterator[str]:
        """Yield the deal and the moves that match, as it is slow to word a refusal of the rest."""
        yield "d"
        tops = self.tops
        for index, card in enumerate(tops):
            for reach in REACHES:
                if index >= reach and MATCHES[card][tops[index - reach]]:
                    yield f"{index + 1}-{index + 1 - reach}"

    def move_back(self, source: int, reach: int) -> str:
        if not self.piles:
            raise IllegalMove("There are no piles yet: d deals a card.")
        if source <= reach:
            how_far = "three places " if reach == 3 else ""
            raise IllegalMove(f"No pile lies {how_far}to the left of pile {source}.")
        return f"{source}-{source - reach}"

    def parse(self, text: str) -> str:
        move = text.lower().strip()
        if move == "d":
            return "d"
        if move in ("1", "3"):
            return self.move_back(len(self.piles), int(text))
        words = move.removeprefix("m").replace("-", " ").replace(",", " ").split()
        if len(words) == 2 and all(word.isdecimal() and len(word) < 4 for word in words):
            return f"{int(words[0])}-{int(words[1])}"
        raise MalformedMove(text, "d, 1, 3 or 5-2")

    def refusal(self, move: str) -> str | None:
        if move == "d":
            return None if self.stock else "Every card has been dealt."
        source, target = ends(move)
        for number in source, target:
            if not 1 <= number <= len(self.piles):
                return f"There is no pile {number}."
        card, top = self.piles[source - 1][-1], self.piles[target - 1][-1]
        if source - target not in REACHES:
            return f"The {spoken(card)} can move only one or three piles to the left."
        if not MATCHES[card][top]:
            return f"The {spoken(card)} shares no rank or suit with the {spoken(top)}."
        return None

    def after(self, move: str) -> "Accordion":
        if move == "d":
            return Accordion((*self.piles, self.stock[:1]), self.stock[1:])
        source, target = ends(move)
        piles = list(self.piles)
        piles[target - 1] += piles.pop(source - 1)
        return Accordion(tuple(piles), self.stock)

    def say(self, move: str, name: Namer = cards.name) -> str:
        if move == "d":
            return "deal a card"
        said = " onto ".join(map(name, self.cards_in(move)))
        if any(self.tops.count(card) > 1 for card in self.cards_in(move)):  # The pack has repeats.
            return "{} (pile {} onto pile {})".format(said, *ends(move))
        return said

    def cards_in(self, move: str) -> Cards:
        return () if move == "d" else tuple(self.piles[number - 1][-1] for number in ends(move))

    def places(self) -> dict[str, Cards]:
        return {"Stock": self.stock, **{str(n): pile for n, pile in enumerate(self.piles, 1)}}

    def on_view(self) -> dict[str, Cards]:
        return Accordion(tuple(pile[-1:] for pile in self.piles), self.stock).blanked().places()

    def with_unseen(self, change: Callable[[Cards], Cards]) -> "Accordion":
        return Accordion(self.piles, change(self.stock))

    def lines(self) -> list[str]:
        cells = [f"{n:2}:{cards.name(card)}" for n, card in enumerate(self.tops, 1)]
        rows = [" ".join(cells[first : first + 10]) for first in range(0, len(cells), 10)]
        return [*rows, f"Piles: {len(self.piles)}  Cards to deal: {len(self.stock)}"]

    def report_lines(self) -> list[str]:
        """Return the row as text, with the undealt cards as piles, which is how they score."""
        while self.stock:
            self = self.after("d")
        return self.lines()[:-1]


ACCORDION = Game(
    name="accordion",
    title="Accordion",
    letter="a",
    family="accordion",
    start=Accordion.start,
    scores=lambda size: range(1, size + 1),
    winning_score=1,
    unit="piles",
    rules="Squeeze the pack into one pile. Cards are dealt into a row. A pile may go on the "
    "one next to it on the left, or on the one three to its left, if their top cards share a "
    "rank or a suit. No move is forced, and you may deal at any time. Your score is the "
    "number of piles left, counting each undealt card as one: low is good.",
    notation="d       deal a card\n"
    "1  3    move the last pile that far left\n"
    "5-2     move pile 5 onto pile 2",
    prompt="s Shuffle   v Show the pack   d Deal a card   e Deal every card\n"
    "1 Move the last pile onto the previous one\n"
    "3 Move the last pile back over two piles\n"
    "m Amalgamate piles   p Play for me   l Low scores   ? Help   q Quit",
    commands="shuffle pack amalgamate all",
    any_pack=True,
    summary="Squeeze the pack into one pile",
    odds="Nearly all deals can be won with a plan",
    has_levels=True,
    # It needs no luck once every card is dealt, and even its easy deals forgive little.
    own_level_words=(
        ("easy", "It can be won without planning ahead"),
        ("medium", "Following the principles wins it"),
        ("hard", "It has a win, beyond the principles"),
    ),
)
