"""Cards as people write them, in pack files and layouts alike."""

import re
import sys
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from games import cards
from games.cards import HIDDEN, NUMBER_WORDS, PACK, PIPS, RANK_WORDS, RANKS, SUIT_WORDS, SUITS, Card

MOST_BYTES = 64 * 1024

_RANKS = {
    spelling: rank
    for spellings in (RANKS.lower(), RANK_WORDS, NUMBER_WORDS, map(str, range(1, 14)))
    for rank, spelling in enumerate(spellings)
}
_SUITS = {
    spelling: suit
    for spellings in (SUITS.lower(), SUIT_WORDS, [w[:-1] for w in SUIT_WORDS], PIPS, "♧♢♡♤")
    for suit, spelling in enumerate(spellings)
}
_WHOLE_CARDS = {r + s: 4 * rank + suit for r, rank in _RANKS.items() for s, suit in _SUITS.items()}
_WHOLE_CARDS["??"] = HIDDEN
_WORD = re.compile("[<>]|[^<>\\s,;\"'“”‘’\ufe0e\ufe0f]+")


class BadCards(ValueError):
    """The message names the cause."""


class Word(NamedTuple):
    line: int
    text: str
    card: Card | None = None
    face_down: bool = False

    def fault(self, text: str) -> BadCards:
        return BadCards(f"line {self.line}: {text}")

    def not_a_card(self) -> BadCards:
        shown, spelling = repr(self.text[:20]), self.text.lower()
        if spelling.endswith(":"):
            labels = "Stock, Waste, Foundations, Discards and pile numbers"
            return self.fault(f"{shown} is not a card; --layout takes the labels {labels}")
        if spelling.strip("?x*") == "" or spelling.startswith(("[", "(")):
            return self.fault(f"{shown} is not a card; ?? is an unknown one, and <8C> is face down")
        if spelling in _RANKS:
            return self.fault(f"the rank {shown} has no suit after it; the suits are C, D, H and S")
        if spelling in _SUITS:
            return self.fault(f"the suit {shown} has no rank before it")
        if spelling[:-1] in _RANKS:
            return self.fault(f"{shown} has no such suit; the suits are C, D, H and S")
        return self.fault(f"{shown} is not a card; write a rank and then a suit, like AH or 10C")


def read_file(path: str) -> str:
    """The text of a file, or of standard input for "-"."""
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise BadCards("it is larger than 64 KB, the most that a file of cards may be")
        return content.decode("utf-8-sig")
    except IsADirectoryError:
        raise BadCards("it is a folder; name a file of cards") from None
    except OSError as error:
        raise BadCards(f"{error.strerror}; name a readable file of cards") from None
    except UnicodeDecodeError:
        raise BadCards("it is not UTF-8 text (UTF-16, perhaps); save it as UTF-8") from None


def uncommented(text: str) -> list[tuple[int, str]]:
    lines = text.replace("\ufeff", "").replace("```", "#").splitlines()  # A forum's code fence.
    return [(number, line.partition("#")[0]) for number, line in enumerate(lines, 1)]


def words(lines: list[tuple[int, str]]) -> Iterator[Word]:
    """Each card, however many words it takes, and each word that is no part of one."""
    found = [(number, text) for number, line in lines for text in _WORD.findall(line)]
    spellings = [text.lower() for _, text in found] + ["", ""]
    index, face_down_on = 0, 0
    while index < len(found):
        (number, text), spelling = found[index], spellings[index]
        card = _WHOLE_CARDS.get(spelling)
        suit_at = index + (2 if spellings[index + 1] == "of" else 1)
        if spelling in _RANKS and spellings[suit_at] in _SUITS:
            card, index = 4 * _RANKS[spelling] + _SUITS[spellings[suit_at]], suit_at
        if text in "<>":
            face_down_on = number if text == "<" else 0
        else:
            yield Word(number, text, card, face_down_on == number)
        index += 1


def card_list(text: str) -> list[Word]:
    """The cards of a file that holds nothing else but a title, comments and their count."""
    found = list(words(uncommented(text)))
    listed = [word for word in found if word.card is not None]
    if not listed:
        cause = "it holds no card" if found else "it is empty"
        raise BadCards(f"{cause}; write cards like AH 10C or Ace of Hearts")
    first, count = found.index(listed[0]), None
    on_line = _by_line(found)
    for index, word in enumerate(found):
        if word.card is not None:
            continue
        line = on_line[word.line]
        on_first_line = word.line == listed[0].line
        if (
            index < first
            and not count
            and word.text.isdecimal()
            and (on_first_line or not line[1:])
        ):
            count = word
        elif index > first or on_first_line:
            raise word.not_a_card()
        elif _is_mistyped_card([each.text.lower() for each in line[:4]]):
            raise word._replace(text=" ".join(each.text for each in line)).not_a_card()
    if count and count.text.lstrip("0") != str(len(listed)):
        raise count.fault(
            f"the count says {count.text[:20]}, but the file holds {len(listed)} cards"
        )
    return listed


def _is_mistyped_card(line: list[str]) -> bool:
    """Whether a line above the cards is too like one to be taken for a title."""
    if len(line) == 1:
        text = line[0]
        return len(text) <= 3 and (text[0] in _RANKS or text[0] == "0" or text[-1] in _SUITS)
    is_card_shaped = len(line) == 2 or (len(line) == 3 and line[1] == "of")
    return is_card_shaped and (line[-1] in _SUITS or (line[0] in _RANKS and line[0] != "a"))


def _by_line(found: list[Word]) -> dict[int, list[Word]]:
    return {line: list(same) for line, same in groupby(found, key=lambda word: word.line)}


def board_lines(listed: list[Word], sizes: range) -> list[list[Word]]:
    """The seven lines of a list that hold so many cards in turn, if it has them."""
    rows = list(_by_line(listed).values())
    runs = (rows[first : first + 7] for first in range(len(rows)))
    return next((run for run in runs if list(map(len, run)) == list(sizes)), [])


def check_whole_pack(listed: list[Word]) -> None:
    """Each of the 52 is there once, by name or as ??."""
    lines: dict[Card | None, int] = {}
    named = [word for word in sorted(listed, key=lambda word: word.line) if word.card != HIDDEN]
    all_named = len(named) == len(listed)
    absent = sorted(set(PACK).difference(word.card for word in named))
    missing = f"missing: {cards.names(absent[:8])}{' ...' if absent[8:] else ''}"
    for word in named:
        if word.card in lines:
            twice = f"{cards.name(word.card or 0)} is repeated, here and on line {lines[word.card]}"
            raise word.fault(f"{twice}; {missing}" if absent and all_named else twice)
        lines[word.card] = word.line
    if len(listed) != len(PACK):
        cause = missing if all_named else "write one ?? for each card that is not known"
        raise BadCards(f"it holds {len(listed)} cards, not 52; {cause}")


def cards_of(listed: list[Word]) -> cards.Cards:
    return tuple(word.card for word in listed if word.card is not None)
