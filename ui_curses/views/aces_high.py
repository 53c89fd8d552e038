"""The Aces High table."""

from games.aces_high import PILES, AcesHigh
from ui_curses.toolkit import card_art
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keyboard import DOWN, ENTER, RIGHT
from ui_curses.toolkit.screen import Click, Screen
from ui_curses.views.base import NO_MOVE, STOCK, View

_DISCARDS = "out"
_PLACES = (STOCK, *PILES, _DISCARDS)


class AcesHighView(View[AcesHigh]):
    move_keys = [("d", "Draw"), ("1 2 3 4", "Discard"), ("m", "Move"), ("Space", "Auto")]
    welcome = "A pile's number discards from it. m and its number moves its card to a gap."
    guide = (
        "Type a move, with no Enter: m3 goes to the first gap at once. For another gap, type "
        "the gap's number and then the pile's, or use the cursor."
    )

    def typed(self, key: str) -> str | None:
        gaps = self.position.gaps()
        if key == "m":
            self.held = "m"
            return NO_MOVE
        if key == ENTER and not self.held and not gaps and self.cursor in PILES:
            return self.cursor  # With no gap to carry it to, Enter can only mean a discard.
        if key not in tuple(PILES):
            return "d" if key == "d" else None
        return self.select(key) if self.held or key in gaps else key

    def select(self, place: str) -> str:
        held, self.held = self.held, ""
        gaps = self.position.gaps()
        if place == _DISCARDS:
            return held if held in tuple(PILES) else NO_MOVE
        if not held:
            self.held = place
            return NO_MOVE
        if held == "m":
            return "m" + place
        if place == held:
            return place if place in self.position.beaten() else NO_MOVE
        return f"m{place}{held}" if held in gaps else f"m{held}{place}"

    def obvious(self, place: str) -> str:
        if place == _DISCARDS:
            return NO_MOVE
        return (
            "m" + place if self.position.gaps() and place not in self.position.beaten() else place
        )

    def send_up(self, place: str) -> str:
        return NO_MOVE if place == _DISCARDS else place

    def can_rest_on(self, held: str) -> bool:
        return held in tuple(PILES)

    def keys_for(self, move: str) -> str:
        return move[2] + move[1] if len(move) == 3 else move  # m3 would act at once.

    def targets(self) -> list[str]:
        if self.held in self.position.gaps():  # The gap was chosen first.
            return [place for place, pile in zip(PILES, self.position.piles) if pile]
        return super().targets()

    def ends(self, move: str) -> tuple[str, str]:
        if move == "d":
            return "", STOCK
        if move[0] == "m":
            return move[1], move[2:] or self.position.gaps()[0]
        return move, _DISCARDS

    def prompt(self) -> str:
        if self.held == "m":
            return "Move which pile's card to the gap?"
        if self.held in self.position.gaps():
            return f"Which pile's card fills gap {self.held}?"
        if self.held in self.position.beaten():
            return "To where? Choose it again to discard."
        return "To which gap?" if self.position.gaps() else "It has nowhere to go."

    def step(self, arrow: str) -> str:
        onward = 1 if arrow in (RIGHT, DOWN) else -1
        return _PLACES[(_PLACES.index(self.cursor) + onward) % len(_PLACES)]

    def draw(self, screen: Screen, rows: int) -> None:
        tallest = max(card_art.rows_needed(0, pile) for pile in self.position.piles)
        if screen.width >= 58 and rows >= 2 + max(tallest, 8):
            self._draw_boxed(screen, rows, *self.marks())
        else:
            self._draw_bare(screen, *self.marks())

    def _label(self, place: str) -> str:
        if place == STOCK:
            return f"d {len(self.position.stock)}"
        return f"out {self.position.score}" if place == _DISCARDS else place

    def _draw_boxed(self, screen: Screen, rows: int, source: str, lit: set[str]) -> None:
        position = self.position
        boxes = Boxes.fitting(screen, screen.width // 6 - 4, (screen.height - 8) // 3)
        spaced = screen.width >= 72
        pitch, apart = boxes.width + 2 + spaced, 4 if spaced else 1
        left = (screen.width - 5 * pitch - 2 * apart - boxes.width) // 2
        piles = dict(zip(_PLACES, ((), *position.piles, position.discards[-1:])))
        for index, (place, cards) in enumerate(piles.items()):
            column = left + pitch * index + apart * ((index > 0) + (index > 4))
            here = place == self.cursor
            if place == STOCK and position.stock:
                boxes.back(3, column, cursor=here)
            elif not cards:
                boxes.slot(3, column, "empty" if place == STOCK else "", here)
            boxes.pile(3, column, rows - 2, 0, cards, place == source, here)
            self.tag_over(boxes, 2, column, place, self._label(place), place in lit)
            screen.spot(2, column, rows - 1, boxes.width + 1, Click(place))

    def _draw_bare(self, screen: Screen, source: str, lit: set[str]) -> None:
        for row, place in zip((1, 3, 4, 5, 6, 8), _PLACES):
            self.tag(screen, row, 0, place, self._label(place), place in lit)
            screen.spot(row, 0, 1, screen.width, Click(place))
        for row, (place, pile) in enumerate(zip(PILES, self.position.piles), 3):
            card_art.strip(screen, row, 4, pile, place == source)
