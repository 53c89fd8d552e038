"""Choose colours and characters to suit what the terminal can show."""

import curses
import os
import sys
from curses import A_BOLD, A_NORMAL, A_REVERSE, A_UNDERLINE
from curses import COLOR_BLACK as BLACK
from curses import COLOR_BLUE as BLUE
from curses import COLOR_CYAN as CYAN
from curses import COLOR_GREEN as GREEN
from curses import COLOR_RED as RED
from curses import COLOR_WHITE as WHITE
from curses import COLOR_YELLOW as YELLOW

_DEFAULT_COLOURS = (-1, -1)  # The terminal's own colours, which suit a dark theme or a light one.
_BRIGHT_WHITE = 15
_FELT, _PAPER, _LIFTED, _DARK = 22, 231, 229, 234

# Each style in 256 colours, in 8 colours, and in none.
_STYLES = {
    "table": ((254, _FELT), _DEFAULT_COLOURS, A_NORMAL),
    "faint": ((151, _FELT), _DEFAULT_COLOURS, A_NORMAL),
    "key": ((222, _FELT), _DEFAULT_COLOURS, A_BOLD),
    "cursor": ((16, 220), (BLACK, YELLOW), A_REVERSE | A_BOLD),
    "target": ((16, 87), (BLACK, CYAN), A_UNDERLINE | A_BOLD),
    "alert": ((231, 124), (WHITE, RED), A_BOLD),
    "bar": ((252, _DARK), _DEFAULT_COLOURS, A_NORMAL),
    "bar key": ((222, _DARK), _DEFAULT_COLOURS, A_BOLD),
    "edge": ((245, _PAPER), (BLACK, WHITE), A_NORMAL),
    "edge lifted": ((136, _LIFTED), (BLACK, CYAN), A_BOLD),
    "back": ((195, 25), (WHITE, BLUE), A_NORMAL),
    "can move": ((22, 157), (BLACK, GREEN), A_BOLD),
}
# Each suit's ink likewise. With four colours, the reds stay warm and the blacks dark. Eight colours
# have no second warm one that is dark enough, and to a red-blind eye magenta is blue.
_RED, _BLACK = (160, RED, A_REVERSE), (16, BLACK, A_NORMAL)
_TWO_INKS = {"♣": _BLACK, "♦": _RED, "♥": _RED, "♠": _BLACK}
_FOUR_INKS = _TWO_INKS | {"♣": (20, BLUE, A_NORMAL), "♦": (130, RED, A_REVERSE)}

# The interface is written with these symbols, and translated where they cannot be shown.
SYMBOLS = "♣♦♥♠┌┐└┘─│┼"
TO_ASCII = str.maketrans(SYMBOLS, "CDHS++++-|#")


Colours = tuple[int, int]  # Foreground and background.


def looks(four_colours: bool) -> dict[str, tuple[Colours, Colours, int]]:
    """Return each style's look in 256 colours, in 8 colours, and in none."""
    all_looks = dict(_STYLES)
    for pip, (ink, basic_ink, attribute) in (_FOUR_INKS if four_colours else _TWO_INKS).items():
        all_looks[pip] = (ink, _PAPER), (basic_ink, WHITE), attribute
        # Of the eight colours only white is light enough for red, so the two change places.
        all_looks[f"{pip} lifted"] = (ink, _LIFTED), (WHITE, basic_ink), attribute | A_BOLD
    return all_looks


def brightened(colours: Colours) -> Colours:
    """Replace white with bright white. Windows' own is too grey for red cards to stand out."""
    ink, paper = (_BRIGHT_WHITE if colour == WHITE else colour for colour in colours)
    return ink, paper


def load_styles(four_colours: bool) -> dict[str, int]:
    all_looks = looks(four_colours)
    plain = {name: attribute for name, (_, _, attribute) in all_looks.items()}
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return plain
    styles = {}
    try:
        curses.start_color()
        curses.use_default_colors()
        # A direct-colour terminal would read the numbers as shades of blue. PDCurses claims
        # 256 colours on every console, and garbles those that lack them.
        has_256 = 256 <= curses.COLORS < 2**24 and sys.platform != "win32"
        has_16 = curses.COLORS >= 16 and sys.platform == "win32"
        for number, (name, (rich, basic, attribute)) in enumerate(all_looks.items(), 1):
            colours = rich if has_256 else brightened(basic) if has_16 else basic
            curses.init_pair(number, *colours)
            styles[name] = curses.color_pair(number) | (
                attribute if colours == _DEFAULT_COLOURS else 0
            )
    except (curses.error, ValueError):
        return plain
    return styles
