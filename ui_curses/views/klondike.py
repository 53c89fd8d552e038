"""Draw the Klondike table, and turn keys into its moves."""

from games.base import IllegalMove
from games.cards import PIPS, label
from games.klondike import FOUNDATIONS, PILES, Klondike
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keys import DOWN, LEFT, RIGHT, UP
from ui_curses.toolkit.screen import Click, Screen
from ui_curses.views.base import NO_MOVE, STOCK, View

_ABOVE = (STOCK, "w", "w", *FOUNDATIONS)  # What lies above each pile.
_RING = (STOCK, "w", *PILES)  # Cards seldom leave the foundations, so only Up leads there.


def _may_go(source: str, target: str) -> bool:
    """Return whether the notation has such a move. If not, the player is picking up a new card."""
    between_foundations = source.startswith("f") and target.startswith("f")
    return target != "w" and not between_foundations


class KlondikeView(View[Klondike]):
    places = (STOCK, "w", *FOUNDATIONS, *PILES)
    move_keys = [("d", "Turn stock"), ("Space", "Move")]
    commands = "huav"
    welcome = "Type from and to: w3, 35, 3f. Or use the arrows and Enter, or the mouse."
    guide = [
        "  35 or 3f  pile 3 to pile 5, or to its foundation",
        "  w3 or wf  the waste card to pile 3, or to its foundation",
        "  d         turn the stock; fh3 brings a heart back down to pile 3",
        "  Space     the obvious move for the card under the cursor",
    ]
    boxed = True

    def typed(self, key: str) -> str | None:
        if self.held == "f" and "f" + key in FOUNDATIONS:
            self.held = ""
            return self.select("f" + key)
        if key in ("f", *PILES) or (key == "w" and not self.held):
            return self.select(key)
        return None

    def select(self, place: str) -> str:
        held, self.held = self.held, ""
        if place == held:  # Choosing it again puts it back.
            return NO_MOVE
        if held and _may_go(held, place):
            return held + place[0]  # A move names any foundation as f.
        # A bare f waits for its suit, so it is not yet known to be empty.
        if place != "f" and not self.position.offered(place):
            return place + PILES[0]  # Name any move, so that the rules say the place is empty.
        self.held = place
        return NO_MOVE

    def obvious_move(self, place: str) -> str:
        position = self.position
        run = position.offered(place)
        if not run:
            return self.select(place)
        moves = [move for move in position.moves() if move[:-1] == place]
        if not moves:
            raise IllegalMove(f"The {label(run[-1])} has nowhere to go.")
        return max(moves, key=lambda move: (move[-1] == "f", len(position.moving(move))))

    def right_click_move(self, place: str) -> str:
        return NO_MOVE if place in FOUNDATIONS else place + "f"

    def look_at(self, position: Klondike, move: str = "") -> None:
        super().look_at(position)
        if move and move != "d":
            self.cursor = move[:-1]  # Where the next card has come to light.

    def ends(self, move: str) -> tuple[str, str]:
        if move == "d":
            return "", STOCK
        if move[-1] == "f":
            return move[:-1], FOUNDATIONS[self.position.moving(move)[0] % 4]
        return move[:-1], move[-1]

    def prompt(self) -> str:
        if self.held == "f":
            return "Which foundation: c, d, h or s?"
        targets = sorted({target[0] for target in self.targets()})
        if not targets:
            return "It has nowhere to go."
        return f"To where? It can go to {' or '.join(targets)}."

    def step(self, arrow: str) -> str:
        if not self.boxed and arrow in (UP, DOWN) or self.cursor in FOUNDATIONS and arrow != DOWN:
            return super().step(arrow)
        if arrow in (LEFT, RIGHT):
            stops = [p for p in _RING if p in (STOCK, self.cursor) or self.position.offered(p)]
            return self.next_of(stops, arrow)
        if self.cursor in PILES:
            return _ABOVE[PILES.index(self.cursor)] if arrow == UP else STOCK
        return PILES[_ABOVE.index(self.cursor)] if arrow == DOWN else PILES[3]

    def lifted_count(self, place: str) -> int:
        """Return the most cards that a move from the lifted place takes, and at least one."""
        if place != self.lifted:
            return 0
        moves = [self.hinted] if self.hinted else self.position.moves()
        return max((len(self.position.moving(m)) for m in moves if m[:-1] == place), default=1)

    def draw(self, screen: Screen, rows: int) -> None:
        # Below the top row, a pile needs a row for its backs and for each face, and one to end on.
        spare = rows - 4 - max(8, *map(len, self.position.up))
        self.boxed = screen.width >= 58 and spare >= 3
        if self.boxed:
            tallest = min(spare, max(5, (screen.height - 8) // 4))
            self._draw_boxed(Boxes(screen, max(7, screen.width // 7 - 2), tallest))
        else:
            self._draw_bare()

    def _draw_boxed(self, boxes: Boxes) -> None:
        position, screen = self.position, self.screen
        pitch = min(boxes.width + 3, (screen.width - 2) // 7)
        columns = range((screen.width - 6 * pitch - boxes.width) // 2, screen.width, pitch)
        when_empty = "empty" if position.refusal("d") else "again"
        self.draw_pile(boxes, 1, columns[0], STOCK, position.stock, when_empty)
        column = columns[1]
        for covered in position.waste[-position.draw : -1]:
            boxes.outline(2, column, covered, False, boxes.height)
            screen.hotspot(2, column, boxes.height, 4, Click("w"))
            column += 4
        self.draw_pile(boxes, 1, column, "w", position.waste[-1:])
        for column, place, pip in zip(columns[3:], FOUNDATIONS, PIPS):
            self.draw_pile(boxes, 1, column, place, position.offered(place), pip)
        for column, place, down, up in zip(columns, PILES, position.down, position.up):
            self.draw_pile(boxes, boxes.height + 2, column, place, up, "K", down)

    def _draw_bare(self) -> None:
        """Draw each pile as a row of bare cards, which fits even the longest in 40 columns."""
        position = self.position
        self.draw_strip(1, 0, STOCK, position.stock)
        self.draw_strip(1, 9, "w", position.waste[-position.draw :])
        for index, place in enumerate(FOUNDATIONS):
            self.draw_strip(2, 9 * index, place, position.offered(place))
        for row, (place, down, up) in enumerate(zip(PILES, position.down, position.up), 3):
            self.draw_strip(row, 0, place, up, 11)
            self.screen.put(row, 4, "│" * len(down), "back")
