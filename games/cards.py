"""Cards, their names, and numbered deals.

A card is the integer 4 * rank + suit, so the standard pack is AC AD AH AS 2C ... KS.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

Card = int
Cards = tuple[Card, ...]
Namer = Callable[[Card], str]  # `name`, `label`, `spoken` or `in_words`.

RANKS = "A23456789TJQK"
SUITS = "CDHS"
PIPS = "♣♦♥♠"
_SUITS_TO_PIPS = str.maketrans(SUITS, PIPS)
NUMBER_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_WORDS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
ACE, KING = 0, 12

PACK: Cards = tuple(range(52))
HIDDEN: Card = 52  # Stands in for any card that the player has not seen.
NAMES = [rank + suit for rank in RANKS for suit in SUITS] + ["??"]  # By card.
LAST_DEAL = 2**31 - 1


def rank(card: Card) -> int:
    return card // 4


def suit(card: Card) -> int:
    return card % 4


def is_red(card: Card) -> bool:
    return SUITS[suit(card)] in "DH"


def name(card: Card) -> str:
    return NAMES[card]


def label(card: Card) -> str:
    return name(card).replace("T", "10").translate(_SUITS_TO_PIPS)


def names(cards: Iterable[Card]) -> str:
    return " ".join(map(name, cards))


def from_names(text: str) -> Cards:
    """Return the cards in a text that `names` wrote. Raises ValueError for any other text."""
    return tuple(NAMES.index(word, 0, HIDDEN) for word in text.split())


def spoken(card: Card) -> str:
    if card == HIDDEN:
        return "unseen card"
    return f"{RANK_WORDS[rank(card)]} of {SUIT_WORDS[suit(card)]}"


def in_words(card: Card) -> str:
    """Name a card as `spoken` does, but with no digits, which would sound like pile numbers."""
    first, _, rest = spoken(card).partition(" ")
    return f"{NUMBER_WORDS[rank(card)] if first.isdecimal() else first} {rest}"


def bits(cards: int) -> Iterator[int]:
    """Yield each set bit of an integer, lowest first. The searches hold sets of cards this way."""
    while cards:
        bit = cards & -cards
        yield bit
        cards ^= bit


def blank(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)


def shuffled(deal: int, pack: Sequence[Card] = PACK) -> list[Card]:
    """Return the dealing order of a deal in Microsoft FreeCell's numbering; 0 is unshuffled."""
    cards = list(pack)
    if deal == 0:
        return cards
    seed = deal
    for last in range(len(cards) - 1, 0, -1):
        seed = (214013 * seed + 2531011) & LAST_DEAL
        chosen = (seed >> 16) % (last + 1)
        cards[chosen], cards[last] = cards[last], cards[chosen]
    cards.reverse()
    return cards
