"""Reading pack files, which list cards in the order in which the game deals them."""

from games.base import Game
from games.card_files import card_text
from games.card_files.card_text import PILE_SIZES, ROW_SIZES, BadCards, board_lines
from games.cards import HIDDEN, Cards

FEWEST_CARDS, MOST_CARDS = 2, 208


def read(path: str, game: Game) -> Cards:
    return card_text.read_file("pack file", path, lambda text: parse(text, game))


def parse(text: str, game: Game) -> Cards:
    listed = card_text.card_list(text)
    for word in listed:
        if word.card == HIDDEN or word.face_down:
            raise word.fault(
                "is face down, and a pack has no ?? or <>; for a position, give --layout its piles"
            )
    if game.any_pack:
        check_size(len(listed), game)
    elif board_lines(listed, PILE_SIZES) or board_lines(listed, ROW_SIZES):
        raise BadCards(
            "it is shaped like a board, which is not a pack's order; use klondike --layout"
        )
    else:
        card_text.check_whole_pack(listed)
    return card_text.cards_of(listed)


def check_size(size: int, game: Game) -> None:
    if not FEWEST_CARDS <= size <= MOST_CARDS:
        raise BadCards(f"{game.title} takes {FEWEST_CARDS} to {MOST_CARDS} cards, not {size}")
