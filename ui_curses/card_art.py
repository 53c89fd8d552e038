"""What cards look like: boxed where there is room, and bare where there is not."""

from games.cards import RANKS, Card, Cards, is_red, rank, suit
from ui_curses.screen import Screen

PIPS = "♣♦♥♠"


def short_label(card: Card) -> str:
    return RANKS[rank(card)] + PIPS[suit(card)]


def label(card: Card) -> str:
    return short_label(card).replace("T", "10")


def ink(card: Card, lifted: bool = False) -> str:
    return ("red" if is_red(card) else "black") + " lifted" * lifted


class Boxes:
    """Draws boxed cards of one size. The name is in the top edge, so one row shows a card."""

    def __init__(self, screen: Screen, width: int, height: int) -> None:
        self.screen, self.width, self.height = screen, width, height

    def _frame(self, row: int, column: int, fill: str, style: str, height: int) -> None:
        inside = self.width - 2
        self.screen.put(row, column, f"┌{'─' * inside}┐", style)
        for offset in range(1, height - 1):
            self.screen.put(row + offset, column, f"│{fill * inside}│", style)
        if height > 1:
            self.screen.put(row + height - 1, column, f"└{'─' * inside}┘", style)

    def face(
        self, row: int, column: int, card: Card, lifted: bool = False, height: int = 0
    ) -> None:
        height, name, style = height or self.height, label(card), ink(card, lifted)
        self._frame(row, column, " ", "edge" + " lifted" * lifted, height)
        self.screen.put(row, column + 1, name, style)
        middle = column + self.width // 2
        if height == 4:
            self.screen.put(row + 1, middle - 1, PIPS[suit(card)], style)
            self.screen.put(row + 2, middle + 1, PIPS[suit(card)], style)
        elif height > 2:
            self.screen.put(row + height // 2, middle, PIPS[suit(card)], style)
        if height > 3:
            self.screen.put(row + height - 1, column + self.width - 1 - len(name), name, style)

    def back(self, row: int, column: int, height: int = 0) -> None:
        self._frame(row, column, "┼", "back", height or self.height)

    def slot(self, row: int, column: int, text: str = "") -> None:
        self._frame(row, column, " ", "faint", self.height)
        self.screen.put(
            row + (self.height - 1) // 2, column + 1, text.center(self.width - 2), "faint"
        )

    def pile(self, row: int, column: int, rows: int, down: int, up: Cards, lifted: int) -> int:
        """A pile squeezed into so many rows, its last cards lifted. Returns the top card's row."""
        backs = down if down + len(up) - 1 + self.height <= rows else min(down, 1)
        for offset in range(backs):
            self.back(row + offset, column, 1)
        if backs < down:
            self.screen.put(row, column + 1, f" {down} ".center(self.width - 2, "─"), "back")
        for index, card in enumerate(up):
            at, raised = backs + index, len(up) - index <= lifted
            height = min(self.height, rows - at) if index == len(up) - 1 else 1
            self.face(row + at, column + raised, card, raised, height)
        return row + backs + max(0, len(up) - 1)


def rows_needed(down: int, up: Cards) -> int:
    """The fewest rows in which `Boxes.pile` shows every face-up card."""
    return min(down, 1) + len(up) + 1


def strip(screen: Screen, row: int, column: int, cards: Cards, lifted: int = 0) -> None:
    """Bare cards along a row, closed up if they would not fit."""
    pitch = 3 if column + 3 * len(cards) <= screen.width else 2
    for index, card in enumerate(cards):
        style = ink(card, len(cards) - index <= lifted)
        screen.put(row, column + pitch * index, short_label(card), style)
