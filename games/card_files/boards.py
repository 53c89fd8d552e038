"""Turning the piles that a layout lists into a position that play could have reached.

The reader of each form fills in a `Board`. The builder for the game's family then checks it against
the rules, and raises BadCards if it is impossible.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise, takewhile

from games import cards
from games.accordion import Accordion
from games.aces_high import BEATEN_BY, AcesHigh
from games.base import Game, Position
from games.card_files import packs
from games.card_files.card_text import PILE_SIZES, BadCards, Word, cards_of, check_whole_pack
from games.cards import HIDDEN, PACK, rank, suit
from games.klondike import TAKES, Klondike
from games.numbers import counted

Pile = list[Word]

FORMS = "text", "pysol", "solvitaire", "digits"
PLACE = "(?ai:stock|talon|waste|foundations?|discards)"  # Matches the label of a place.
_SYNONYMS = {"talon": "stock", "foundation": "foundations"}


class Board:
    """The piles and places that a layout lists, before they are checked against any game."""

    def __init__(self) -> None:
        self.piles: list[Pile] = []
        self.numbered = False  # Whether the layout gives its piles numbers.
        self.places: dict[str, Pile] = defaultdict(list)  # "stock", "waste" and so on.
        self.facts: dict[str, str] = {}  # "redealt" and "cards".

    def place(self, label: str) -> Pile:
        return self.places[_SYNONYMS.get(label.lower(), label.lower())]

    def take(self, game: Game, piles: int | None, *labels: str) -> list[Pile]:
        """Return the places with these labels.

        Raises BadCards if any other place holds a card, or if the number of piles is wrong.
        """
        advice = "a file holds one deal, and if it is for another game, name that game first"
        if piles and len(self.piles) != piles:
            raise BadCards(f"{game.title} has {piles} piles, not {len(self.piles)}; {advice}")
        for label, pile in self.places.items():
            if label not in labels and pile:
                raise pile[0].fault(f"is in the {label}, and {game.title} has none; {advice}")
        return [self.places[label] for label in labels]


def _shows_its_back(word: Word) -> bool:
    return word.face_down or word.card == HIDDEN


def _check_face_up(pile: Pile, where: str) -> None:
    for word in pile:
        if _shows_its_back(word):
            raise word.fault(f"is face down {where}, where a card must be face up and named")


def _klondike(board: Board, game: Game) -> Position:
    stock, waste, tops = board.take(game, 7, "stock", "waste", "foundations")
    draw, redeals = game.variant[0], bool(game.variant[1])
    # Solvitaire's lower case means nothing in these two places, so only ?? is refused.
    unnamed = [word for word in waste + tops if word.card == HIDDEN]
    _check_face_up(unnamed, "in the waste or on the foundations")
    heights = [0] * 4
    for card in (named := sorted(cards_of(tops))):
        heights[suit(card)] = rank(card) + 1
    beneath = [
        Word("the foundations", card)
        for card in PACK
        if rank(card) < heights[suit(card)] and card not in named
    ]
    check_whole_pack(sum([tops, stock, waste, *board.piles], beneath))
    if len(stock + waste) > 24:
        raise BadCards("the stock and the waste hold 24 cards at most")
    down, up = zip(*_split_piles(board.piles))
    can_be_seen = redeals and HIDDEN not in cards_of(stock)
    # Whoever names the stock but not the face-down cards has been through it.
    assumed = "yes" if can_be_seen and stock and HIDDEN in sum(down, ()) else "no"
    if (redealt := board.facts.get("redealt", assumed)) not in ("yes", "no"):
        raise BadCards("Redealt is yes or no")
    if (seen := redealt == "yes") and not can_be_seen:
        raise BadCards("Redealt: yes needs a game that has redeals, and a stock with no ??")
    return Klondike(down, up, cards_of(stock), cards_of(waste), tuple(heights), draw, redeals, seen)


def _split_piles(piles: list[Pile]) -> list[tuple[cards.Cards, cards.Cards]]:
    """Return each pile's face-down cards and its run. An opening layout need not mark them."""
    marked = any(word.face_down for pile in piles for word in pile)
    is_opening = not marked and list(map(len, piles)) == PILE_SIZES
    halves = []
    for number, pile in enumerate(piles, 1):
        _check_face_up(pile[-1:], f"on top of pile {number}")
        down = pile[:-1] if is_opening else list(takewhile(_shows_its_back, pile))
        run = pile[len(down) :]
        _check_face_up(run, "above a face-up card")
        for below, above in pairwise(run):
            if above.card not in TAKES[below.card]:
                raise above.fault(
                    f"cannot lie on {cards.name(below.card)} face up; mark face-down cards"
                )
        if len(down) >= number:
            raise BadCards(f"pile {number} is dealt only {counted(number - 1, 'card')} face down")
        halves.append((cards_of(down), cards_of(run)))
    return halves


def _aces_high(board: Board, game: Game) -> Position:
    stock, discards = board.take(game, 4, "stock", "discards")
    dealt = sum(board.piles, discards)
    _check_face_up(dealt, "outside the stock")
    check_whole_pack(stock + dealt)
    if len(stock) % 4 or not dealt:
        raise BadCards(
            f"the stock holds {counted(len(stock), 'card')}, but is drawn four at a time"
        )
    for word in discards:
        if not BEATEN_BY[word.card]:
            raise word.fault("is never discarded: aces are high")
    if max(map(len, board.piles)) > (draws := len(dealt) // 4):
        raise BadCards(
            f"no pile can hold more than {counted(draws, 'card')} with so many in the stock"
        )
    return AcesHigh(tuple(map(cards_of, board.piles)), cards_of(stock), cards_of(discards))


def _accordion(board: Board, game: Game) -> Position:
    (stock,) = board.take(game, None, "stock")
    if board.piles and not board.numbered:
        raise BadCards(f"{game.title} takes the text form, with a numbered line for each pile")
    for number, pile in enumerate(board.piles, 1):
        if not pile:
            raise BadCards(f"pile {number} is empty, and in {game.title} the gap would close")
        _check_face_up([word for word in pile if word.face_down] + pile[-1:], f"in pile {number}")
    listed = sum(board.piles, stock)
    packs.check_size(size := len(listed), game)
    if (count := board.facts.get("cards")) is None:
        try:
            check_whole_pack(listed)
        except BadCards as error:
            raise BadCards(f"{error}; for another pack, add a line Cards: {size}") from None
    elif count != str(size):
        raise BadCards(f"the Cards line says {count[:20]!r}, but it holds {counted(size, 'card')}")
    return Accordion(tuple(map(cards_of, board.piles)), cards_of(stock))


BUILDERS: dict[str, Callable[[Board, Game], Position]] = {
    "klondike": _klondike,
    "accordion": _accordion,
    "aces_high": _aces_high,
}
