"""The Accordion table. A pile's place is its number."""

from games.accordion import Accordion, ends
from games.base import IllegalMove
from games.cards import label
from ui_curses.toolkit import card_art
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keyboard import BACKSPACE, DOWN, END, ENTER, HOME, LEFT, RIGHT, UP
from ui_curses.toolkit.screen import Click, Screen
from ui_curses.views.base import NO_MOVE, STOCK, View


class AccordionView(View[Accordion]):
    move_keys = [("d", "Deal"), ("1 3", "Move"), ("m", "Amalgamate")]
    commands = "phu"
    welcome = "d deals. 1 or 3 moves the pile under the cursor that far left, if so marked."
    guide = "Here, type m5-2 for that. 1 and 3 move the pile under the cursor."
    per_row = 13

    def look_at(self, position: Accordion, move: str = "") -> None:
        super().look_at(position)
        piles = len(position.piles)
        if move and move != "d":
            self.cursor = self.ends(move)[1]
        elif self.cursor and (move or not 0 < _number(self.cursor) <= piles):
            self.cursor = _place(piles)

    def is_typing(self) -> bool:
        return self.held.startswith("m")

    def typed(self, key: str) -> str | None:
        piles = len(self.position.piles)
        if self.is_typing():
            return self._numbers(key)
        if key in ("1", "3"):
            return self.position.move_back(_number(self.held or self.cursor) or piles, int(key))
        if self.held:
            return None
        if key == "m":
            self.held = "m"
        elif key in (HOME, END):
            self.cursor = _place(min(1, piles) if key == HOME else piles)
        elif key in tuple("02456789-"):
            raise IllegalMove("Pile numbers follow m, as in m5-2. 1 and 3 move the cursor's pile.")
        else:
            return "d" if key == "d" else None
        return NO_MOVE

    def _numbers(self, key: str) -> str | None:
        """The keys after m. A number ends by itself when no further digit could make sense."""
        source, dash, target = self.held[1:].partition("-")
        if key == BACKSPACE:
            self.held = self.held[:-1]
        elif key in tuple("0123456789"):
            self.held += key
            if dash and 10 * int(target + key) >= int(source):
                return self.held
            if not dash and 10 * int(source + key) > len(self.position.piles):
                self.held += "-"
        elif key not in (ENTER, " ", "-", ","):
            return None
        elif target:
            return self.held
        elif source and not dash:
            self.held += "-"
        return NO_MOVE

    def select(self, place: str) -> str:
        held, self.held = self.held, ""
        if held.isdecimal():
            return NO_MOVE if place == held else f"{held}-{place}"
        self.obvious(place)  # A pile that cannot move is not picked up.
        self.held = place
        return NO_MOVE

    def obvious(self, place: str) -> str:
        moves = [move for move in self.position.moves() if self.ends(move)[0] == place]
        if not moves:
            card = label(self.position.piles[int(place) - 1][-1])
            raise IllegalMove(f"The {card} matches no card one or three to its left.")
        return moves[0]

    def can_rest_on(self, held: str) -> bool:
        return held.isdecimal()

    def keys_for(self, move: str) -> str:
        return move if move == "d" else f"m{move}"

    def ends(self, move: str) -> tuple[str, str]:
        if move == "d":
            return "", STOCK
        source, target = ends(move)
        return str(source), str(target)

    def prompt(self) -> str:
        if self.held.isdecimal():
            return f"Onto which? It can go on {' or '.join(self.targets())}."
        source, dash, target = self.held[1:].partition("-")
        return f"Move pile {source} onto pile {target}_" if dash else f"Move pile {source}_"

    def step(self, arrow: str) -> str:
        piles = len(self.position.piles)
        at = _number(self.cursor)
        if arrow in (LEFT, RIGHT):
            return _place((at + (1 if arrow == RIGHT else -1)) % (piles + 1))
        if arrow == UP:
            return _place(max(0, at - self.per_row))
        return _place(min(piles, at + self.per_row if at and arrow == DOWN else 1))

    def draw(self, screen: Screen, rows: int) -> None:
        """The stock and then the piles, in rows. Without boxes, a long pack scrolls."""
        piles, stock = self.position.piles, len(self.position.stock)
        moves = [ends(move) for move in self.position.moves() if move != "d"]
        if not self.hinted:
            named = _number(self.held.removeprefix("m").partition("-")[0] or self.cursor)
            self.lit = [str(target) for source, target in moves if source == named]
        boxes = Boxes.fitting(screen, max(5, screen.width // 13 - 1), (screen.height - 8) // 5)
        height, pitch = boxes.height + 1, boxes.width + 1
        self.per_row = min(13, screen.width // pitch)
        is_boxed = screen.width >= 58 and height * (len(piles) // self.per_row + 1) <= rows
        if not is_boxed:
            height, pitch = 1, max(2, len(str(len(piles)))) + 4
            self.per_row = screen.width // pitch
        focus = _number(self.lifted if self.hinted else self.cursor)
        hidden_lines = max(0, focus // self.per_row - rows + 1)
        left = (screen.width - pitch * self.per_row + 1) // 2
        for number in range(hidden_lines * self.per_row, len(piles) + 1)[: rows * self.per_row]:
            place, (line, slot) = _place(number), divmod(number, self.per_row)
            row, column = 1 + height * (line - hidden_lines), left + pitch * slot
            reaches = [source - target for source, target in moves if source == number]
            screen.spot(row, column, height, pitch, Click(place))
            if not is_boxed:
                self._draw_bare(screen, row, column + pitch - 4, number, bool(reaches))
            elif number:
                self.tag(screen, row, column, place, place, boxes.width)
                boxes.face(row + 1, column, piles[number - 1][-1], place == self.lifted)
                for reach in reaches:
                    screen.put(row + boxes.height, column + 4 - reach, str(reach), "can move")
            else:
                self.tag(screen, row, column, STOCK, f"d {stock}", boxes.width)
                boxes.stock(row + 1, column, stock)

    def _draw_bare(
        self, screen: Screen, row: int, column: int, number: int, can_move: bool
    ) -> None:
        """The number ends at the column. Then come a mark, the card, and < if it can move."""
        place, mark, style = _place(number), "", "key"
        if place == self.cursor:
            mark, style = ">", "cursor"
        elif place in self.lit:
            mark, style = "*", "target"
        screen.put(row, column - len(place), place + mark, style)
        if number:
            top = self.position.piles[number - 1][-1:]
            card_art.strip(screen, row, column + 1, top, int(place == self.lifted))
        else:
            screen.put(row, column + 1, f"{len(self.position.stock):2}", "back")
        if can_move:
            screen.put(row, column + 3, "<")


def _place(number: int) -> str:
    return str(number) if number else STOCK


def _number(place: str) -> int:
    """The stock is 0, and so is no place at all, as in a review, which has no cursor."""
    return int(place) if place.isdecimal() else 0
