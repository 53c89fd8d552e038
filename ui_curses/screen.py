"""The terminal: drawing that cannot fail, and waiting for the player through any resize."""

import curses
import signal
import sys
from collections import namedtuple
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from ui_curses import theme
from ui_curses.keyboard import REDRAW, Keyboard, Point

SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 12
_DOUBLE_CLICK_SECONDS = 0.4

Draw = Callable[[], None]


class Click(namedtuple("Click", "place double", defaults=[False])):
    place: str
    double: bool


Event = str | Click


class Quit(Exception):
    """The player is leaving the program."""


class Screen:
    def __init__(self, window: curses.window, ascii_only: bool) -> None:
        self._window, self._keyboard = window, Keyboard(window)
        self._styles = theme.load_styles()
        # Windows reports a code page, yet draws the symbols.
        self._encoding = "utf-8" if sys.platform == "win32" else window.encoding
        self._ascii = ascii_only or "?" in self._showable(theme.SYMBOLS)
        self._spots: list[tuple[range, range, Event]] = []
        self._last_click: tuple[Event | None, float] = (None, 0)
        self.height, self.width = window.getmaxyx()
        window.bkgd(" ", self._styles["table"])
        with suppress(curses.error):
            curses.curs_set(0)

    def _showable(self, text: str) -> str:
        return text.encode(self._encoding, "replace").decode(self._encoding)

    @property
    def too_small(self) -> bool:
        return self.width < SMALLEST_WIDTH or self.height < SMALLEST_HEIGHT

    def put(self, row: int, column: int, text: str, style: str = "table") -> None:
        """Write what fits of a text."""
        if not (0 <= row < self.height and 0 <= column < self.width):
            return
        text = text[: self.width - column]
        if not text.isascii():
            text = self._showable(text.translate(theme.TO_ASCII) if self._ascii else text)
            while cells(text) > self.width - column:
                text = text[:-1]
        with suppress(curses.error):  # Raised for the bottom-right cell, though it is written.
            self._window.addstr(row, column, text, self._styles[style])

    def centre(self, row: int, text: str, style: str = "table") -> None:
        self.put(row, max(0, (self.width - len(text)) // 2), text, style)

    def spot(self, row: int, column: int, height: int, width: int, event: Event) -> None:
        """Make a click in this area of the current frame mean something."""
        self._spots.append((range(row, row + height), range(column, column + width), event))

    def cover_spots(self) -> None:
        self._spots.clear()

    def show(self, draw: Draw) -> None:
        self.height, self.width = self._window.getmaxyx()
        self._window.erase()
        self._spots.clear()
        if self.too_small:
            self.put(0, 0, f"Needs {SMALLEST_WIDTH}x{SMALLEST_HEIGHT} or more")
            self.put(1, 0, f"Now {self.width}x{self.height}. q quits.")
        else:
            draw()
        with suppress(curses.error):
            self._window.move(self.height - 1, self.width - 1)  # Where it cannot be hidden.
            self._window.refresh()

    def wait(self, draw: Draw) -> Event:
        """Draw, and wait for a key or click. Letters come in lower case."""
        event = self.wait_for_text(draw)
        return event.lower() if isinstance(event, str) else event

    def wait_for_text(self, draw: Draw) -> Event:
        while True:
            self.show(draw)
            if event := self._read(None):
                return event

    def interrupted(self, draw: Draw, seconds: float) -> bool:
        """Show one frame for a while, and say whether a key or click cut it short."""
        deadline = monotonic() + seconds
        while True:
            self.show(draw)
            if self._read(max(0, deadline - monotonic())):
                return True
            if monotonic() >= deadline - 0.002:
                return False

    def _read(self, seconds: float | None) -> Event | None:
        event = self._keyboard.read(seconds)
        if event == REDRAW:
            self._window.clearok(True)
            return None
        if self.too_small:
            if event == "q":
                raise Quit
            return None
        return self._clicked(event) if isinstance(event, tuple) else event

    def _clicked(self, point: Point) -> Event:
        hits = [
            event
            for rows, columns, event in self._spots
            if point[0] in rows and point[1] in columns
        ]
        event = hits[-1] if hits else Click("")
        (previous, then), now = self._last_click, monotonic()
        if isinstance(event, Click) and event == previous and now - then < _DOUBLE_CLICK_SECONDS:
            event = Click(event.place, double=True)
        self._last_click = event, now
        return event


def cells(text: str) -> int:
    """How many columns a text takes. Names may be in any script."""
    if text.translate(theme.TO_ASCII).isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


@contextmanager
def opened(ascii_only: bool) -> Iterator[Screen]:
    """The screen, with the terminal put back as it was however the program ends."""
    for name in "SIGHUP", "SIGTERM", "SIGQUIT":
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
    try:
        window = curses.initscr()
        curses.noecho()
        curses.cbreak()
        yield Screen(window, ascii_only)
    finally:
        with suppress(curses.error):  # The terminal may be gone.
            curses.endwin()
