"""Reading a layout, which is a position written as text.

This module tells which form a layout is in, and itself reads the two that are bare lists of cards.
"""

import re
from collections.abc import Callable

from games.base import Game, Position
from games.card_files import card_text, labelled_lines, packs, solvitaire
from games.card_files.boards import BUILDERS, Board
from games.card_files.card_text import CARD, PILE_SIZES, ROW_SIZES, BadCards, Word
from games.cards import PACK, Card, rank, suit

# Line mode and the review print "Stock: 21  Waste: 4D" and "3: ## ## 5C". That cannot be read as a
# layout, as it leaves out the rest of the waste.
_COUNTED_STOCK = r"(?ai:stock ?: ?\d+( cards?)? ?($|#|[a-z]+ ?:))"
_BACKS = rf"([^#]*[:.)] ?)?##( ##| {CARD})+"
# The pile that each card goes to when a pack is dealt by hand, row by row.
_PILE_OF_EACH_CARD = [pile for row in range(7) for pile in range(row, 7)]
_DIGITS_READING = (
    "the digits were read as Klondike-Solver's, with 3 for hearts and 4 for spades. "
    "If they were made for KSolve, swap those two suits."
)

Tell = Callable[[str], None]  # Tells the user how an ambiguous file was read.


def read(path: str, game: Game, tell: Tell | None = None) -> Position:
    return card_text.read_file("layout", path, lambda text: parse(text, game, tell))


def parse(text: str, game: Game, tell: Tell | None = None) -> Position:
    if game.family not in BUILDERS:
        raise BadCards(f"{game.title} has no layouts")
    _check_unseen_cards(text)
    text = card_text.plain(text)
    spaced = card_text.spaced(text)
    if re.search(start := r"(?m)^[^\S\n]*\{", text):
        board = solvitaire.read(card_text.without_title(text, start))
    elif labelled_lines.has_labels(spaced):
        board = labelled_lines.read(spaced)
    elif re.search(start := r"(?m)^.*\d{20}", spaced):
        board = _from_list(_from_digits(card_text.without_title(spaced, start)))
        if tell:
            tell(_DIGITS_READING)
    elif game.family == "klondike":
        board = _from_list(card_text.card_list(text))
    else:  # The other games deal in the order that people do, so a list is just a pack.
        return game.start(packs.parse(text, game))
    return BUILDERS[game.family](board, game)


def _check_unseen_cards(text: str) -> None:
    """Refuse other ways to write ??, before a ## can be taken for the start of a comment."""
    if re.search(r'\[\s*"##"', text):
        raise BadCards(
            "it hides its face-down cards as ##, as Solvitaire's --deal-only does; "
            "name them, or write ?? for each"
        )
    for number, line in enumerate(text.splitlines(), 1):
        line = card_text.spaced(line).strip("\ufeff >")
        if re.fullmatch(_BACKS, line):
            raise BadCards(f"line {number}: ## starts a comment; write ?? for each face-down card")
        if re.match(_COUNTED_STOCK, line):
            raise BadCards(
                f"line {number}: the stock is only counted; write ?? for each of its cards and "
                "for each ##, name every other card, and give each label a line of its own"
            )


def _from_list(listed: list[Word]) -> Board:
    """Deal a list of cards row by row, as by hand, unless seven of its lines are the piles."""
    card_text.check_whole_pack(listed)
    board = Board()
    board.piles = card_text.board_lines(listed, PILE_SIZES)
    dealt = sum(board.piles or card_text.board_lines(listed, ROW_SIZES), []) or listed[:28]
    if not board.piles:
        board.piles = [
            [word for word, to in zip(dealt, _PILE_OF_EACH_CARD) if to == n] for n in range(7)
        ]
    first = listed.index(dealt[0])
    board.places["stock"] = listed[:first] + listed[first + 28 :]
    return board


def digits_of(card: Card) -> str:
    """Write a card in Klondike-Solver's digits."""
    return f"{rank(card) + 1:02}{suit(card) + 1}"


def _from_digits(text: str) -> list[Word]:
    digits, codes = "".join(text.split()), list(map(digits_of, PACK))
    if len(digits) != 156:
        raise BadCards(f"it has {len(digits)} digits, and a file holds one deal of 156")
    listed = []
    for number, code in enumerate(re.findall("...", digits), 1):
        if code not in codes:
            raise BadCards(f"card {number}, {code!r}, is not 01 to 13 and then 1 to 4")
        listed.append(Word(f"card {number}", codes.index(code)))
    return listed
