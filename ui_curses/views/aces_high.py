"""Draw the Aces High table, and turn keys into its moves."""

from games.aces_high import PILES, AcesHigh
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.screen import Screen
from ui_curses.views.base import NO_MOVE, STOCK, View

_DISCARDS = "out"


class AcesHighView(View[AcesHigh]):
    places = (STOCK, *PILES, _DISCARDS)
    move_keys = [("d", "Draw"), ("1 2 3 4", "Discard"), ("m", "Move")]
    commands = "huav"
    welcome = "A pile's number discards its card. m3 moves pile 3's card to an empty pile."
    guide = [
        "  3   discard from pile 3, if a higher card of its suit tops another pile",
        "  m3  move its top card to the first empty pile; 43 fills empty pile 4 with it",
        "  d   draw a card onto each pile",
    ]

    def typed(self, key: str) -> str | None:
        if key in tuple(PILES):
            return self.select(key) if self.held or key in self.position.gaps() else key
        if key == "m" and not self.held:
            self.held = "m"
            return NO_MOVE
        return None

    def activate(self, place: str) -> str:
        # With no gap to carry it to, Enter on a card can only mean a discard.
        if self._using_cursor and place in PILES and not (self.held or self.position.gaps()):
            return place
        return super().activate(place)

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

    def obvious_move(self, place: str) -> str:
        if self.position.gaps() and place not in (_DISCARDS, *self.position.beaten()):
            return "m" + place
        return self.right_click_move(place)

    def right_click_move(self, place: str) -> str:
        return NO_MOVE if place == _DISCARDS else place

    def keys_for(self, move: str) -> str:
        return move[2] + move[1] if len(move) == 3 else move  # Typing m3 would move at once.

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
            return "Move the card of which pile?"
        if self.held in self.position.gaps():
            return f"Which pile's card fills pile {self.held}?"
        if self.held in self.position.beaten():
            return "To where? Choose it again to discard."
        return "To which empty pile?" if self.position.gaps() else "It has nowhere to go."

    def name_of(self, place: str) -> str:
        return f"out {self.position.score}" if place == _DISCARDS else place

    def draw(self, screen: Screen, rows: int) -> None:
        position = self.position
        piles = zip(self.places, (position.stock, *position.piles, position.discards[-1:]))
        if screen.width < 58 or rows < 3 + max(7, *map(len, position.piles)):
            for row, (place, cards) in zip((1, 3, 4, 5, 6, 8), piles):
                self.draw_strip(row, 0, place, cards, len(self.name_of(place)) + 3)
            return
        boxes = Boxes(screen, max(7, screen.width // 6 - 4), (screen.height - 8) // 3)
        pitch = min(boxes.width + 4, screen.width // 6)
        left = (screen.width - 5 * pitch - boxes.width) // 2
        for index, (place, cards) in enumerate(piles):
            when_empty = "empty" if place == STOCK else ""
            self.draw_pile(boxes, 2, left + pitch * index, place, cards, when_empty)
