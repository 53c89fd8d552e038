"""Keys and clicks, the same on every terminal.

Except on Windows, the terminal's sequences are read here and not by curses, whose releases hand
out bundled clicks in different orders, and can stop waiting properly after a button they ignore.
"""

import codecs
import curses
import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from ui_curses.toolkit.keys import (
    BACKSPACE,
    DOWN,
    END,
    ENTER,
    ESCAPE,
    HOME,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    PRESS,
    REDRAW,
    RELEASE,
    RIGHT,
    RIGHT_PRESS,
    UP,
    WHEEL_DOWN,
    WHEEL_UP,
    Input,
    Mouse,
    Paste,
)

_ON_WINDOWS = sys.platform == "win32"
_LONGEST_PASTE = 65_536
_SEQUENCE_WAIT = 25  # Milliseconds. An Esc with nothing after it for so long is the Esc key.
# Mouse reports, in the form that can name any column, and pastes marked as such.
_EXTRA_MODES = "\x1b[?1000{0}\x1b[?1006{0}\x1b[?2004{0}"
_REPORTS = {
    "0M": PRESS,
    "0m": RELEASE,
    "3M": RELEASE,  # In the older form.
    "2M": RIGHT_PRESS,
    "64M": WHEEL_UP,
    "65M": WHEEL_DOWN,
}
_SEQUENCES = {
    **{"A": UP, "B": DOWN, "C": RIGHT, "D": LEFT, "5~": PAGE_UP, "6~": PAGE_DOWN},
    **{"H": HOME, "1~": HOME, "7~": HOME, "F": END, "4~": END, "8~": END},
}
# The number pad, if another program has left it in application mode.
_NUMBER_PAD = {"M": ENTER, "m": "-", **dict(zip("pqrstuvwxy", "0123456789"))}
_WINDOWS_WHEEL = 0x2000000  # PDCurses drops the wheel unless it is asked for with this bit.
_WINDOWS_BUTTONS = {
    curses.BUTTON1_PRESSED: PRESS,
    curses.BUTTON1_RELEASED: RELEASE,
    curses.BUTTON3_PRESSED: RIGHT_PRESS,
    # A quick second press comes as a double click.
    curses.BUTTON1_DOUBLE_CLICKED: PRESS,
    curses.BUTTON3_DOUBLE_CLICKED: RIGHT_PRESS,
    curses.BUTTON4_PRESSED: WHEEL_UP,
    getattr(curses, "BUTTON5_PRESSED", 0): WHEEL_DOWN,
}

_NAMES: dict[int | str, str] = {
    "\n": ENTER,
    "\r": ENTER,
    "\b": BACKSPACE,
    "\x7f": BACKSPACE,
    "\f": REDRAW,
    curses.KEY_RESIZE: REDRAW,
    curses.KEY_ENTER: ENTER,
    curses.KEY_BACKSPACE: BACKSPACE,
    curses.KEY_UP: UP,
    curses.KEY_DOWN: DOWN,
    curses.KEY_LEFT: LEFT,
    curses.KEY_RIGHT: RIGHT,
    curses.KEY_HOME: HOME,
    curses.KEY_END: END,
    curses.KEY_PPAGE: PAGE_UP,
    curses.KEY_NPAGE: PAGE_DOWN,
    # What VS Code on Windows, and Wine, send.
    449: HOME,
    450: UP,
    451: PAGE_UP,
    452: LEFT,
    454: RIGHT,
    455: END,
    456: DOWN,
    457: PAGE_DOWN,
    459: ENTER,
}
# A resize that comes between drawing and waiting is noticed by ncurses only when the wait ends.
_FIRST_WAIT = 100
# On Windows, Ctrl-C does not interrupt a wait, so the wait must end now and then.
_LONGEST_WAIT = 250 if _ON_WINDOWS else -1


class TerminalClosed(BaseException):
    pass


class Keyboard:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._decoder = codecs.getincrementaldecoder(window.encoding)("ignore")
        # It speaks as xterm does, so it will pass over any request that it does not know.
        self.has_extras = not _ON_WINDOWS and bool(curses.tigetstr("kmous"))
        self.typed_ahead = False  # The last key was there before it was asked for.
        if _ON_WINDOWS:
            window.keypad(True)
            curses.mousemask(sum(_WINDOWS_BUTTONS) | _WINDOWS_WHEEL)
            curses.mouseinterval(0)  # Waiting for a second click would make every click slow.
        self.switch_extra_modes(True)

    def switch_extra_modes(self, on: bool) -> None:
        self._send(_EXTRA_MODES.format("h" if on else "l"))

    def copy(self, text: str) -> None:
        """Ask the terminal to put a text on the clipboard."""
        from base64 import b64encode  # It would slow the menu.

        self._send(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")

    def _send(self, request: str) -> None:
        if self.has_extras:
            with suppress(OSError):  # The terminal may be gone.
                os.write(1, request.encode())

    def read(self, seconds: float | None) -> Input | None:
        """None if time ran out, or for input that means nothing."""
        code = self._next(0)
        self.typed_ahead = code is not None
        milliseconds = _FIRST_WAIT if seconds is None else round(1000 * seconds)
        while code is None and (code := self._next(milliseconds)) is None:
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
            return _windows_click()
        if code in _NAMES:
            return _NAMES[code]
        return code if isinstance(code, str) and code >= " " else None

    def drop_input(self, quiet_seconds: float) -> None:
        """Throw input away until none has come for a while."""
        while self._next(round(1000 * quiet_seconds)) is not None:
            pass

    def _next(self, milliseconds: int) -> int | str | None:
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

    def _after_escape(self) -> Input | None:
        """Read a sequence to its end, so that the letters of an unknown one do not act."""
        code = self._next(_SEQUENCE_WAIT)
        if code is None:
            return ESCAPE
        if code == "\x1b":  # The first was the Esc key, and this one starts afresh.
            curses.ungetch(code)
            return ESCAPE
        if code not in ("[", "O"):
            return None
        lead, numbers, code = code, "", self._next(_SEQUENCE_WAIT)
        if lead == "O" and code in _NUMBER_PAD:
            return _NUMBER_PAD[str(code)]
        if code == "M":
            return self._old_mouse_report()
        if code == "[":  # A function key of the Linux console, which has one more letter.
            self._next(_SEQUENCE_WAIT)
        while isinstance(code, str) and code < "@":
            numbers, code = numbers + code, self._next(_SEQUENCE_WAIT)
        if (numbers, code) == ("200", "~"):
            return self._paste()
        if numbers.startswith("<"):
            return _mouse_report(numbers[1:20].split(";"), code)
        return _SEQUENCES.get(f"{numbers}{code}") or _SEQUENCES.get(str(code))

    def _old_mouse_report(self) -> Input | None:
        """From a terminal that lacks the newer form: three characters, each 32 above its number."""
        numbers = (ord(str(self._next(_SEQUENCE_WAIT))[0]) - 32 for _ in range(3))
        return _mouse_report(numbers, "M")

    def _paste(self) -> Paste:
        text, end = "", "\x1b[201~"
        while not text.endswith(end) and (code := self._next(500)) is not None:
            text += code if isinstance(code, str) else " "
            if len(text) > _LONGEST_PASTE:
                self.drop_input(0.25)
                return Paste("")
        return Paste(text.removesuffix(end))


def _windows_click() -> Input | None:
    with suppress(curses.error):
        _, column, row, _, buttons = curses.getmouse()
        for bit, action in _WINDOWS_BUTTONS.items():
            if buttons & bit:
                return Mouse(action, row, column)
    return None


def _mouse_report(numbers: Iterable[str | int], letter: object) -> Mouse | None:
    with suppress(ValueError, KeyError):  # Garbled, or a button that means nothing here.
        button, column, row = map(int, numbers)
        return Mouse(_REPORTS[f"{button}{letter}"], row - 1, column - 1)
    return None
