"""What every view does: a cursor, cards in hand, and the turning of keys into move text.

A view never decides what is legal. It names a move, and the rules accept it or say why not.
"""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from games.base import Position
from ui_curses.bars import Keys
from ui_curses.keyboard import ARROWS, BACKSPACE, ENTER, ESCAPE
from ui_curses.screen import Click, Event, Screen

P = TypeVar("P", bound=Position)

STOCK = "d"
NO_MOVE = ""  # The view took the key, and it does not complete a move.


class View(ABC, Generic[P]):
    position: P
    move_keys: Keys
    guide: str  # Its keys, for the help page.
    welcome: str
    key_rows = 1

    def __init__(self) -> None:
        self.cursor = STOCK
        self.held = ""  # The place picked up, or whatever else has begun a move.
        self.hinted = ""  # The move to highlight.

    @abstractmethod
    def draw(self, screen: Screen, rows: int) -> None:
        """Draw the cards on so many rows, from row 1."""

    @abstractmethod
    def step(self, arrow: str) -> str:
        """Where an arrow key takes the cursor."""

    @abstractmethod
    def typed(self, key: str) -> str | None:
        """Take a key of the move notation; None if it is not one."""

    @abstractmethod
    def select(self, place: str) -> str:
        """Pick up from a place, or put down on it."""

    @abstractmethod
    def obvious(self, place: str) -> str: ...

    @abstractmethod
    def ends(self, move: str) -> tuple[str, str]:
        """The places that a legal move goes from and to."""

    @abstractmethod
    def prompt(self) -> str:
        """What is wanted next, while something is held."""

    @property
    def cards_left(self) -> int:
        return self.position.left

    def look_at(self, position: P, move: str = "") -> None:
        """Show a new position, and the move that led to it if one did."""
        self.position, self.held, self.hinted = position, "", ""

    def handle(self, event: Event) -> str | None:
        """The move that an event completes, NO_MOVE, or None if it is not for the view."""
        if isinstance(event, Click):
            return self._click(*event)
        if (move := self.typed(event)) is not None:
            return move
        if event in ARROWS:
            self.cursor = self.step(event)
            return NO_MOVE
        if event == ENTER:
            return self.activate(self.cursor)
        self.held = ""
        if event == " ":
            return "d" if self.cursor == STOCK else self.obvious(self.cursor)
        return NO_MOVE if event in (ESCAPE, BACKSPACE) else None

    def activate(self, place: str) -> str:
        if place == STOCK:
            was_holding, self.held = self.held, ""
            return NO_MOVE if was_holding else "d"
        return self.select(place)

    def _click(self, place: str, double: bool) -> str:
        if not place:
            self.held = ""
            return NO_MOVE
        self.cursor = place
        if double and place != STOCK:
            # If the first click put cards down, the second must not send them on.
            return self.obvious(place) if self.held == place else NO_MOVE
        return self.activate(place)

    def marks(self) -> tuple[str, set[str]]:
        """The place to show lifted, and the places to show as its targets."""
        if self.hinted:
            source, target = self.ends(self.hinted)
            return source, {target}
        moves = map(self.ends, self.position.moves()) if self.held else ()
        return self.held, {target for source, target in moves if source == self.held}

    def tag(self, screen: Screen, row: int, column: int, place: str, text: str, lit: bool) -> None:
        """A place's label. Brackets mark the cursor and stars a target, with colour or without."""
        if place == self.cursor:
            screen.put(row, column, f"[{text}{'*' if lit else ']'}", "cursor")
        elif lit:
            screen.put(row, column, f"*{text}*", "target")
        else:
            screen.put(row, column + 1, text, "key")

    def point(self, screen: Screen, row: int, column: int, place: str) -> None:
        """The cursor's arrow, left of the card at this spot."""
        if place == self.cursor:
            screen.put(row, column - 1, ">", "key")
