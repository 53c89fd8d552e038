"""What cards look like: boxed where there is room, and bare where there is not."""

from games.cards import PIPS, RANKS, Card, Cards, label, rank, suit
from ui_curses.toolkit.screen import Screen

# How many pips lie in the top, middle and bottom row, from ace to ten.
_PIP_ROWS = ("010", "101", "111", "202", "212", "222", "232", "323", "333", "343")


def short_label(card: Card) -> str:
    return RANKS[rank(card)] + PIPS[suit(card)]


def ink(card: Card, lifted: bool = False) -> str:
    return f"{PIPS[suit(card)]} lifted" if lifted else PIPS[suit(card)]


class Boxes:
    """Draws boxed cards of one size. The name is in the top edge, so one row shows a card."""

    def __init__(self, screen: Screen, width: int, height: int) -> None:
        self.screen, self.width, self.height = screen, width, height

    @classmethod
    def fitting(cls, screen: Screen, widest: int, tallest: int) -> "Boxes":
        """The largest that keep a card's shape. An odd width gives the pips a middle."""
        height = max(4, min(tallest, (widest + 1) * 2 // 3))
        return cls(screen, max(7, min(height * 3 // 2 | 1, widest - 1 | 1)), height)

    def _frame(self, row: int, column: int, fill: str, style: str, height: int) -> None:
        inside = self.width - 2
        self.screen.put(row, column, f"┌{'─' * inside}┐", style)
        for offset in range(1, height - 1):
            self.screen.put(row + offset, column, f"│{fill * inside}│", style)
        if height > 1:
            self.screen.put(row + height - 1, column, f"└{'─' * inside}┘", style)

    def face(
        self,
        row: int,
        column: int,
        card: Card,
        lifted: bool = False,
        height: int = 0,
        cursor: bool = False,
    ) -> None:
        height, name, style = height or self.height, label(card), ink(card, lifted)
        paper = "edge lifted" if lifted else "edge"
        self._frame(row, column, " ", "cursor" if cursor else paper, height)
        for offset in range(1, height - 1) if cursor else ():
            self.screen.put(row + offset, column + 1, " " * (self.width - 2), paper)
        self.screen.put(row, column + 1, name, style)
        middle = column + self.width // 2
        if self.width >= 9 and height >= 5 and rank(card) < len(_PIP_ROWS):
            margin = 1 + (height > 8)
            rows = (row + margin, row + (height - 1) // 2, row + height - 1 - margin)
            for at, count in zip(rows, map(int, _PIP_ROWS[rank(card)])):
                reach = 3 if count == 4 else max(2, self.width // 4) if count > 1 else 0
                for index in range(count):
                    offset = 2 * reach * index // max(1, count - 1) - reach
                    self.screen.put(at, middle + offset, PIPS[suit(card)], style)
        elif height > 2:  # Too small for its pips, and any other number would mislead.
            self.screen.put(row + (height - 1) // 2, middle - 1, name, style)
        if height > 4:
            self.screen.put(row + height - 1, column + self.width - 1 - len(name), name, style)

    def blank_face(self, row: int, column: int, card: Card) -> None:
        """For a card that will be half covered, which would leave a wrong number of pips."""
        self._frame(row, column, " ", "edge", self.height)
        self.screen.put(row, column + 1, label(card), ink(card))

    def back(self, row: int, column: int, cursor: bool = False) -> None:
        self._frame(row, column, "┼", "cursor" if cursor else "back", self.height)

    def slot(self, row: int, column: int, text: str = "", cursor: bool = False) -> None:
        self._frame(row, column, " ", "cursor" if cursor else "faint", self.height)
        left = column + (self.width - len(text)) // 2
        self.screen.put(row + (self.height - 1) // 2, left, text, "cursor" if cursor else "faint")

    def pile(
        self, row: int, column: int, rows: int, down: int, up: Cards, lifted: int, cursor: bool
    ) -> None:
        """A pile squeezed into so many rows, its last cards lifted."""
        backs = down if down + len(up) - 1 + self.height <= rows else min(down, 1)
        for offset in range(backs):
            self.screen.put(row + offset, column, f"┌{'┼' * (self.width - 2)}┐", "back")
        if backs < down:
            self.screen.put(row, column + 1, f" {down} ".center(self.width - 2, "┼"), "back")
        for index, card in enumerate(up):
            at, raised, on_top = backs + index, len(up) - index <= lifted, index == len(up) - 1
            height = min(self.height, rows - at) if on_top else 1
            self.face(row + at, column + raised, card, raised, height, cursor and on_top)


def rows_needed(down: int, up: Cards) -> int:
    """The fewest rows in which `Boxes.pile` shows every face-up card."""
    return min(down, 1) + len(up) + 1


def strip(screen: Screen, row: int, column: int, cards: Cards, lifted: int = 0) -> None:
    """Bare cards along a row, closed up if they would not fit."""
    pitch = 3 if column + 3 * len(cards) <= screen.width else 2
    for index, card in enumerate(cards):
        style = ink(card, len(cards) - index <= lifted)
        screen.put(row, column + pitch * index, short_label(card), style)
