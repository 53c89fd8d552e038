"""The rules of Klondike and its two variants.

A move names the place that cards leave and the place that they go to. The places are the piles
1 to 7, the waste (w) and the foundations (f, or fh for the hearts'). The move d turns the stock.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from games import cards
from games.base import Game, IllegalMove, MalformedMove, Position
from games.cards import HIDDEN, KING, PACK, Card, Cards, Namer, is_red, rank, spoken, suit
from games.klondike_sets import StateSpace, safe_cards

PILES = "1234567"
FOUNDATIONS = ("fc", "fd", "fh", "fs")
MOVES = {
    "d",
    *(source + target for source in "w" + PILES for target in "f" + PILES),
    *(source + target for source in FOUNDATIONS for target in PILES),
}

# For each pile, the places in the dealing order of its cards, bottom first.
_DEALING = [pile for row in range(1, 7) for pile in range(6, row - 1, -1)] + [6, 5, 4, 3, 2, 1, 0]
DEALT_TO = [[place for place, to in enumerate(_DEALING) if to == pile] for pile in range(7)]

# TAKES[top] holds the cards that go on it.
TAKES = [
    frozenset(card for card in PACK[: 4 * rank(top)][-4:] if is_red(card) != is_red(top))
    for top in PACK
] + [frozenset()]  # Nothing is known to go on HIDDEN.
KINGS = frozenset(card for card in PACK if rank(card) == KING)


def _with_pile(piles: tuple[Cards, ...], label: str, pile: Cards) -> tuple[Cards, ...]:
    """Return the seven piles, with this one in place of the one that has the label."""
    changed = list(piles)
    changed[PILES.index(label)] = pile
    return tuple(changed)


class _Fields(NamedTuple):
    down: tuple[Cards, ...]  # Each pile's face-down cards, bottom first.
    up: tuple[Cards, ...]  # Each pile's face-up run, bottom first.
    stock: Cards  # The next card first.
    waste: Cards = ()  # The top card last.
    foundations: tuple[int, ...] = (0, 0, 0, 0)  # Heights, by suit.
    draw: int = 1
    redeals: bool = False
    stock_seen: bool = False  # Whether the waste has been turned over, so the stock is known.


class Klondike(_Fields, Position):
    __slots__ = ()

    @classmethod
    def start(cls, order: Sequence[Card], draw: int = 1, redeals: bool = False) -> "Klondike":
        piles = [tuple(order[place] for place in places) for places in DEALT_TO]
        down = tuple(pile[:-1] for pile in piles)
        up = tuple(pile[-1:] for pile in piles)
        return cls(down, up, tuple(order[28:]), draw=draw, redeals=redeals)

    @property
    def score(self) -> int:
        return sum(self.foundations)

    @property
    def left(self) -> int:
        return 52 - self.score

    @property
    def won(self) -> bool:
        return self.score == 52

    @property
    def undealt(self) -> Cards:
        return () if self.stock_seen else self.stock

    @property
    def unseen_count(self) -> int:
        return sum(map(len, self.down)) + len(self.undealt)

    @property
    def over(self) -> bool:
        # If a card can go to a foundation the game is not over, and the search is spared.
        if self.undealt or self.shows_blank or any(self.moving(pile + "f") for pile in PILES):
            return False
        return not StateSpace(self).way_forward()

    @property
    def variant(self) -> tuple[int, ...]:
        return self.draw, self.redeals

    @property
    def can_draw_ahead(self) -> bool:
        return self.redeals

    @property
    def shows_blank(self) -> bool:
        known_stock = self.stock if self.stock_seen else ()
        return any(HIDDEN in pile for pile in (self.waste, known_stock, *self.up))

    def offered(self, source: str) -> Cards:
        """Return the cards that can be lifted from a place, the top one last."""
        if source == "w":
            return self.waste[-1:]
        if source in FOUNDATIONS:
            index = FOUNDATIONS.index(source)
            return PACK[index::4][: self.foundations[index]][-1:]
        return self.up[PILES.index(source)]

    def wanted(self, target: str) -> frozenset[Card]:
        """Return the cards that a pile takes."""
        run = self.up[PILES.index(target)]
        return TAKES[run[-1]] if run else KINGS

    def goes_home(self, card: Card) -> bool:
        """Say whether a card is the next one that its foundation takes."""
        return card != HIDDEN and self.foundations[suit(card)] == rank(card)

    def moving(self, move: str) -> Cards:
        """Return the cards that a move would carry, which is none if nothing fits."""
        run, target = self.offered(move[:-1]), move[-1]
        if target == "f":
            return run[-1:] if run and self.goes_home(run[-1]) else ()
        wanted = self.wanted(target)
        for index, card in enumerate(run):
            if card in wanted:
                return run[index:]
        return ()

    def candidates(self) -> Iterator[str]:
        """Yield the draw and the moves that fit, as it is slow to word a refusal of the rest."""
        yield "d"
        targets = [(target, self.wanted(target)) for target in PILES]
        for source in ("w", *PILES, *FOUNDATIONS):
            if run := self.offered(source):
                if self.goes_home(run[-1]):
                    yield source + "f"
                for target, wanted in targets:
                    if not wanted.isdisjoint(run):
                        yield source + target

    def parse(self, text: str) -> str:
        move = "".join(text.lower().split())
        if move in MOVES:
            return move
        if move not in ["f" + target for target in PILES]:
            raise MalformedMove(text, "d, w3, wf, 3f, 35 or fh3")
        target = move[1]
        fitting = [source + target for source in FOUNDATIONS if self.moving(source + target)]
        if len(fitting) > 1:
            raise IllegalMove(f"More than one foundation card fits: say {' or '.join(fitting)}.")
        if not fitting:
            raise IllegalMove(
                f"No foundation card can go on pile {target}: {self._what_it_takes(target)}."
            )
        return fitting[0]

    def refusal(self, move: str) -> str | None:
        if move == "d":
            if self.stock or (self.redeals and self.waste):
                return None
            if self.redeals:
                return "The stock and the waste are both empty."
            return "The stock is empty, and it is gone through only once."
        if self.moving(move):
            return None
        source, target = move[:-1], move[-1]
        run = self.offered(source)
        if not run:
            place = {"w": "The waste", "f": "That foundation"}.get(source[0], f"Pile {source}")
            return f"{place} is empty."
        if source == target:
            return f"The {spoken(run[-1])} is on pile {target} already."
        if run[-1] == HIDDEN:
            return "An unseen card cannot be moved."
        if target == "f":
            needed = 4 * self.foundations[suit(run[-1])] + suit(run[-1])
            return f"The {spoken(run[-1])} cannot go up: its foundation takes the {spoken(needed)}."
        if len(run) > 1:
            subject = f"Nothing from the {spoken(run[0])} down can"
        else:
            subject = f"The {spoken(run[0])} cannot"
        return f"{subject} go on pile {target}: {self._what_it_takes(target)}."

    def _what_it_takes(self, target: str) -> str:
        if not self.wanted(target):
            unseen = self.offered(target)[-1] == HIDDEN
            return f"nothing goes on an {'unseen card' if unseen else 'ace'}"
        card = min(self.wanted(target))
        if card in KINGS:
            return "an empty pile takes only a king"
        return f"it takes a {'red' if is_red(card) else 'black'} {cards.RANK_WORDS[rank(card)]}"

    def after(self, move: str) -> "Klondike":
        down, up, stock, waste, foundations, draw, redeals, stock_seen = self
        if move == "d" and stock:
            stock, waste = stock[draw:], waste + stock[:draw]
        elif move == "d":
            stock, waste, stock_seen = waste, (), True
        else:
            source, target, moving = move[:-1], move[-1], self.moving(move)
            heights = list(foundations)

            # Lift the cards. If that uncovers a face-down card, it is turned up.
            if source == "w":
                waste = waste[:-1]
            elif source in FOUNDATIONS:
                heights[suit(moving[0])] -= 1
            elif rest := self.offered(source)[: -len(moving)]:
                up = _with_pile(up, source, rest)
            else:
                beneath = down[PILES.index(source)]
                up = _with_pile(up, source, beneath[-1:])
                down = _with_pile(down, source, beneath[:-1])

            # Put them down.
            if target == "f":
                heights[suit(moving[0])] += 1
            else:
                up = _with_pile(up, target, self.offered(target) + moving)
            foundations = tuple(heights)
        return Klondike(down, up, stock, waste, foundations, draw, redeals, stock_seen)

    def say(self, move: str, name: Namer = cards.name) -> str:
        if move == "d":
            return "turn the stock" if self.stock else "turn the waste over"
        card, *beneath = map(name, self.cards_in(move))
        if move[-1] == "f":
            return f"{card} to its foundation"
        if not beneath:
            return f"{card} to empty pile {move[-1]}"
        return f"{card} down onto {beneath[0]}" if move[0] == "f" else f"{card} onto {beneath[0]}"

    def cards_in(self, move: str) -> Cards:
        if move == "d":
            return ()
        card = self.moving(move)[0]
        target = FOUNDATIONS[suit(card)] if move[-1] == "f" else move[-1]
        return card, *self.offered(target)[-1:]

    def places(self) -> dict[str, Cards]:
        return {
            "Stock": self.stock,
            "Waste": self.waste,
            "Foundations": sum(map(self.offered, FOUNDATIONS), ()),  # Their top cards.
            **{label: down + up for label, down, up in zip(PILES, self.down, self.up)},
        }

    def on_view(self) -> dict[str, Cards]:
        fan = self.waste[-self.draw :]
        return self.blanked()._replace(stock=cards.blank(self.stock), waste=fan).places()

    def remembered(self) -> dict[str, list[Cards]]:
        """Return the waste, and the stock if it has been seen.

        In draw three each group is one draw, and the waste is grouped as its next pass will be.
        """
        known = {"Waste, top card last": self.waste}
        if self.stock_seen:
            known["Stock, next card first"] = self.stock
        size = self.draw if self.draw > 1 else len(PACK)
        return {
            heading: [pile[first : first + size] for first in range(0, len(pile), size)]
            for heading, pile in known.items()
        }

    def with_unseen(self, change: Callable[[Cards], Cards]) -> "Klondike":
        stock = self.stock if self.stock_seen else change(self.stock)
        return self._replace(down=tuple(map(change, self.down)), stock=stock)

    def safe_moves(self) -> list[str]:
        safe, moves = safe_cards(self.foundations), []
        for source, run in zip(PILES, self.up):
            if run and run[-1] in safe:
                moves.append(source + "f")
        # Taking a card from a draw-three waste changes which others come up.
        if self.waste and self.waste[-1] in safe and self.draw == 1:
            moves.append("wf")
        return [] if moves and self.shows_blank else moves

    def why_left(self) -> str:
        if self.draw > 1 and safe_cards(self.foundations).intersection(self.waste[-1:]):
            return f"The {spoken(self.waste[-1])} stays: taking it can change which cards come up."
        return ""

    def finish(self) -> list[str]:
        if any(self.down) or (self.undealt and not (self.redeals and self.draw == 1)):
            return []
        moves: list[str] = []
        tried = set()
        while not self.won:
            ready = [source for source in PILES + "w" if self.moving(source + "f")]
            move = min(ready, key=lambda source: self.offered(source)[-1]) + "f" if ready else "d"
            if self in tried or self.refusal(move):
                return []
            tried.add(self)
            moves.append(move)
            self = self.after(move)
        return moves

    def lines(self) -> list[str]:
        tops = [cards.names(self.offered(source)) or "--" for source in FOUNDATIONS]
        waste = cards.names(self.waste[-self.draw :]) or "--"
        return [
            f"Stock: {len(self.stock)}  Waste: {waste}  Foundations: {' '.join(tops)}",
            *(
                f"{label}: {'## ' * len(down)}{cards.names(up)}".rstrip()
                for label, down, up in zip(PILES, self.down, self.up)
            ),
        ]

    def report_lines(self) -> list[str]:
        def cell(card: Card, face: str) -> str:
            return f"{rank(card) + 1}{'HCDS'.index(cards.SUITS[suit(card)]) + 1}{face}"

        columns = [
            [cell(card, "d") for card in down] + [cell(card, "u") for card in up]
            for down, up in zip(self.down, self.up)
        ]
        rows = zip_longest(*columns, fillvalue="")
        # Each column is eight wide, but the first has no need of its four leading spaces.
        return ["".join(cell.rjust(8) for cell in row)[4:].rstrip() for row in rows]


ONE_PASS = Game(
    name="klondike",
    title="Klondike",
    letter="k",
    family="klondike",
    start=Klondike.start,
    scores=lambda size: range(53),
    winning_score=52,
    unit="cards",
    rules="Build the four foundations by suit, from ace to king. Piles build down in "
    "alternating colours, and a face-up run, or any tail of it, moves as one. Only a king "
    "fills an empty pile. A foundation's top card may come back down. "
    "Your score is the number of cards on the foundations.",
    notation="d       turn the stock\n"
    "w3  wf  waste to pile 3, or to its foundation\n"
    "35  3f  pile 3 to pile 5, or to its foundation\n"
    "fh3     hearts foundation to pile 3 (f3 if only one fits)",
    prompt="Enter a move (d, w3, wf, 35, 3f), ? for help, or Q for quit",
    variant=(1, False),
    own_rule="The stock is turned one card at a time, once only.",
    commands="safe seen down",
    summary="Build each suit up, ace to king",
    odds="Only 3 in 10 of all deals can be won",
    has_levels=True,
)
REDEAL = ONE_PASS._replace(
    name="klondike-redeal",
    title="Klondike, redeals",
    letter="r",
    start=partial(Klondike.start, redeals=True),
    variant=(1, True),
    own_rule="The stock is turned one card at a time, as often as you like.",
    summary="Klondike, with any number of passes",
    odds="9 in 10 of all deals can be won",
)
DRAW_THREE = ONE_PASS._replace(
    name="klondike-draw3",
    title="Klondike, draw 3",
    letter="t",
    start=partial(Klondike.start, draw=3, redeals=True),
    variant=(3, True),
    own_rule="The stock is turned three cards at a time, as often as you like.",
    summary="Klondike, turning three at a time",
    odds="8 in 10 of all deals can be won",
)
