"""Where each card lies in Klondike: what the rules and the sets of cards both read."""

from collections import namedtuple

from games.cards import Cards

_Fields = namedtuple(
    "_Fields",
    "down up stock waste foundations draw redeals stock_seen",
    defaults=[(), (0, 0, 0, 0), 1, False, False],
)


class KlondikeFields(_Fields):
    __slots__ = ()
    down: tuple[Cards, ...]  # Each pile's face-down cards, bottom first.
    up: tuple[Cards, ...]  # Each pile's face-up run, bottom first.
    stock: Cards  # The next card first.
    waste: Cards  # The top card last.
    foundations: tuple[int, ...]  # Heights, by suit.
    draw: int
    redeals: bool
    stock_seen: bool  # The waste has been turned over.
