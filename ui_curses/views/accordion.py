"""The Accordion table. A pile's place is its number."""

from games.accordion import Accordion, ends
from games.base import IllegalMove
from games.cards import Card, label
from ui_curses.toolkit import card_art
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.dialogs import STEPS
from ui_curses.toolkit.keys import BACKSPACE, DOWN, END, ENTER, HOME, LEFT, RIGHT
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
        self.places = [STOCK, *map(str, range(1, len(position.piles) + 1))]
        if move and move != "d":
            self.cursor = self.ends(move)[1]
        elif move or self.cursor not in self.places[1:]:
            self.cursor = self.places[-1]

    def is_typing(self) -> bool:
        return self.held.startswith("m")

    def typed(self, key: str) -> str | None:
        if self.is_typing():
            return self._numbers(key)
        if key in ("1", "3"):
            pile = _number(self.held or self.cursor) or len(self.position.piles)
            return self.position.move_back(pile, int(key))
        if self.held:
            return None
        if key == "m":
            self.held = "m"
        elif key in (HOME, END):
            self.cursor = self._nearest(1) if key == HOME else self.places[-1]
        elif key in tuple("02456789-"):
            raise IllegalMove("Pile numbers follow m, as in m5-2. 1 and 3 move the cursor's pile.")
        else:
            return None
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
        if move := super().obvious(place):
            return move
        raise IllegalMove(
            f"The {label(self._top(place))} matches no card one or three to its left."
        )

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
        if arrow in (LEFT, RIGHT) or (arrow == DOWN and self.cursor == STOCK):
            return super().step(arrow)
        return self._nearest(_number(self.cursor) + STEPS[arrow] * self.per_row)

    def _nearest(self, number: int) -> str:
        return self.places[max(0, min(number, len(self.position.piles)))]

    def draw(self, screen: Screen, rows: int) -> None:
        """The stock and then the piles, in rows. Without boxes, a long pack scrolls."""
        moves = [ends(move) for move in self.position.moves() if move != "d"]
        if not self.hinted:
            named = _number(self.held.removeprefix("m").partition("-")[0] or self.cursor)
            self.lit = [str(target) for source, target in moves if source == named]

        boxes = Boxes(screen, max(5, screen.width // 13 - 1), (screen.height - 8) // 5)
        height, pitch = boxes.height + 1, boxes.width + 1
        self.per_row = min(13, screen.width // pitch)
        is_boxed = screen.width >= 58 and len(self.places) <= rows // height * self.per_row
        if not is_boxed:
            height, pitch = 1, max(2, len(self.places[-1])) + 4
            self.per_row = screen.width // pitch

        focus = _number(self.lifted if self.hinted else self.cursor)
        top = min(1, rows - focus // self.per_row)  # Above the screen, if it has scrolled.
        left = (screen.width - pitch * self.per_row + 1) // 2
        for number, place in enumerate(self.places):
            line, slot = divmod(number, self.per_row)
            row, column = top + height * line, left + pitch * slot
            if not 1 <= row <= rows:
                continue
            reaches = [source - target for source, target in moves if source == number]
            screen.spot(row, column, height, pitch, Click(place))
            if is_boxed:
                self._draw_boxed(boxes, row, column, place, reaches)
            else:
                self._draw_bare(row, column + pitch - 4, place, reaches)

    def _draw_boxed(
        self, boxes: Boxes, row: int, column: int, place: str, reaches: list[int]
    ) -> None:
        """A card's bottom edge says how far to the left it can move."""
        self.tag(row, column, place, self.position.stock, boxes.width)
        if place != STOCK:
            boxes.face(row + 1, column, self._top(place), place == self.lifted)
        elif self.position.stock:
            boxes.back(row + 1, column)
        else:
            boxes.slot(row + 1, column, "")
        for reach in reaches:
            self.screen.put(row + boxes.height, column + 4 - reach, str(reach), "can move")

    def _draw_bare(self, row: int, column: int, place: str, reaches: list[int]) -> None:
        """The number ends at the column. Then come a mark, the card, and < if it can move."""
        screen, mark, style = self.screen, "", "key"
        if place == self.cursor:
            mark, style = ">", "cursor"
        elif place in self.lit:
            mark, style = "*", "target"
        screen.put(row, column - len(place), place + mark, style)
        if place == STOCK:
            screen.put(row, column + 1, f"{len(self.position.stock):2}", "back")
        else:
            card_art.strip(screen, row, column + 1, (self._top(place),), self.in_hand(place))
        if reaches:
            screen.put(row, column + 3, "<")

    def _top(self, place: str) -> Card:
        return self.position.piles[int(place) - 1][-1]


def _number(place: str) -> int:
    """The stock is 0, and so is no place at all, as in a review, which has no cursor."""
    return int(place) if place.isdecimal() else 0
