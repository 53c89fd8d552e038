"""Pack files, as people write them."""

import re
from collections.abc import Iterator

from games import cards
from games.base import Game
from games.cards import PACK, RANK_WORDS, RANKS, SUIT_WORDS, SUITS, Card, Cards

MOST_BYTES = 64 * 1024
FEWEST_CARDS, MOST_CARDS = 2, 208

_NUMBERS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANKS = {
    spelling: rank
    for spellings in (RANKS.lower(), RANK_WORDS, _NUMBERS, map(str, range(1, 14)))
    for rank, spelling in enumerate(spellings)
}
_SUITS = {
    spelling: suit
    for spellings in (SUITS.lower(), SUIT_WORDS, [w[:-1] for w in SUIT_WORDS], "♣♦♥♠", "♧♢♡♤")
    for suit, spelling in enumerate(spellings)
}
_WHOLE_CARDS = {r + s: 4 * rank + suit for r, rank in _RANKS.items() for s, suit in _SUITS.items()}
_WORD = re.compile("[^\\s,;\"'“”‘’\ufe0e\ufe0f]+")

Word = tuple[int, str]  # A line number, and the text as it was written.


class PackError(ValueError):
    """The message names the cause."""


def read(path: str, game: Game) -> Cards:
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise PackError("it is larger than 64 KB, the most that a pack file may be")
        pack = parse(data.decode("utf-8-sig"))
        check(pack, game)
        return pack
    except IsADirectoryError:
        cause = "it is a folder; name a file of cards"
    except OSError as error:
        cause = f"{error.strerror}; name a readable file of cards"
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text (UTF-16, perhaps); save it as UTF-8"
    except PackError as error:
        cause = str(error)
    raise PackError(f"pack file {path!r}: {cause}")


def parse(text: str) -> Cards:
    lines = [_WORD.findall(line.partition("#")[0]) for line in text.splitlines()]
    words = [(number, word) for number, line in enumerate(lines, 1) for word in line]
    items = list(_cards_and_strays(words))
    first = next((index for index, (_, card) in enumerate(items) if card is not None), None)
    if first is None and words:
        number = words[-1][0]
        raise PackError(f"it holds no card; line {number}: {_fault(lines[number - 1][0])}")
    if first is None:
        raise PackError("it is empty of cards; write them like AH 10C or Ace of Hearts")
    first_line = items[first][0][0]
    count = None
    for index, ((number, word), card) in enumerate(items):
        if card is not None:
            continue
        alone = len(lines[number - 1]) == 1
        if index < first and count is None and (alone or number == first_line) and word.isdecimal():
            count = (number, word)
        elif number >= first_line or (index == first - 1 and alone and word.lower() in _SUITS):
            raise PackError(f"line {number}: {_fault(word)}")
    pack = tuple(card for _, card in items if card is not None)
    if count and count[1].lstrip("0") != str(len(pack)):
        raise PackError(
            f"line {count[0]}: the count says {count[1][:20]}, but the file holds {len(pack)} cards"
        )
    return pack


def _cards_and_strays(words: list[Word]) -> Iterator[tuple[Word, Card | None]]:
    spellings = [text.lower() for _, text in words] + ["", ""]
    index = 0
    while index < len(words):
        word, spelling = words[index], spellings[index]
        suit_at = index + (2 if spellings[index + 1] == "of" else 1)
        if spelling in _RANKS and spellings[suit_at] in _SUITS:
            yield word, 4 * _RANKS[spelling] + _SUITS[spellings[suit_at]]
            index = suit_at
        else:
            yield word, _WHOLE_CARDS.get(spelling)
        index += 1


def _fault(word: str) -> str:
    shown, spelling = repr(word[:20]), word.lower()
    if spelling in _RANKS:
        return f"the rank {shown} has no suit after it; the suits are C, D, H and S"
    if spelling in _SUITS:
        return f"the suit {shown} has no rank before it"
    if spelling[:-1] in _RANKS:
        return f"{shown} has no such suit; the suits are C, D, H and S"
    return f"{shown} is not a card; write a rank and then a suit, like AH or 10C"


def check(pack: Cards, game: Game) -> None:
    if game.any_pack:
        if not FEWEST_CARDS <= len(pack) <= MOST_CARDS:
            raise PackError(
                f"{game.title} takes {FEWEST_CARDS} to {MOST_CARDS} cards, not {len(pack)}"
            )
        return
    faults = [
        f"{label}: {cards.names(wrong[:8])}{' ...' if wrong[8:] else ''}"
        for label, wrong in (
            ("twice or more", [card for card in PACK if pack.count(card) > 1]),
            ("missing", [card for card in PACK if card not in pack]),
        )
        if wrong
    ]
    if faults:
        raise PackError(
            f"{game.title} needs each of the 52 cards once, and it holds {len(pack)} "
            f"({'; '.join(faults)})"
        )
