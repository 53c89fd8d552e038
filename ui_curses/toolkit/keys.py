"""The names and types of everything that the player can press, click or paste."""

from typing import NamedTuple

# A key is one character, or one of these names.
UP, DOWN, LEFT, RIGHT = ARROWS = ("up", "down", "left", "right")
ENTER, ESCAPE, BACKSPACE, HOME, END = "enter", "escape", "backspace", "home", "end"
PAGE_UP, PAGE_DOWN, REDRAW = "page up", "page down", "redraw"
CONTROL_S, CONTROL_X = "ctrl-s", "ctrl-x"
OTHER = "other"  # A key that has no use anywhere, or that the locale cannot spell.
LONG_PASTE, BROKEN_PASTE = "long paste", "broken paste"  # Each stands for one that was dropped.
IS_GNU_SCREEN = "is GNU screen"  # Not a key, but GNU screen's reply when asked its type.
WHEEL_UP, WHEEL_DOWN = "wheel up", "wheel down"
PRESS, RELEASE, RIGHT_PRESS = "press", "release", "right press"


class Mouse(NamedTuple):
    action: str
    row: int
    column: int


class Paste(NamedTuple):
    text: str


Input = str | Mouse | Paste
