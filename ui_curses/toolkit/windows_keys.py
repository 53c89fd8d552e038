"""Read keys and clicks on Windows, where PDCurses gives them only as its own numbers."""

import curses
from contextlib import suppress

from ui_curses.toolkit import keys
from ui_curses.toolkit.keys import Input, Mouse

_WHEEL = 0x2000000  # PDCurses drops the wheel unless it is asked for with this bit.
_BUTTONS = {
    curses.BUTTON1_PRESSED: keys.PRESS,
    curses.BUTTON1_RELEASED: keys.RELEASE,
    curses.BUTTON3_PRESSED: keys.RIGHT_PRESS,
    # A quick second press comes as a double click.
    curses.BUTTON1_DOUBLE_CLICKED: keys.PRESS,
    curses.BUTTON3_DOUBLE_CLICKED: keys.RIGHT_PRESS,
    curses.BUTTON4_PRESSED: keys.WHEEL_UP,
    getattr(curses, "BUTTON5_PRESSED", 0): keys.WHEEL_DOWN,
}
_KEYS = {
    curses.KEY_RESIZE: keys.REDRAW,
    curses.KEY_ENTER: keys.ENTER,
    curses.KEY_BACKSPACE: keys.BACKSPACE,
    curses.KEY_UP: keys.UP,
    curses.KEY_DOWN: keys.DOWN,
    curses.KEY_LEFT: keys.LEFT,
    curses.KEY_RIGHT: keys.RIGHT,
    curses.KEY_HOME: keys.HOME,
    curses.KEY_END: keys.END,
    curses.KEY_PPAGE: keys.PAGE_UP,
    curses.KEY_NPAGE: keys.PAGE_DOWN,
    # The number pad. VS Code and Wine send its arrows for the ordinary ones too.
    449: keys.HOME,
    450: keys.UP,
    451: keys.PAGE_UP,
    452: keys.LEFT,
    454: keys.RIGHT,
    455: keys.END,
    456: keys.DOWN,
    457: keys.PAGE_DOWN,
    459: keys.ENTER,
    464: "-",
}


def enable(window: curses.window) -> None:
    window.keypad(True)
    set_mouse(True)
    curses.mouseinterval(0)  # Waiting for a second click would make every click slow.


def set_mouse(is_wanted: bool) -> None:
    curses.mousemask(sum(_BUTTONS) | _WHEEL if is_wanted else 0)


def read(window: curses.window) -> bytes | list[Input]:
    """Return a letter in UTF-8, or the inputs for a key code, or no bytes if time ran out."""
    try:
        code = window.get_wch()  # getch would give some letters the codes of other keys.
    except curses.error:
        return b""
    if code == "\x03":  # Some consoles deliver Ctrl-C as a key.
        raise KeyboardInterrupt
    if isinstance(code, str):
        return code.encode(errors="replace")
    return _clicks() if code == curses.KEY_MOUSE else [_KEYS.get(code, keys.OTHER)]


def _clicks() -> list[Input]:
    with suppress(curses.error):
        _, column, row, _, buttons = curses.getmouse()
        for bit, action in _BUTTONS.items():
            if buttons & bit:
                return [Mouse(action, row, column)]
    return []
