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
    move_keys = [("d", "Draw"), ("Space", "Move")]
    commands = "hua"
    welcome = "Type from and to: w3, 35, 3f. Or use the arrows and Enter, or the mouse."
    guide = "Type a move, with no Enter."
    boxed = True

    def typed(self, key: str) -> str | None:
        if self.held == "f" and "f" + key in FOUNDATIONS:
            self.held = ""
            return self.select("f" + key)
        if key in ("f", *PILES) or (key == "w" and not self.held):
            return self.select(key)
        return "d" if key == "d" and not self.held else None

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
        targets = sorted({target[0] for target in self.targets()})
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

    def _in_hand(self, place: str) -> int:
        """How many of its cards to show lifted: as many as can go anywhere, and at least one."""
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
            self._draw_boxed(Boxes.fitting(screen, max(7, screen.width // 7 - 2), tallest), rows)
        else:
            self._draw_bare(screen)

    def _draw_boxed(self, boxes: Boxes, rows: int) -> None:
        position, screen = self.position, boxes.screen
        pitch = min(boxes.width + 3, (screen.width - 2) // 7)
        left = (screen.width - 6 * pitch - boxes.width) // 2
        for place in _PLACES[:6]:
            column, text = left + pitch * _ABOVE.index(place), place
            fan = position.waste[-position.draw :] if place == "w" else ()
            if place == STOCK:
                text = f"d {len(position.stock)}"
                boxes.stock(
                    2, column, len(position.stock), "empty" if position.refusal("d") else "again"
                )
            elif top := position.offered(place):
                for index, card in enumerate(fan[:-1]):
                    boxes.outline(2, column + 4 * index, card, False, boxes.height)
                boxes.pile(2, column + 4 * len(fan[:-1]), rows, 0, top, self._in_hand(place))
            else:
                boxes.slot(2, column, "" if place == "w" else PIPS[FOUNDATIONS.index(place)])
            self.tag(screen, 1, column, place, text, boxes.width)
            screen.spot(
                1, column, boxes.height + 1, boxes.width + 1 + 4 * len(fan[:-1]), Click(place)
            )
        row = boxes.height + 3
        for index, (place, down, up) in enumerate(zip(PILES, position.down, position.up)):
            column = left + pitch * index
            if not up:
                boxes.slot(row, column, "K")
            boxes.pile(row, column, rows, len(down), up, self._in_hand(place))
            self.tag(screen, row - 1, column, place, place, boxes.width)
            screen.spot(row - 1, column, rows + 2 - row, boxes.width + 1, Click(place))

    def _draw_bare(self, screen: Screen) -> None:
        """A row for each pile, which shows even the longest in 40 columns."""
        position = self.position
        self.tag(screen, 1, 0, STOCK, f"d {len(position.stock)}")
        screen.spot(1, 0, 1, 7, Click(STOCK))
        self.tag(screen, 1, 9, "w", "w")
        card_art.strip(screen, 1, 13, position.waste[-position.draw :], self._in_hand("w"))
        screen.spot(1, 9, 1, 13, Click("w"))
        for index, place in enumerate(FOUNDATIONS):
            self.tag(screen, 2, 9 * index, place, place)
            card_art.strip(screen, 2, 9 * index + 4, position.offered(place), self._in_hand(place))
            screen.spot(2, 9 * index, 1, 8, Click(place))
        for row, (place, down, up) in enumerate(zip(PILES, position.down, position.up), 3):
            self.tag(screen, row, 0, place, place)
            screen.put(row, 4, "│" * len(down), "back")
            card_art.strip(screen, row, 11, up, self._in_hand(place))
            screen.spot(row, 0, 1, screen.width, Click(place))
