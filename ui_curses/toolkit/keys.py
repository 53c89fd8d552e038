"""What the player can press, click or paste."""

from collections import namedtuple

# A key is one character, or one of these names.
UP, DOWN, LEFT, RIGHT = ARROWS = ("up", "down", "left", "right")
ENTER, ESCAPE, BACKSPACE, HOME, END = "enter", "escape", "backspace", "home", "end"
PAGE_UP, PAGE_DOWN, REDRAW = "page up", "page down", "redraw"
CONTROL_X = "ctrl-x"
OTHER = "other"  # A key that has no use anywhere, or that the locale cannot spell.
LONG_PASTE, BROKEN_PASTE = "long paste", "broken paste"  # Each stands for one that was dropped.
IS_GNU_SCREEN = "is GNU screen"  # No key, but what that program answers when asked what it is.
WHEEL_UP, WHEEL_DOWN = "wheel up", "wheel down"
PRESS, RELEASE, RIGHT_PRESS = "press", "release", "right press"

TYPE_CHECKING = False  # Importing typing would slow the menu.
if TYPE_CHECKING:
    from typing import NamedTuple

    class Mouse(NamedTuple):
        action: str
        row: int
        column: int

    class Paste(NamedTuple):
        text: str
else:
    Mouse = namedtuple("Mouse", "action row column")
    Paste = namedtuple("Paste", "text")

Input = str | Mouse | Paste
