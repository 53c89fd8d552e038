"""The base of every game's view: a cursor, cards in hand, and the turning of keys into moves.

A view never decides what is legal. It names a move, and the rules accept it or say why not.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from games.base import IllegalMove, P
from games.cards import Cards
from ui_curses.toolkit import card_art, dialogs
from ui_curses.toolkit.bars import Keys
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keys import ARROWS, ENTER, ESCAPE
from ui_curses.toolkit.screen import DOUBLE, DROP, RIGHT_CLICK, Click, Screen

_CURSOR_KEYS = (*ARROWS, ENTER, " ")

STOCK = "d"
NO_MOVE = ""  # The view took the key, and it does not complete a move.


class View(ABC, Generic[P]):
    position: P
    places: Sequence[str] = [STOCK]  # Where the cursor can rest, in the order of the arrows.
    move_keys: Keys = []  # For the bottom row. The key that draws comes first.
    commands = "hu"  # The command keys that the bottom row shows, while they can be used.
    commands_on_table = ""  # The command keys that are shown among the cards.
    guide: list[str] = []  # What to type for a move, for the help page.
    welcome = ""

    def __init__(self) -> None:
        self.cursor = STOCK
        self.held = ""  # The place picked up, or whatever else has begun a move.
        self.hinted = ""  # The move to highlight.
        self.keys_on_table: Keys = []  # The usable `commands_on_table`, with their labels.
        self._using_cursor = False  # The player is using the cursor, and so knows where it is.
        self._dragged = ""

    @abstractmethod
    def draw(self, screen: Screen, rows: int) -> None:
        """Draw `rows` rows from row 1, with the place `lifted` in hand and its targets `lit`."""

    @abstractmethod
    def typed(self, key: str) -> str | None:
        """Take a key of the notation, other than d. Return as `handle` does.

        None means that the key has no use with what is now held.
        """

    @abstractmethod
    def ends(self, move: str) -> tuple[str, str]:
        """Return the places that a legal move goes from and to."""

    def step(self, arrow: str) -> str:
        """Return where an arrow key takes the cursor while nothing is held."""
        return self.next_of(self.places, arrow)

    def next_of(self, places: Sequence[str], arrow: str) -> str:
        return dialogs.stepped(places, self.cursor, dialogs.STEPS[arrow])

    def select(self, place: str) -> str:
        """Pick up from a place or put down on it, and return any move that this completes."""
        return self.obvious_move(place)

    def obvious_move(self, place: str) -> str:
        moves = (move for move in self.position.moves() if self.ends(move)[0] == place)
        return next(moves, NO_MOVE)

    def right_click_move(self, place: str) -> str:
        return self.obvious_move(place)

    def prompt(self) -> str:
        """Return the question that asks for the rest of a move, while something is held."""
        return "To where?"

    def keys_for(self, move: str) -> str:
        """Return what to type in this view to make a legal move."""
        return move

    def show_hint(self, move: str) -> str:
        """Highlight a move, and return the keys that would make it."""
        self.hinted = move
        return self.keys_for(move)

    def look_at(self, position: P, move: str = "") -> None:
        """Show a new position, and the move that led to it if one did."""
        self.position, self.held, self.hinted = position, "", ""

    def handle(self, event: str | Click, was_hinting: bool = False) -> str | None:
        """Return the move that an event completes, NO_MOVE, or None if it is not for the view."""
        was_using_cursor, was_held = self._using_cursor, self.held
        self._using_cursor = event in _CURSOR_KEYS
        if isinstance(event, Click):
            return self._click(*event)
        if event == "d" and not self.held:
            return "d"
        if event in _CURSOR_KEYS and not self.is_typing():
            move: str | None = self._cursor_key(event, was_using_cursor)
        elif (move := self.typed(event)) is None and (
            self.held or (event == ESCAPE and was_hinting)
        ):
            move = self.put_back()  # So that a slip of the finger costs nothing.
        if not move and self.held != was_held and (targets := self.targets()):
            self.cursor = targets[0]
        return move

    def is_typing(self) -> bool:
        """Return whether a number is being typed, so that Enter and Space belong to it."""
        return False

    def put_back(self) -> str:
        if self.held in self.places:
            self.cursor = self.held
        self.held = ""
        return NO_MOVE

    def stop_using_cursor(self) -> None:
        """Note that Enter played a hint, so the next Enter cannot assume the cursor was seen."""
        self._using_cursor = False

    def _cursor_key(self, key: str, was_using_cursor: bool) -> str:
        if key in ARROWS:
            # With cards in hand, the cursor visits only the places that take them.
            if targets := sorted(self.targets()):
                self.cursor = self.next_of(targets, key)
            else:
                self.cursor, self.held = self.step(key), ""
            return NO_MOVE
        if self.cursor == STOCK and not (self.held or was_using_cursor):
            raise IllegalMove("The cursor is on the stock. Press that again, or d, to turn it.")
        if key == ENTER:
            return self.activate(self.cursor)
        place, self.held = self.held or self.cursor, ""
        if place == STOCK:
            return "d"
        return self.obvious_move(place) if place in self.places else NO_MOVE

    def activate(self, place: str) -> str:
        if place == STOCK:
            was_holding, self.held = self.held, ""
            return NO_MOVE if was_holding else "d"
        return self.select(place)

    def _click(self, place: str, kind: str) -> str:
        dragged, self._dragged = self._dragged, ""
        if not place or (kind == RIGHT_CLICK and place == STOCK):
            self.held = ""
            return NO_MOVE
        if kind == DROP and not dragged:
            return NO_MOVE
        self.cursor = place
        if kind == DROP:
            self.held = dragged
        elif kind == RIGHT_CLICK:
            self.held = ""
            return self.right_click_move(place)
        elif kind == DOUBLE and place != STOCK:
            # If the first click put cards down, the second must not send them on.
            return self.obvious_move(place) if self.held == place else NO_MOVE
        move = self.activate(place)
        self._dragged = "" if move or place == STOCK else place
        return move

    def targets(self) -> list[str]:
        """Return the places that take what is held, the likeliest first."""
        moves = map(self.ends, self.position.moves()) if self.held else ()
        return [target for source, target in moves if source == self.held]

    # Drawing

    def show(self, screen: Screen, message_lines: int) -> None:
        """Draw the cards, between the title and a message of so many lines."""
        self.screen = screen
        self.rows = screen.height - 2 - (1 if screen.is_short else message_lines)
        self.lifted, self.lit = self.held, self.targets()
        if self.hinted:
            self.lifted, *self.lit = self.ends(self.hinted)
        self.draw(screen, self.rows)

    def lifted_count(self, place: str) -> int:
        """Return how many of a place's cards to show lifted."""
        return int(place == self.lifted)

    def draw_label(self, row: int, column: int, place: str, cards: Cards, width: int = 0) -> None:
        """Draw a place's label. Brackets mark the cursor and stars a target, even in no colour."""
        text = f"d {len(cards)}" if place == STOCK else self.name_of(place)
        column += max(0, (width - 2 - len(text)) // 2)
        if place in self.lit:
            style = "cursor" if place == self.cursor else "target"
            self.screen.put(row, column, f"*{text}*", style)
        elif place == self.cursor:
            self.screen.put(row, column, f"[{text}]", "cursor")
        else:
            self.screen.put(row, column + 1, text, "key")

    def name_of(self, place: str) -> str:
        return place

    def draw_pile(
        self,
        boxes: Boxes,
        row: int,
        column: int,
        place: str,
        cards: Cards,
        when_empty: str = "",
        down: Cards = (),
    ) -> None:
        """Draw a place's label with its cards beneath. A click anywhere below selects it."""
        self.draw_label(row, column, place, cards, boxes.width)
        if not cards:
            boxes.slot(row + 1, column, when_empty)
        elif place == STOCK:
            boxes.back(row + 1, column)
        else:
            boxes.pile(row + 1, column, self.rows, down, cards, self.lifted_count(place))
        self.screen.hotspot(row, column, self.rows + 1 - row, boxes.width + 3, Click(place))

    def draw_strip(self, row: int, column: int, place: str, cards: Cards, indent: int = 4) -> None:
        """Draw a place's label with its bare cards beside it. A click to its right selects it."""
        self.draw_label(row, column, place, cards)
        if place != STOCK:
            card_art.strip(self.screen, row, column + indent, cards, self.lifted_count(place))
        self.screen.hotspot(row, column, 1, self.screen.width, Click(place))
