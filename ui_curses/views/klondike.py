"""The Klondike table."""

from games.base import IllegalMove
from games.cards import PIPS, label
from games.klondike import FOUNDATIONS, PILES, Klondike
from ui_curses.toolkit import card_art
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keyboard import DOWN, LEFT, RIGHT, UP
from ui_curses.toolkit.screen import Click, Screen
from ui_curses.views.base import NO_MOVE, STOCK, View

_ABOVE = (STOCK, "w", "w", *FOUNDATIONS)  # What lies above each pile.
_PLACES = (STOCK, "w", *FOUNDATIONS, *PILES)
_RING = (STOCK, "w", *PILES)  # Cards seldom leave the foundations, so only Up leads there.


class KlondikeView(View[Klondike]):
    move_keys = [("d", "Draw"), ("w", "Waste"), ("Space", "Auto")]
    commands = "auh"
    welcome = "Type from and to: w3, 35, 3f. Or use the arrows and Enter, or the mouse."
    guide = "Type a move, with no Enter."
    boxed = True

    def typed(self, key: str) -> str | None:
        if self.held == "f" and "f" + key in FOUNDATIONS:
            self.held = ""
            return self.select("f" + key)
        if key == "d":
            return "d"
        return self.select(key) if key in ("w", "f", *PILES) else None

    def select(self, place: str) -> str:
        held, self.held = self.held, ""
        if held and place != held and place != "w" and not held[0] == place[0] == "f":
            return held + place[0]
        if place != held:
            if place != "f" and not self.position.offered(place):
                return place + ("2" if place == "1" else "1")  # For the rules to say it is empty.
            self.held = place
        return NO_MOVE

    def obvious(self, place: str) -> str:
        position = self.position
        run = position.offered(place)
        if not run:
            return self.select(place)
        moves = [move for move in position.moves() if move[:-1] == place]
        if not moves:
            raise IllegalMove(f"The {label(run[-1])} has nowhere to go.")
        return max(moves, key=lambda move: (move[-1] == "f", len(position.moving(move))))

    def send_up(self, place: str) -> str:
        return NO_MOVE if place in FOUNDATIONS else place + "f"

    def can_rest_on(self, held: str) -> bool:
        return held in _PLACES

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
        targets = sorted({target[0] for target in self.marks()[1]})
        if not targets:
            return "It has nowhere to go."
        return f"To where? It can go to {' or '.join(targets)}."

    def step(self, arrow: str) -> str:
        onward = 1 if arrow in (RIGHT, DOWN) else -1
        if not self.boxed and arrow in (UP, DOWN) or self.cursor in FOUNDATIONS and arrow != DOWN:
            return _PLACES[(_PLACES.index(self.cursor) + onward) % len(_PLACES)]
        if arrow in (LEFT, RIGHT):
            stops = [p for p in _RING if p in (STOCK, self.cursor) or self.position.offered(p)]
            return stops[(stops.index(self.cursor) + onward) % len(stops)]
        if self.cursor in PILES:
            return _ABOVE[PILES.index(self.cursor)] if arrow == UP else STOCK
        return PILES[_ABOVE.index(self.cursor)] if arrow == DOWN else PILES[3]

    def _lifted(self, source: str) -> int:
        """How many cards to show in hand: as many as can go anywhere, and at least one."""
        moves = [self.hinted] if self.hinted else self.position.moves() if source else []
        sizes = [
            len(self.position.moving(move)) for move in moves if source and move[:-1] == source
        ]
        return max(sizes, default=1)

    def draw(self, screen: Screen, rows: int) -> None:
        position = self.position
        tallest = max(map(card_art.rows_needed, map(len, position.down), position.up))
        self.boxed = screen.width >= 58 and rows >= 2 + max(4, (screen.height - 8) // 4) + max(
            tallest, 8
        )
        source, targets = self.marks()
        lifted = {source: self._lifted(source)}
        if self.boxed:
            self._draw_boxed(screen, rows, lifted, targets)
        else:
            self._draw_bare(screen, lifted, targets)

    def _draw_boxed(self, screen: Screen, rows: int, lifted: dict[str, int], lit: set[str]) -> None:
        position = self.position
        boxes = Boxes.fitting(screen, (screen.width - 2) // 7 - 2, (screen.height - 8) // 4)
        pitch = min(boxes.width + 3, (screen.width - 2) // 7)
        left = (screen.width - 6 * pitch - boxes.width) // 2
        columns = [left + pitch * index for index in range(7)]
        for place in _PLACES[:6]:
            column, width, here = columns[_ABOVE.index(place)], boxes.width, place == self.cursor
            text, top = place, position.offered(place) if place != STOCK else ()
            if place == STOCK:
                text = f"d {len(position.stock)}"
                if position.stock:
                    boxes.back(2, column, cursor=here)
                else:
                    again = position.redeals and position.waste
                    boxes.slot(2, column, "again" if again else "empty", here)
            elif not top:
                boxes.slot(2, column, PIPS[FOUNDATIONS.index(place)] if place != "w" else "", here)
            else:
                *beneath, card = position.waste[-position.draw :] if place == "w" else top
                for index, other in enumerate(beneath):
                    boxes.blank_face(2, column + 4 * index, other)
                shift, raised = 4 * len(beneath), place in lifted
                boxes.face(2, column + (shift or raised), card, raised, cursor=here)
                width += shift
            self.tag_over(boxes, 1, column, place, text, place in lit)
            screen.spot(1, column, boxes.height + 1, width + 1, Click(place))
        row = boxes.height + 3
        for place, column, down, up in zip(PILES, columns, position.down, position.up):
            here = place == self.cursor
            if not up:
                boxes.slot(row, column, "K", here)
            boxes.pile(row, column, rows + 1 - row, len(down), up, lifted.get(place, 0), here)
            self.tag_over(boxes, row - 1, column, place, place, place in lit)
            screen.spot(row - 1, column, rows + 2 - row, boxes.width + 1, Click(place))

    def _draw_bare(self, screen: Screen, lifted: dict[str, int], lit: set[str]) -> None:
        """A row for each pile, which shows even the longest in 40 columns."""
        position = self.position
        self.tag(screen, 1, 0, STOCK, "d", STOCK in lit)
        screen.put(1, 4, f"{len(position.stock):2}", "back" if position.stock else "faint")
        screen.spot(1, 0, 1, 7, Click(STOCK))
        self.tag(screen, 1, 8, "w", "w", False)
        card_art.strip(screen, 1, 12, position.waste[-position.draw :], lifted.get("w", 0))
        screen.spot(1, 8, 1, 13, Click("w"))
        for index, place in enumerate(FOUNDATIONS):
            column = 1 + 9 * index
            self.tag(screen, 2, column - 1, place, place, place in lit)
            screen.put(2, column + 3, f"-{PIPS[index]}", "faint")
            card_art.strip(screen, 2, column + 3, position.offered(place), lifted.get(place, 0))
            screen.spot(2, column - 1, 1, 8, Click(place))
        for row, (place, down, up) in enumerate(zip(PILES, position.down, position.up), 3):
            self.tag(screen, row, 0, place, place, place in lit)
            screen.put(row, 4, "┼" * len(down), "back")
            card_art.strip(screen, row, 11, up, lifted.get(place, 0))
            screen.spot(row, 0, 1, screen.width, Click(place))
