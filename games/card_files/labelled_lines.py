"""Reading a layout that has a line for each place: ours, PySolFC's and Klondike-Solver's.

Stock: 4H AC        Talon: 4H AC        Talon: 7S ==> 4H AC <==
1: QH               QH                  : QH
2: <7H> TS          <7H> TS             : <7H> TS
"""

import re

from games.card_files import card_text
from games.card_files.boards import FORMS, PLACE, Board, Pile
from games.card_files.card_text import CARD, PILE_SIZES, BadCards

# These patterns are for text that has been through `card_text.spaced`.
_FACT = "(?aim:^ ?(redealt|cards) ?: ?(.*?) ?$)"  # Cards: 28
_NUMBERED = r"^ ?(?ai:pile ?|column ?)?(?P<number>\d{1,3})(?: ?:|[.)](?!\S))"  # 3: or Pile 3.
_NAMED = rf"^ ?(?P<place>{PLACE}) ?:"  # Stock:
_COLON_ALONE = r"^ ?:(?!\S)"
_LABEL = f"{_NUMBERED}|{_NAMED}|{_COLON_ALONE}"

# What stands for no cards: a dash, an empty foundation like H-0, and the <== that ends a stock.
_NO_CARDS = r"(?<![^\s:>])(--?|(?ai:[CDHS]-0)|<==)(?![^\s<])"

# A line is plainly cards if it starts with two or holds just one, even after an unknown label.
_LINE_OF_CARDS = rf"^(.*:)?[ <>]*{CARD}[ <>]*({CARD}|$)"
_END_OF_TITLE = rf"(?m){_LABEL}|{_LINE_OF_CARDS}|\Z"


def has_labels(text: str) -> bool:
    return bool(re.search(f"(?m){_LABEL}|{_FACT}", text))


def read(text: str) -> Board:
    board = Board()
    board.facts = dict(re.findall(_FACT, text.lower()))
    board.numbered = bool(re.search(_NUMBERED, text, re.MULTILINE))
    text = card_text.without_title(re.sub(f"{_FACT}|{_NO_CARDS}", "", text), _END_OF_TITLE)
    pile: Pile | None = None
    for line_number, line in enumerate(text.split("\n"), 1):
        label, cards = re.match(_LABEL, line), re.sub(_LABEL, "", line)
        if label and label["place"]:
            pile = _begin_place(board, label["place"], line_number)
            cards = _without_solvers_marks(board, pile, cards, line_number)
        elif label:
            pile = _begin_pile(board, label["number"], line_number)
        elif cards.strip(" <>") and not board.numbered:
            pile = _begin_pile(board, None, line_number)
        # Any other line is the rest of one that was wrapped.
        found = card_text.words(cards, line_number)
        if pile is not None:
            pile += found
        elif found:
            raise found[0].fault(
                "is in no pile; label its line, or remove it if it is a second deal"
            )
    _rejoin_wrapped_stock(board)
    return board


def _begin_place(board: Board, label: str, line_number: int) -> Pile:
    if board.place(label):
        raise BadCards(f"line {line_number}: there is a second {label} line; a file holds one deal")
    return board.place(label)


def _begin_pile(board: Board, number: str | None, line_number: int) -> Pile:
    board.piles.append([])
    if number and int(number) != len(board.piles):
        raise BadCards(
            f"line {line_number}: pile {number} stands where pile {len(board.piles)} should; the "
            f"forms that are read are {', '.join(FORMS)} and a plain list, "
            "and --show writes an example"
        )
    return board.piles[-1]


def _without_solvers_marks(board: Board, place: Pile, cards: str, line_number: int) -> str:
    """Return a line's cards without Klondike-Solver's marks, and put its waste on the board.

    That program writes the waste before ==>, top card first, and H-5 for a foundation's 5H.
    """
    waste, _, cards = cards.rpartition("==>")
    board.places["waste"] += reversed(card_text.words(waste, line_number))
    if place is board.places["foundations"]:
        return re.sub(r"(\w)-(\w+)", r"\2\1", cards)
    return cards


def _rejoin_wrapped_stock(board: Board) -> None:
    """Give the stock back its wrapped lines, which were read as piles if piles have no labels."""
    if not board.numbered and list(map(len, board.piles[-7:])) == PILE_SIZES:
        board.places["stock"] += sum(board.piles[:-7], [])
        del board.piles[:-7]
