"""Draw on the terminal without ever failing, and wait for the player through any resize."""

import curses
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from games.cards import PIPS, Cards
from games.store.settings import Settings
from ui_curses.toolkit import theme
from ui_curses.toolkit.key_parser import LONGEST_PASTE
from ui_curses.toolkit.keyboard import Keyboard
from ui_curses.toolkit.keys import (
    BROKEN_PASTE,
    CONTROL_S,
    LONG_PASTE,
    PRESS,
    REDRAW,
    RELEASE,
    RIGHT_PRESS,
    WHEEL_DOWN,
    WHEEL_UP,
    Mouse,
    Paste,
)

SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 12
DOUBLE_CLICK_SECONDS = 0.4
_TAP_SECONDS = 0.7
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM", "SIGQUIT")]
SINGLE, DOUBLE, RIGHT_CLICK, DROP = "single", "double", "right", "drop"
_NOTICES: dict[object, str] = {  # Inputs that get the same answer on every page.
    CONTROL_S: "Your game is always saved.",
    LONG_PASTE: f"A paste may be {LONGEST_PASTE // 1024} KB at most.",
    BROKEN_PASTE: "That paste was cut off, and dropped.",
}

Draw = Callable[[], None]
Tick = Callable[[], float | None]  # Redraws what time changes, and says when it is next due.


class Click(NamedTuple):
    place: str
    kind: str = SINGLE


Gesture = str | Click | Paste


class Quit(Exception):
    """The player is leaving the program."""


class Screen:
    def __init__(self, window: curses.window) -> None:
        self._window, self.keyboard = window, Keyboard(window)
        self._encoding = _drawable_encoding(window)
        self._hotspots: list[tuple[range, range, str | Click]] = []
        self._pressed = ""  # The place from which a drag or a double click may go on.
        self._double_until = 0.0
        self._last_event: Gesture | None = None
        self._repeats_until = 0.0  # Until then, the last key is ignored if it comes again.
        self.height, self.width = window.getmaxyx()
        self.marked: Cards = ()  # The cards that stand out in the current frame.
        # Where the terminal's own cursor rests, for a braille display or a magnifier to follow.
        self.focus: tuple[int, int] | None = None
        self._notice = ""  # Why the last key or paste did nothing. The next one clears it.
        self.notice_row = self.height - 2  # A message of several lines moves it up.
        self.parting_words: list[str] = []  # Printed on exit, where they can be copied.
        with suppress(curses.error):
            curses.curs_set(0)

    def suspend(self, number: int, frame: object) -> None:
        """Handle Ctrl-Z. curses would restore its own modes, but not those that we asked for."""
        self.keyboard.switch_extra_modes(False)
        curses.endwin()
        # The terminal is the shell's until it is drawn on again. A kill in that time must simply
        # end us: putting the terminal back from the background would only stop us once more.
        signals = number, signal.SIGINT, *_ENDING_SIGNALS
        handlers = {each: signal.signal(each, signal.SIG_DFL) for each in signals}
        signal.raise_signal(number)  # This returns once the shell has resumed us.
        self.refresh()
        for each, handler in handlers.items():
            signal.signal(each, handler)
        self.keyboard.switch_extra_modes(True)

    def apply(self, settings: Settings) -> None:
        self.keyboard.want_mouse(settings.mouse)
        self._styles = theme.load_styles(settings.four_colours)
        self._ascii = settings.ascii or "?" in _showable(theme.SYMBOLS, self._encoding)
        self._window.bkgd(" ", self._styles["table"])

    @property
    def too_small(self) -> bool:
        return self.width < SMALLEST_WIDTH or self.height < SMALLEST_HEIGHT

    @property
    def is_short(self) -> bool:
        """Return whether the screen is so short that a second line of message covers cards."""
        return self.height < 20

    @property
    def margin(self) -> int:
        """Return the column at which a centred page of 80 columns starts."""
        return max(0, self.width // 2 - 40)

    def put(self, row: int, column: int, text: str, style: str = "table") -> None:
        """Write what fits of a text. Any card in it is in its suit's colours."""
        self._write(row, column, text, style)
        if style == "cursor":
            self.focus = row, column + 1
        if text.isascii() or style[0] in PIPS:
            return
        for end, pip in enumerate(text):
            if pip in PIPS:
                start = len(text[:end].rstrip("AJQK0123456789"))
                if start < end:  # A suit sign by itself is no card.
                    self._write(row, column + cells(text[:start]), text[start : end + 1], pip)

    def _write(self, row: int, column: int, text: str, style: str) -> None:
        if not (0 <= row < self.height and 0 <= column < self.width):
            return
        text = _fitted(text, self.width - column, self._encoding, self._ascii)
        with suppress(curses.error):  # Raised for the bottom-right cell, though it is written.
            self._window.addstr(row, column, text, self._styles[style])

    def centre(self, row: int, text: str, style: str = "table") -> None:
        self.put(row, max(0, (self.width - len(text)) // 2), text, style)

    def box(
        self, row: int, column: int, height: int, width: int, style: str, fill: str = " "
    ) -> None:
        """Draw a filled box or, with a height of 1, only its top edge."""
        edge, inside = "─" * (width - 2), fill * (width - 2)
        lines = [f"┌{edge}┐", *[f"│{inside}│"] * (height - 2), f"└{edge}┘"]
        for at, line in enumerate(lines[:height], row):
            self._write(at, column, line, style)

    def hotspot(self, row: int, column: int, height: int, width: int, event: str | Click) -> None:
        """Make a click in this area of the current frame produce the event."""
        self._hotspots.append((range(row, row + height), range(column, column + width), event))

    def clear_hotspots(self) -> None:
        self._hotspots.clear()

    def show(self, draw: Draw) -> None:
        self.height, self.width = self._window.getmaxyx()
        self._window.erase()
        self._hotspots.clear()
        self.marked, self.focus, self.notice_row = (), None, self.height - 2
        if self.too_small:
            self.put(0, 0, f"Needs {SMALLEST_WIDTH}x{SMALLEST_HEIGHT} or more")
            self.put(1, 0, f"Now {self.width}x{self.height}. q quits.")
        else:
            draw()
            if self._notice:
                self.put(self.notice_row, 0, f" {self._notice}".ljust(self.width), "alert")
        self.refresh()

    def refresh(self) -> None:
        row, column = self.focus or (1, self.margin + 1)
        with suppress(curses.error):
            self._window.move(min(row, self.height - 1), min(column, self.width - 1))
            self._window.refresh()

    def refuse(self, event: Gesture) -> None:
        """Say, in the next frame, that a key does nothing on this page."""
        if isinstance(event, Paste):
            self._notice = "A paste does nothing here."
        elif isinstance(event, str) and event not in (WHEEL_UP, WHEEL_DOWN):
            is_letter = len(event) == 1 and event.isprintable() and not event.isspace()
            self._notice = f"{f'The key {event}' if is_letter else 'That key'} does nothing here."

    def wait(self, draw: Draw, tick: Tick = lambda: None, keep_case: bool = False) -> Gesture:
        """Draw, and wait for a key or click. Letters come in lower case."""
        event: Gesture | None = REDRAW
        while event is None or event == REDRAW:
            if event:
                self.show(draw)
            seconds = None if self.too_small else tick()
            self.refresh()
            event = self._read(seconds)
            if event == self._last_event and monotonic() < self._repeats_until:
                event = None
                self.ignore_repeats()
        self._last_event, self._repeats_until = event, 0.0
        return event.lower() if isinstance(event, str) and not keep_case else event

    def ignore_repeats(self) -> None:
        """Ignore the last key while it keeps coming, lest it answer the question that it raised."""
        self._repeats_until = monotonic() + _TAP_SECONDS

    def interrupted(self, draw: Draw, seconds: float) -> bool:
        """Show one frame for a while, and return whether a key or click cut it short."""
        deadline = monotonic() + seconds
        while True:
            self.show(draw)
            if self._read(max(0, deadline - monotonic())) not in (None, REDRAW):
                return True
            if monotonic() >= deadline - 0.002:
                return False

    def _read(self, seconds: float | None) -> Gesture | None:
        event = self.keyboard.read(seconds)
        if event in _NOTICES:
            self._notice = _NOTICES[event]
            return REDRAW
        if event not in (None, REDRAW):
            self._notice = ""
        if event == REDRAW:
            self._window.clearok(True)
        elif self.too_small:
            if event == "q":
                raise Quit
            return None
        return self._clicked(event) if isinstance(event, Mouse) else event

    def _clicked(self, mouse: Mouse) -> Gesture | None:
        if mouse.action in (WHEEL_UP, WHEEL_DOWN):
            return mouse.action
        event: str | Click = Click("")
        for rows, columns, meaning in self._hotspots:  # The last to be drawn lies on top.
            if mouse.row in rows and mouse.column in columns:
                event = meaning
        if not isinstance(event, Click):  # The hotspot stands for a key.
            self._pressed = ""
            return event if mouse.action == PRESS else None
        if mouse.action == RIGHT_PRESS:
            return Click(event.place, RIGHT_CLICK)
        if mouse.action == RELEASE:
            if self._pressed in ("", event.place):
                return None
            self._pressed = ""
            return Click(event.place, DROP) if event.place else None
        if event.place == self._pressed and monotonic() < self._double_until:
            self._pressed = ""
            return Click(event.place, DOUBLE)
        self._pressed, self._double_until = event.place, monotonic() + DOUBLE_CLICK_SECONDS
        return event


def _drawable_encoding(window: curses.window) -> str:
    if sys.platform == "win32":  # PDCurses reports a code page, yet draws the symbols.
        return "utf-8"
    # A narrow ncurses spells out each byte of a letter, which shows in how far the cursor moves.
    with suppress(curses.error):
        window.addstr(0, 0, PIPS[0].encode(window.encoding, "replace").decode(window.encoding))
    _, column = window.getyx()
    window.erase()
    return window.encoding if column <= 2 else "ascii"


def _showable(text: str, encoding: str) -> str:
    return text.encode(encoding, "replace").decode(encoding)


@lru_cache(maxsize=2048)  # Each frame draws nearly the same pieces as the last.
def _fitted(text: str, columns: int, encoding: str, ascii_only: bool) -> str:
    text = text[:columns]
    text = _showable(text.translate(theme.TO_ASCII) if ascii_only else text, encoding)
    while cells(text) > columns:
        text = text[:-1]
    return text


def cells(text: str) -> int:
    """Return how many columns a text takes. A player's name may be in any script."""
    if text.translate(theme.TO_ASCII).isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def _let_control_s_through() -> None:
    """Turn off flow control. People press Ctrl-S to save, and it would freeze the screen."""
    if sys.platform != "win32":
        import termios

        modes = termios.tcgetattr(0)
        modes[0] &= ~termios.IXON
        termios.tcsetattr(0, termios.TCSANOW, modes)
        curses.def_prog_mode()  # So that curses restores this mode after Ctrl-Z.


@contextmanager
def opened() -> Iterator[Screen]:
    """Yield the screen, and put the terminal back as it was however the program ends."""
    for each in _ENDING_SIGNALS:
        signal.signal(each, lambda number, frame: sys.exit(128 + number))
    if hasattr(signal, "SIGTSTP"):
        # Otherwise curses installs its own handler, which drops a Ctrl-Z that comes as it draws.
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)
    screen = Screen(curses.initscr())
    try:
        curses.noecho()
        curses.cbreak()
        _let_control_s_through()
        if hasattr(signal, "SIGTSTP"):
            signal.signal(signal.SIGTSTP, screen.suspend)
        yield screen
    finally:
        screen.keyboard.switch_extra_modes(False)
        with suppress(curses.error, OSError):  # The terminal may be gone.
            curses.endwin()
            for line in screen.parting_words:
                print(line, flush=True)
