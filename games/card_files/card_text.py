"""Reading cards as people write them, in pack files and layouts alike."""

import json
import re
import sys
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple, TypeVar

from games import cards
from games.cards import HIDDEN, NUMBER_WORDS, PACK, PIPS, RANK_WORDS, RANKS, SUIT_WORDS, SUITS, Card
from games.numbers import counted

Parsed = TypeVar("Parsed")

MOST_BYTES = 64 * 1024
PILE_SIZES = list(range(1, 8))  # The sizes of the piles in a new Klondike deal.
ROW_SIZES = PILE_SIZES[::-1]

_OTHER_PIPS = "♧♢♡♤", "♣◆❤♠"  # Outlines, and the shapes that phones offer.
_RANKS = {
    spelling: rank
    for spellings in (RANKS.lower(), RANK_WORDS, NUMBER_WORDS, map(str, range(1, 14)))
    for rank, spelling in enumerate(spellings)
}
_SUITS = {
    spelling: suit
    for spellings in (SUITS.lower(), SUIT_WORDS, [w[:-1] for w in SUIT_WORDS], PIPS, *_OTHER_PIPS)
    for suit, spelling in enumerate(spellings)
}

# These patterns are for text that has been through `spaced`. (?ai: ...) ignores the case of ASCII
# letters alone, as otherwise the long s, ſ, would match an S.
_RANK = f"(?ai:{'|'.join(_RANKS)})"
_SUIT = f"(?ai:{'|'.join(_SUITS)})"
CARD = rf"(?<![^\s<>])(?:({_RANK})(?:\s+(?ai:of\s+)?)?({_SUIT})|\?\?)(?![^\s<>])"
_MISTYPED_CARD = rf"""(?xi)
      [\dATJQK] \S{{0,2}}                   # AX
    | \S{{0,2}} [CDHS♣♦♥♠♧♢♡♤◆❤]             # 1OH
    | \S+ \s (of\s)? {_SUIT}                # Kng of Spades
    | (?!a\s) {_RANK} \s (of\s)? \S+        # Ace of Harts, but not "A pack"
"""
_LIKE_A_DEAL = rf"""(?xm)
      ({CARD} [\W\d]{{0,9}}){{3}}                             # Cards, with or without labels.
    | ^[ ]? {CARD} \s {CARD} [ ]?$                          # The smallest pack.
    | (({_RANK} {_SUIT} | {_SUIT} {_RANK}) \W{{0,9}}){{13}}     # Run together, or suit first.
    | (\d \W{{0,3}}){{40}}                                    # Cards as numbers.
"""
# What to say of a word that is no card: the first of these that it matches.
_FAULTS = {
    ".*:": "{} is not a card; --layout takes the labels Stock, Waste, Foundations, Discards and "
    "pile numbers",
    r"\[\[.*": '{} is not a card; a layout in JSON is an object with "tableau piles"',
    r"[?xX*]+|[\[(].*": "{} is not a card; ?? is an unknown one, and <8C> is face down",
    r"\d{20,}": "{} starts a second deal, and a file holds one",
    _RANK: "the rank {} has no suit after it; the suits are C, D, H and S",
    r"\d+": "{} is a number and not a card; name each card, or in a layout write ?? for each",
    _SUIT: "the suit {} has no rank before it; the rank comes first",
    f"{_RANK}.": "{} has no such suit; the suits are C, D, H and S",
    f"{_SUIT}-?{_RANK}": "{} has its suit first; the rank comes first, as in AH or 10C",
    ".*": "{} is not a card; write a rank and then a suit, like AH or 10C",
}


class BadCards(ValueError):
    """A pack or layout that cannot be used. The message tells the user why."""


class Word(NamedTuple):
    """A card as it stands in a file."""

    where: str  # Like "line 3".
    card: Card
    face_down: bool = False

    def fault(self, text: str) -> BadCards:
        """Return an error that says where this card is and names it, followed by the text."""
        return BadCards(f"{self.where}: {cards.name(self.card)} {text}")


def read_file(kind: str, path: str, parse: Callable[[str], Parsed]) -> Parsed:
    """Parse a file, or standard input for "-". Raises BadCards, which names the file."""
    try:
        return parse(_text_of(path))
    except BadCards as error:
        raise BadCards(f"{kind} {path!r}: {error}") from None


def _text_of(path: str) -> str:
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise BadCards("it is larger than 64 KB, the most that a file of cards may be")
        return content.decode(json.detect_encoding(content))
    except OSError as error:
        raise BadCards(f"{error.strerror}; name a readable file of cards") from None
    except UnicodeDecodeError:
        raise BadCards(
            "it is not plain text in UTF-8 or UTF-16; save it as plain text in UTF-8"
        ) from None


def plain(text: str) -> str:
    """Strip a text of comments, a byte order mark and a forum's code fences, keeping every line."""
    if text.startswith(r"{\rtf"):
        raise BadCards(
            "it is rich text, and must be saved as plain text; in TextEdit, choose "
            "Format > Make Plain Text"
        )
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        # A spreadsheet's error such as #N/A looks like a comment. Stripping it would drop a card,
        # and a game that takes any pack would not notice.
        if error := re.match(r"[^#]*(#(N/A|NAME\?|(REF|VALUE|NUM|NULL|DIV/0)!))", line):
            raise BadCards(f"line {number}: {error[1]} is a spreadsheet's error; mend that cell")
    return re.sub("\ufeff|(#|```).*", "", "\n".join(lines))


def spaced(text: str) -> str:
    """Replace each run of blanks, separators, quotes and emoji selectors with one space."""
    return re.sub(r"""([^\S\n]|[,;"'“”‘’\ufe0e\ufe0f])+""", " ", text)


def words(text: str, line: int, place: str = "") -> list[Word]:
    """Return the cards in a text that has been through `spaced`, and starts on that line.

    If a place is given, errors name it instead of the line.
    """
    listed, face_down = [], False
    for match in re.finditer(rf"{CARD}|([^\s<>]+)|[<>\n]", text):
        rank, suit, stray = match.groups()
        where = place or f"line {line}"
        if stray:
            raise _not_a_card(where, stray)
        if match[0] in "<>\n":
            face_down = match[0] == "<"
        else:
            card = 4 * _RANKS[rank.lower()] + _SUITS[suit.lower()] if rank else HIDDEN
            listed.append(Word(where, card, face_down))
        line += match[0].count("\n")
    return listed


def _not_a_card(where: str, text: str) -> BadCards:
    fault = next(fault for shape, fault in _FAULTS.items() if re.fullmatch(shape, text))
    return BadCards(f"{where}: {fault.format(repr(text[:20]))}")


def check_title(title: str) -> None:
    """Raise BadCards if a title could be a deal, which would otherwise be skipped in silence."""
    if deal := re.search(_LIKE_A_DEAL, spaced(title)):
        line = len(deal.string[: deal.start()].split("\n"))
        raise BadCards(
            f"line {line} could be a second deal, and a file holds one; if it is a title, "
            "start it with #"
        )


def without_title(text: str, start: str) -> str:
    """Empty the lines above the pattern's first match, so that the rest keep their numbers."""
    title = re.split(start, text, maxsplit=1)[0]
    check_title(title)
    return "\n" * title.count("\n") + text.removeprefix(title)


def card_list(text: str) -> list[Word]:
    """Return the cards of a file that holds nothing else but a title, comments and their count."""
    text = spaced(plain(text))
    if not (first := re.search(f"(?:< ?)?{CARD}", text)):
        cause = (
            "it holds no card with its rank first and its suit second"
            if text.strip()
            else "it is empty"
        )
        raise BadCards(f"{cause}; write cards like AH 10C or Ace of Hearts")
    check_title(title := text[: first.start()])
    head, count = title.split("\n"), ""
    for number, line in enumerate(head, 1):
        line = line.strip(" <>")  # Mail quotes its lines with >.
        if line.isdecimal() and not count:
            count = line
        elif (line and number == len(head)) or re.fullmatch(_MISTYPED_CARD, line):
            raise _not_a_card(f"line {number}", line)
    listed = words(text[first.start() :], len(head))
    if count and count.lstrip("0") != str(len(listed)):
        raise BadCards(
            f"the count says {count[:20]}, but the file holds {counted(len(listed), 'card')}"
        )
    return listed


def board_lines(listed: list[Word], sizes: list[int]) -> list[list[Word]]:
    """Return the first seven lines in a row that hold these numbers of cards, or else []."""
    rows = [list(row) for _, row in groupby(listed, key=lambda word: word.where)]
    runs = (rows[first : first + 7] for first in range(len(rows)))
    return next((run for run in runs if list(map(len, run)) == sizes), [])


def check_whole_pack(listed: list[Word]) -> None:
    """Raise BadCards unless each of the 52 cards is listed once, by name or as ??."""
    if HIDDEN in (present := cards_of(listed)):
        advice = "name a card once, and write one ?? for each that is not known"
    elif absent := [card for card in PACK if card not in present]:
        advice = f"missing: {cards.names(absent)}"
    else:
        advice = "a file holds one deal, with each card once"
    seen: dict[Card, str] = {}
    for word in listed:
        if word.card in seen and word.card != HIDDEN:
            raise word.fault(f"is repeated, here and in {seen[word.card]}; {advice}")
        seen[word.card] = word.where
    if len(listed) != len(PACK):
        raise BadCards(f"it holds {counted(len(listed), 'card')}, not 52; {advice}")


def cards_of(listed: list[Word]) -> cards.Cards:
    return tuple(word.card for word in listed)
