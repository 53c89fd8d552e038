"""Reading a layout in Solvitaire's JSON."""

import json
import re

from games.card_files import card_text
from games.card_files.boards import PLACE, Board
from games.card_files.card_text import BadCards, Word


def read(text: str) -> Board:
    board = Board()
    try:
        # Objects are read as pairs, so that a repeated key hides nothing. Integers are read as
        # floats, because Python refuses to convert one with thousands of digits.
        for key, value in json.loads(text, object_pairs_hook=tuple, parse_int=float):
            if key.lower() == "tableau piles" and isinstance(value, list):
                board.piles += [_cards(pile, f"pile {n}") for n, pile in enumerate(value, 1)]
            elif key.lower() == "accordion" and value:
                row = _cards(value, "the accordion")
                board.piles += [[word._replace(face_down=False)] for word in row]
                board.numbered, board.facts["cards"] = True, str(len(board.piles))
            elif re.fullmatch(PLACE, key):
                board.place(key).extend(_cards(value, f"the {key}"))
    except json.JSONDecodeError as error:
        cause = "is cut off or mistyped"
        if error.msg == "Extra data":
            cause = "has more after its end; a file holds one deal"
        raise BadCards(f"line {error.lineno}: the JSON {cause}") from None
    except RecursionError:
        raise BadCards("the JSON is nested too deeply") from None
    if not board.piles:
        raise BadCards('the JSON has no list of "tableau piles", and no "accordion"')
    board.places["stock"].reverse()
    if all(word.face_down for pile in board.piles for word in pile):  # All is in lower case.
        board.piles = [[word._replace(face_down=False) for word in pile] for pile in board.piles]
    return board


def _cards(value: object, place: str) -> list[Word]:
    if isinstance(value, list):
        return [word for item in value for word in _cards(item, place)]
    if not isinstance(value, str):
        raise BadCards(f'{place} must hold lists of cards in quotes, like ["AH", "10c"]')
    if re.search(r"[cdhs]\s*$", value):  # A suit in lower case is face down.
        value = f"<{value}>"
    return card_text.words(card_text.spaced(value), 0, place)
