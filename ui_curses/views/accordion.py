"""The Accordion table. A pile's place is its number."""

from games.accordion import REACHES, Accordion, ends
from games.base import IllegalMove
from games.cards import label
from ui_curses.toolkit import card_art
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keyboard import BACKSPACE, DOWN, END, ENTER, HOME, LEFT, RIGHT, UP
from ui_curses.toolkit.screen import Click, Screen
from ui_curses.views.base import NO_MOVE, STOCK, View


class AccordionView(View[Accordion]):
    move_keys = [("d", "Deal"), ("1 3", "Move"), ("m", "Amalgamate")]
    commands = "puh"
    welcome = "d deals. 1 or 3 moves the pile under the cursor that far left, if so marked."
    guide = "Here, type m5-2 for that. 1 and 3 move the pile under the cursor."
    per_row = 13

    @property
    def cards_left(self) -> int:
        return len(self.position.stock)

    def look_at(self, position: Accordion, move: str = "") -> None:
        super().look_at(position)
        piles = len(position.piles)
        if move and move != "d":
            self.cursor = self.ends(move)[1]
        elif self.cursor and (move or not 0 < _number(self.cursor) <= piles):
            self.cursor = _place(piles)

    def typed(self, key: str) -> str | None:
        piles = len(self.position.piles)
        if self.held.startswith("m"):
            return self._numbers(key)
        if key in ("1", "3"):
            source = self.held or self.cursor
            return self.position.move_back(piles if source == STOCK else int(source), int(key))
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
            if key == "0" and not (target if dash else source):
                return NO_MOVE
            self.held += key
            if dash and 10 * int(target + key) >= int(source):
                return self.held
            if not dash and 10 * int(source + key) > len(self.position.piles):
                self.held += "-"
        elif key in (ENTER, " ", "-", ","):
            if target:
                return self.held
            if source and not dash:
                self.held += "-"
        else:
            self.held = ""
            return self.typed(key)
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
            return f"Onto which? It can go on {' or '.join(sorted(self.marks()[1], key=int))}."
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
        reaches: dict[str, dict[int, str]] = {}  # For each pile that can move: how far, and where.
        for move in self.position.moves():
            if move != "d":
                source, target = ends(move)
                reaches.setdefault(str(source), {})[source - target] = str(target)
        lifted, lit = self.marks()
        if not self.hinted:
            named = self.held.removeprefix("m").partition("-")[0]
            lit = set(reaches.get(named or self.cursor, {}).values())
        boxes = Boxes.fitting(screen, (screen.width - 1) // 13 - 1, (screen.height - 8) // 5)
        pack = len(self.position.piles) + len(self.position.stock)
        if screen.width <= 104 or screen.height < 28 or pack > 52:
            boxes = Boxes(screen, 5, 3)
        self.per_row = min(13, (screen.width - 1) // (boxes.width + 1))
        grid_rows = max(2, -(-len(self.position.piles) // self.per_row))
        if screen.width >= 58 and boxes.height + (boxes.height + 1) * grid_rows <= rows:
            self._draw_boxed(boxes, reaches, lifted, lit)
        else:
            self._draw_bare(screen, rows, set(reaches), lifted, lit)

    def _draw_boxed(
        self, boxes: Boxes, reaches: dict[str, dict[int, str]], lifted: str, lit: set[str]
    ) -> None:
        screen, stock, pitch = boxes.screen, self.position.stock, boxes.width + 1
        left = (screen.width - pitch * self.per_row + 2) // 2
        if stock:
            boxes.back(1, left, cursor=self.cursor == STOCK)
        else:
            boxes.slot(1, left, cursor=self.cursor == STOCK)
        self.tag(screen, 2, left + pitch, STOCK, f"d {len(stock)}", STOCK in lit)
        screen.spot(1, left, boxes.height, pitch + 6, Click(STOCK))
        for index, pile in enumerate(self.position.piles):
            place, (line, slot) = str(index + 1), divmod(index, self.per_row)
            row, column = (boxes.height + 1) * (line + 1), left + pitch * slot
            self.tag_over(boxes, row, column, place, place, place in lit)
            boxes.face(row + 1, column, pile[-1], place == lifted, cursor=place == self.cursor)
            for reach in REACHES:
                if reach in reaches.get(place, ()):
                    screen.put(row + boxes.height, column + 4 - reach, str(reach), "can move")
            screen.spot(row, column, boxes.height + 1, boxes.width, Click(place))

    def _draw_bare(
        self, screen: Screen, rows: int, movable: set[str], lifted: str, lit: set[str]
    ) -> None:
        """Number, mark, card, and < if it can move. The stock comes first; long rows scroll."""
        piles = self.position.piles
        digits = max(2, len(str(len(piles))))
        pitch = digits + 6
        while pitch > digits + 4 and len(piles) >= rows * (screen.width // pitch):
            pitch -= 1
        self.per_row = screen.width // pitch
        focus = lifted if lifted.isdecimal() and self.hinted else self.cursor
        first_line = max(0, _number(focus) // self.per_row - rows + 1)
        for number in range(first_line * self.per_row, len(piles) + 1)[: rows * self.per_row]:
            place, (line, slot) = _place(number), divmod(number, self.per_row)
            row, column = 1 + line - first_line, pitch * slot
            if place == self.cursor:
                screen.put(row, column, f"{place:>{digits}}>", "cursor")
            elif place in lit:
                screen.put(row, column, f"{place:>{digits}}*", "target")
            else:
                screen.put(row, column, f"{place:>{digits}}", "key")
            if number:
                card = piles[number - 1][-1]
                style = card_art.ink(card, place == lifted)
                screen.put(row, column + digits + 1, card_art.short_label(card), style)
            else:
                screen.put(row, column + digits + 1, f"{len(self.position.stock):2}", "back")
            if place in movable:
                screen.put(row, column + digits + 3, "<", "table")
            screen.spot(row, column, 1, pitch, Click(place))


def _place(number: int) -> str:
    return str(number) if number else STOCK


def _number(place: str) -> int:
    """The stock is 0, and so is no place at all, as in a review, which has no cursor."""
    return int(place) if place.isdecimal() else 0
