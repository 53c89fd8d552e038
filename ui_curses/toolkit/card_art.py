"""Draw cards: boxed where there is room, and bare (rank and suit alone) where there is not."""

from games.cards import PIPS, RANKS, Card, Cards, label, rank, suit
from ui_curses.toolkit.screen import Screen

# How many pips lie in the middle, top and bottom row, from ace to ten.
_PIP_ROWS = ("100", "011", "111", "022", "122", "222", "322", "233", "333", "433")
_SPREADS = {"0": "", "1": "*", "2": "*   *", "3": "* * *", "4": "** **"}


def ink(card: Card, lifted: bool) -> str:
    return f"{PIPS[suit(card)]} lifted" if lifted else PIPS[suit(card)]


def _odd_at_most(size: int) -> int:
    return size if size % 2 else size - 1


class Boxes:
    """A drawer of boxed cards of one size. The name is in the top edge, so one row shows a card."""

    def __init__(self, screen: Screen, widest: int, tallest: int) -> None:
        """Choose the largest size that keeps a card's shape, and is at least three rows high.

        Odd sizes give the pips a middle.
        """
        self.screen = screen
        # A cell is twice as tall as it is wide, so a card takes three columns for two rows.
        rows_for_widest = (widest + 1) * 2 // 3
        self.height = max(3, _odd_at_most(min(tallest, rows_for_widest)))
        columns_for_height = self.height * 3 // 2 + 1
        self.width = _odd_at_most(min(widest, columns_for_height))

    def outline(self, row: int, column: int, card: Card, lifted: bool, height: int) -> None:
        """Draw a card without pips. On a partly hidden card, they would give a wrong count."""
        lifted = lifted or card in self.screen.marked
        self.screen.box(row, column, height, self.width, "edge lifted" if lifted else "edge")
        self.screen.put(row, column + 1, label(card), ink(card, lifted))

    def face(self, row: int, column: int, card: Card, lifted: bool = False) -> None:
        lifted = lifted or card in self.screen.marked
        self.outline(row, column, card, lifted, self.height)
        middle, reach = row + self.height // 2, (self.height + 1) // 4
        for offset, pattern in zip((0, -reach, reach), self._picture(card)):
            line = (" " if self.width > 10 else "").join(pattern).replace("*", PIPS[suit(card)])
            for at, mark in enumerate(line, column + (self.width - len(line)) // 2):
                if mark != " ":
                    self.screen.put(middle + offset, at, mark, ink(card, lifted))
        if self.width >= 9:
            corner = column + self.width - 1 - len(label(card))
            self.screen.put(row + self.height - 1, corner, label(card), ink(card, lifted))

    def _picture(self, card: Card) -> list[str]:
        """Return a card's middle, top and bottom row, with * for each pip."""
        if self.height < 5:
            return ["*"]
        if rank(card) >= len(_PIP_ROWS):
            return [RANKS[rank(card)], "*    ", "    *"]
        return [_SPREADS[count] for count in _PIP_ROWS[rank(card)]]

    def back(self, row: int, column: int) -> None:
        self.screen.box(row, column, self.height, self.width, "back", "┼")

    def slot(self, row: int, column: int, text: str) -> None:
        self.screen.box(row, column, self.height, self.width, "faint")
        self.screen.put(row + self.height // 2, column + 1, text.center(self.width - 2), "faint")

    def pile(
        self, row: int, column: int, last_row: int, down: Cards, up: Cards, lifted: int
    ) -> None:
        """Draw a pile, with its last `lifted` cards picked up.

        If there are too few rows, the face-down cards are shown as a number.
        """
        has_room = row + len(down) + len(up) + 1 <= last_row
        backs = len(down) if has_room else min(len(down), 1)
        for at, card in enumerate(down[:backs], row):
            self.screen.box(at, column, 1, self.width, "back")
            if backs < len(down):
                self.screen.put(at, column + self.width // 2 - 1, f" {len(down)} ", "back")
            elif card in self.screen.marked:
                self.screen.put(at, column + 1, label(card), ink(card, lifted=True))
        for at, card in enumerate(up, row + backs):
            is_lifted, room = card in up[len(up) - lifted :], last_row - at + 1
            left = column + 1 if is_lifted else column
            if card != up[-1]:
                self.outline(at, left, card, is_lifted, 1)
            elif room >= self.height:
                self.face(at, left, card, is_lifted)
            else:  # The top card is cut short, so it gets the one pip of a small card.
                self.outline(at, left, card, is_lifted, room)
                pip_row, pip_column = at + room // 2, left + self.width // 2
                if room > 2:
                    self.screen.put(pip_row, pip_column, PIPS[suit(card)], ink(card, is_lifted))


def strip(screen: Screen, row: int, column: int, cards: Cards, lifted: int) -> None:
    """Draw bare cards along a row, without gaps if they would not otherwise fit."""
    pitch = 3 if column + 3 * len(cards) <= screen.width else 2
    for index, card in enumerate(cards):
        style = ink(card, len(cards) - index <= lifted or card in screen.marked)
        screen.put(row, column + pitch * index, RANKS[rank(card)] + PIPS[suit(card)], style)
