"""Draw the Accordion table, and turn keys into its moves. A pile's place is its number."""

from games.accordion import ACCORDION, REACHES, Accordion, ends
from games.base import IllegalMove
from games.cards import Card, label
from games.coach import teaching
from ui_curses.toolkit import bars, card_art
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.dialogs import STEPS
from ui_curses.toolkit.keys import BACKSPACE, DOWN, END, ENTER, HOME, LEFT, RIGHT
from ui_curses.toolkit.screen import Click, Screen
from ui_curses.views.base import NO_MOVE, STOCK, View

_PER_ROW = 13  # So that a whole pack makes four full rows.


class AccordionView(View[Accordion]):
    move_keys = [("d", "Deal"), ("1 3", "Move"), ("j", "Jump"), ("m", "Amalgamate")]
    commands = "hu"
    commands_on_table = "epsv"
    welcome = "To win, deal all first. 1 or 3 moves the pile under the cursor that far left."
    guide = [
        "  1 or 3  move the cursor's pile that far left, onto the same rank or suit",
        "          (a card that can move shows 1 or 3 on its lower edge)",
        "  j37     jump to pile 37; m5-2 moves pile 5 onto pile 2; d deals a card",
        "To win, deal all (e), never cover the marked rank, and read the principles (i).",
    ]
    per_row = _PER_ROW

    def look_at(self, position: Accordion, move: str = "") -> None:
        super().look_at(position)
        self.kept = teaching.kept_cards(ACCORDION, position)
        self.places = [STOCK, *map(str, range(1, len(position.piles) + 1))]
        if move and move != "d":
            self.cursor = self.ends(move)[1]
        elif move or self.cursor not in self.places[1:]:
            self.cursor = self.places[-1]

    def is_typing(self) -> bool:
        return self.held.startswith(("m", "j"))

    def typed(self, key: str) -> str | None:
        if self.is_typing():
            if key == BACKSPACE:
                self.held = self.held[:-1]
                return NO_MOVE
            return self._type_move(key) if self.held[0] == "m" else self._type_jump(key)
        if key in ("1", "3"):
            pile = _number(self.held or self.cursor) or len(self.position.piles)
            return self.position.move_back(pile, int(key))
        if self.held:
            return None
        if key in ("m", "j"):
            self.held = key
        elif key in (HOME, END):
            self.cursor = self._nearest(1) if key == HOME else self.places[-1]
        elif key in tuple("02456789-"):
            raise IllegalMove("j37 jumps to pile 37. Then 1 or 3 moves that pile.")
        else:
            return None
        return NO_MOVE

    def _type_jump(self, key: str) -> str | None:
        """Take a key typed after j. The number ends by itself when no further digit could fit."""
        if key in tuple("0123456789"):
            self.held += key
            if 10 * int(self.held[1:]) <= len(self.position.piles):
                return NO_MOVE
        elif key not in (ENTER, " ") or self.held == "j":
            return None
        number, self.held = int(self.held[1:]), ""
        if str(number) not in self.places:
            raise IllegalMove(f"There is no pile {number}.")
        self.cursor = str(number)
        return NO_MOVE

    def _type_move(self, key: str) -> str | None:
        """Take a key typed after m. A number ends by itself when no further digit could fit."""
        source, dash, target = self.held[1:].partition("-")
        if key in tuple("0123456789"):
            self.held += key
            number = int((target if dash else source) + key)
            # Even in a wrong move, a last digit of 1 or 3 must not be left over to move a pile.
            is_whole = 10 * number > len(self.position.piles)
            if dash and (is_whole or int(source) - number in REACHES):
                return self.held
            if not dash and is_whole:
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
        self.obvious_move(place)  # A pile that cannot move is not picked up.
        self.held = place
        return NO_MOVE

    def obvious_move(self, place: str) -> str:
        if move := super().obvious_move(place):
            return move
        raise IllegalMove(
            f"The {label(self._top(place))} matches no card one or three to its left."
        )

    def keys_for(self, move: str) -> str:
        return move if move == "d" else f"m{move}"

    def show_hint(self, move: str) -> str:
        keys = super().show_hint(move)
        if move == "d":
            return "e"  # The expert always deals every card.
        self.cursor, _ = self.ends(move)  # So that 1 or 3 moves that pile.
        return keys

    def ends(self, move: str) -> tuple[str, str]:
        if move == "d":
            return "", STOCK
        source, target = ends(move)
        return str(source), str(target)

    def prompt(self) -> str:
        if self.held.isdecimal():
            return f"Onto which? It can go on {' or '.join(self.targets())}."
        if self.held[0] == "j":
            return f"Jump to pile {self.held[1:]}_"
        source, dash, target = self.held[1:].partition("-")
        return f"Move pile {source} onto pile {target}_" if dash else f"Move pile {source}_"

    def step(self, arrow: str) -> str:
        if arrow in (LEFT, RIGHT) or (arrow == DOWN and self.cursor == STOCK):
            return super().step(arrow)
        return self._nearest(_number(self.cursor) + STEPS[arrow] * self.per_row)

    def _nearest(self, number: int) -> str:
        return self.places[max(0, min(number, len(self.position.piles)))]

    def draw(self, screen: Screen, rows: int) -> None:
        """Draw the stock, and under it the piles in rows. Without boxes, a long pack scrolls."""
        screen.marked += self.kept
        moves = [ends(move) for move in self.position.moves() if move != "d"]
        if not self.hinted:
            named = _number(self.held.removeprefix("m").partition("-")[0] or self.cursor)
            self.lit = [str(target) for source, target in moves if source == named]

        piles = self.places[1:]
        boxes = Boxes(screen, max(5, screen.width // _PER_ROW - 1), (screen.height - 8) // 5)
        top, height, pitch = 1 + boxes.height, boxes.height + 1, boxes.width + 1
        self.per_row = min(_PER_ROW, screen.width // pitch)
        is_boxed = screen.width >= 58 and len(piles) <= (rows + 1 - top) // height * self.per_row
        if not is_boxed:
            top, height, room = 2, 2, screen.width - 1  # The first column is for marks.
            pitch = max(len(self.places[-1]) + 1, room // _PER_ROW)
            self.per_row = min(_PER_ROW, room // pitch)
        left = (screen.width - pitch * self.per_row + 1) // 2
        self._draw_stock(boxes if is_boxed else None, left)

        focus_line = (_number(self.lifted if self.hinted else self.cursor) - 1) // self.per_row
        lines = (rows + 1 - top) // height
        first = max(0, focus_line + 1 - lines) * self.per_row
        for index, place in enumerate(piles[first : first + lines * self.per_row]):
            line, slot = divmod(index, self.per_row)
            row, column = top + height * line, left + pitch * slot
            number = int(place)
            reaches = [source - target for source, target in moves if source == number]
            screen.hotspot(row, column, height, pitch, Click(place))
            if is_boxed:
                self._draw_boxed(boxes, row, column, place, reaches)
            else:
                self._draw_bare(row, column, place, reaches)

    def _draw_stock(self, boxes: Boxes | None, left: int) -> None:
        """Draw the stock, with its label and the keys of the commands beside it."""
        row, column = (1 + boxes.height // 2, left + boxes.width + 1) if boxes else (1, left - 1)
        if boxes and self.position.stock:
            boxes.back(1, left)
        elif boxes:
            boxes.slot(1, left, "")
        self.draw_label(row, column, STOCK, self.position.stock)
        self.screen.hotspot(1, 0, boxes.height if boxes else 1, column + 7, Click(STOCK))
        column += 9
        if self.kept:
            self.screen.put(row, column - 2, note := f"{teaching.keep(self.kept)} =", "target")
            column += len(note)
        bars.keys_on_table(self.screen, row, column, self.keys_on_table)

    def _draw_boxed(
        self, boxes: Boxes, row: int, column: int, place: str, reaches: list[int]
    ) -> None:
        """Draw a pile as a boxed card, whose bottom edge says how far left it can move."""
        self.draw_label(row, column, place, (), boxes.width)
        boxes.face(row + 1, column, self._top(place), place == self.lifted)
        if self._top(place) in self.kept:
            for side in 1, boxes.width - 2:
                self.screen.put(row + 1 + boxes.height // 2, column + side, "=", "target")
        for reach in reaches:
            self.screen.put(row + boxes.height, column + 4 - reach, str(reach), "can move")

    def _draw_bare(self, row: int, column: int, place: str, reaches: list[int]) -> None:
        """Draw a pile as its number over a bare card, with their marks in the gap to the left."""
        screen, mark, style = self.screen, " ", "key"
        if place == self.cursor:
            mark, style = ">", "cursor"
        elif place in self.lit:
            mark, style = "*", "target"
        screen.put(row, column - 1, f"{mark + place:>3}", style)
        card_art.strip(screen, row + 1, column, (self._top(place),), self.lifted_count(place))
        if reaches:
            screen.put(row + 1, column - 1, "<", "key")

    def _top(self, place: str) -> Card:
        return self.position.piles[int(place) - 1][-1]


def _number(place: str) -> int:
    """Return a pile's number, or 0 for the stock or for no place (a review has no cursor)."""
    return int(place) if place.isdecimal() else 0
