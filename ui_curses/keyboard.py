"""Keys and clicks, the same on every terminal."""

import codecs
import curses
import os
import sys
from contextlib import suppress

# A key is one character, or one of these names.
UP, DOWN, LEFT, RIGHT = ARROWS = ("up", "down", "left", "right")
ENTER, ESCAPE, BACKSPACE, HOME, END = "enter", "escape", "backspace", "home", "end"
PAGE_UP, PAGE_DOWN, REDRAW = "page up", "page down", "redraw"

Point = tuple[int, int]  # Row and column of a click.

# The bare numbers are what VS Code on Windows, and Wine, send.
_NAMES: dict[int | str, str] = {
    code: name
    for name, codes in (
        (UP, (curses.KEY_UP, 450)),
        (DOWN, (curses.KEY_DOWN, 456)),
        (LEFT, (curses.KEY_LEFT, 452)),
        (RIGHT, (curses.KEY_RIGHT, 454)),
        (ENTER, ("\n", "\r", curses.KEY_ENTER, 459)),
        (BACKSPACE, ("\b", "\x7f", curses.KEY_BACKSPACE)),
        (HOME, (curses.KEY_HOME, 449)),
        (END, (curses.KEY_END, 455)),
        (PAGE_UP, (curses.KEY_PPAGE, 451)),
        (PAGE_DOWN, (curses.KEY_NPAGE, 457)),
        (REDRAW, (curses.KEY_RESIZE, "\f")),
    )
    for code in codes
}
# A resize that comes between drawing and waiting is noticed by ncurses only when the wait ends.
_FIRST_WAIT = 100
# On Windows, Ctrl-C does not interrupt a wait, so the wait must end now and then.
_LONGEST_WAIT = 250 if sys.platform == "win32" else -1


class TerminalClosed(BaseException):
    pass


class Keyboard:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._decoder = codecs.getincrementaldecoder(window.encoding)("ignore")
        self._clicks: list[Point] = []
        self._held_back: int | None = None
        window.keypad(True)
        if hasattr(curses, "set_escdelay"):
            curses.set_escdelay(25)
        with suppress(curses.error):
            curses.mousemask(curses.BUTTON1_PRESSED | curses.BUTTON1_RELEASED)
            curses.mouseinterval(0)  # Waiting for a second click would make every click slow.

    def read(self, seconds: float | None) -> str | Point | None:
        """The next key or click. None if time ran out, or for input that means nothing."""
        if self._clicks:
            return self._clicks.pop()
        milliseconds = _FIRST_WAIT if seconds is None else round(1000 * seconds)
        while (code := self._next(milliseconds)) is None:
            if not os.isatty(0):
                raise TerminalClosed
            if seconds is not None:
                return None
            milliseconds = _LONGEST_WAIT
        if code == "\x03":  # Some Windows consoles deliver Ctrl-C as a key.
            raise KeyboardInterrupt
        if code == "\x1b":
            return self._after_escape()
        if code == curses.KEY_MOUSE:
            self._collect_clicks()
            return self._clicks.pop() if self._clicks else None
        if code in _NAMES:
            return _NAMES[code]
        return code if isinstance(code, str) and code >= " " else None

    def _collect_clicks(self) -> None:
        """Over a slow link ncurses bundles clicks, and hands them out newest first."""
        with suppress(curses.error):
            # PDCurses has no queue: it would give the same click for ever.
            for _ in range(1 if sys.platform == "win32" else 8):
                _, column, row, _, buttons = curses.getmouse()
                if buttons & curses.BUTTON1_PRESSED:
                    self._clicks.append((row, column))

    def _next(self, milliseconds: int) -> int | str | None:
        if self._held_back is not None:
            held_back, self._held_back = self._held_back, None
            return held_back
        self._window.timeout(milliseconds)
        if hasattr(self._window, "get_wch"):
            try:
                return self._window.get_wch()
            except curses.error:
                return None
        code = self._window.getch()
        if 0 <= code < 256:
            return self._decoder.decode(bytes([code]))
        return None if code < 0 else code

    def _after_escape(self) -> str | None:
        """Swallow a sequence that curses does not know, so that its letters do not act."""
        code = self._next(0)
        while code == "\x1b":
            code = self._next(0)
        if not isinstance(code, str):  # Nothing, or a whole key of its own.
            self._held_back = code
            return ESCAPE
        if code not in ("[", "O"):
            return None
        code = self._next(25)
        if isinstance(code, str) and code in ("[", "M"):  # A Linux function key; an old mouse.
            for _ in range(1 if code == "[" else 3):
                self._next(25)
            return None
        while isinstance(code, str) and code < "@":
            code = self._next(25)
        return {"A": UP, "B": DOWN, "C": RIGHT, "D": LEFT}.get(str(code))
