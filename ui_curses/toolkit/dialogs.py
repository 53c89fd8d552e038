"""Ask questions and show pages of text. Esc always backs out, as does q where it is no answer."""

import sys
from collections.abc import Callable, Collection, Sequence
from time import monotonic

from ui_curses.toolkit import bars
from ui_curses.toolkit.bars import Keys
from ui_curses.toolkit.keys import (
    BACKSPACE,
    CONTROL_X,
    DOWN,
    END,
    ENTER,
    ESCAPE,
    HOME,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    UP,
    WHEEL_DOWN,
    WHEEL_UP,
    Paste,
)
from ui_curses.toolkit.screen import Click, Draw, Gesture, Screen, cells

_PANEL_WIDTH = 52
_UNNOTICED_SECONDS = 0.25  # A shorter wait is not shown.
STEPS = {UP: -1, LEFT: -1, WHEEL_UP: -1, DOWN: 1, RIGHT: 1, WHEEL_DOWN: 1}

Line = str | tuple[str, str]  # Text, or a key and what it does.


class Cancelled(Exception):
    """A key stopped a long piece of work."""


def stepped(ring: Sequence[str], current: str, steps: int) -> str:
    """Return the item so many steps on, wrapping round, or the first if `current` is no item."""
    return ring[(ring.index(current) + steps) % len(ring)] if current in ring else ring[0]


def pick(
    screen: Screen,
    keys: list[str],
    draw: Callable[[str], None],
    cursor: str,
    also: Collection[str] = (),
    steps: dict[str, int] = STEPS,
) -> tuple[str, str]:
    """Let the player choose one of `keys`, by its letter, a click, or the arrows and Enter.

    Return the choice, which may instead be ESCAPE or one of `also`, and the key under the cursor.

    A page with RIGHT in `also` has rows with a value that RIGHT changes, like the menu's levels. A
    click on a row arrives as its key. A click on its value arrives as a Click, and counts as RIGHT.
    """
    rows_have_values = RIGHT in also
    while True:
        match screen.wait(lambda: draw(cursor)):  # noqa: B023
            case Click(row) if rows_have_values and row in keys:
                return RIGHT, row
            case str(key) if key in keys:
                return key, key
            case str(key) if key in (ESCAPE, *also):
                return key, cursor
            case "q":
                return ESCAPE, cursor
            case str(key) if key in (ENTER, " "):
                return cursor, cursor
            case str(key) if key in steps:
                cursor = stepped(keys, cursor, steps[key])
            case event:
                screen.refuse(event)


def draw_options(
    screen: Screen, top: int, left: int, width: int, options: Keys, cursor: str, on: str = "table"
) -> None:
    """Draw the options, one to a row. An option with no key leaves its row empty."""
    for row, (key, label) in enumerate(options, top):
        if key == cursor:
            screen.put(row, left, f"> {key}  {label:{width}}"[:width], "cursor")
        else:
            screen.put(row, left + 5, label[: width - 5], on)
            screen.put(row, left + 2, key, "bar key" if on == "bar" else "key")
        screen.hotspot(row, left, 1, width, key)


def panel(screen: Screen, behind: Draw, text: str, options: Keys, cursor: str = "") -> None:
    """Draw a box of text and options low on the screen, clear of most cards."""
    behind()
    screen.clear_hotspots()
    width = min(_PANEL_WIDTH, screen.width - 4)
    lines = bars.wrap(text, width)[: screen.height - len(options) - 2]
    height, left = len(lines) + len(options) + 2, (screen.width - width) // 2
    top = max(0, screen.height - height - 2)
    screen.box(top, left - 2, height, width + 4, "bar")
    for row, line in enumerate(lines, top + 1):
        screen.put(row, left, line, "bar")
    draw_options(screen, top + 1 + len(lines), left, width, options, cursor, "bar")


def choose(screen: Screen, behind: Draw, text: str, options: Keys) -> str:
    def draw(cursor: str) -> None:
        panel(screen, behind, text, options, cursor)
        bars.keys(screen, [("Enter", "Accept"), ("Esc", "Cancel")])

    return pick(screen, list(dict(options)), draw, options[0][0])[0]


class Declined(Exception):
    """The player pressed Ctrl-X to decline, instead of answering."""


def ask(
    screen: Screen,
    behind: Draw,
    label: str,
    longest: int,
    offered: str = "",
    may_decline: bool = False,
    has_digits: bool = False,
) -> str | None:
    """Ask for a line of text and return it, or None after Esc.

    The text is typed on the bottom row, so that it hides nothing. Enter accepts `offered`, and
    typing replaces it. With `has_digits`, a row of digits can be tapped. With `may_decline`, Ctrl-X
    raises Declined.
    """
    opened, typed = monotonic(), ""

    def draw() -> None:
        behind()
        screen.clear_hotspots()
        row, answer = screen.height - 1, f" {label} {typed or offered}"
        screen.put(row, 0, f"{answer}_".ljust(screen.width), "bar key")
        keys = [("Enter", "Accept"), ("Ctrl-X", "Decline") if may_decline else ("Esc", "Cancel")]
        if screen.width >= 70:
            bars.keys_on_table(screen, row, screen.width - 31, keys, "bar")
        else:
            bars.keys(screen, keys, row=0)
        if has_digits:
            bars.keys(screen, [(" ".join("1234567890"), "")], row=row - 1)
        screen.focus = row, cells(answer)

    while (event := screen.wait(draw, keep_case=True)) != ESCAPE:
        if event == CONTROL_X and may_decline:
            raise Declined
        # An Enter that was left over from the game must not give an empty answer.
        if event == ENTER and (typed or offered or monotonic() > opened + 1):
            return (typed or offered).strip()
        if event == BACKSPACE:
            typed, offered = (typed or offered)[:-1], ""
        elif isinstance(event, Paste):
            typed = (typed + "".join(filter(str.isprintable, event.text)))[:longest]
        elif isinstance(event, str) and len(event) == 1:
            typed = (typed + event)[:longest]
        elif event != ENTER:
            screen.refuse(event)
    return None


def scroll_amount(screen: Screen, event: Gesture) -> int:
    """Return how many rows an event scrolls by. Refuse a key that does not scroll."""
    leap = screen.height - 4
    steps = {UP: -1, DOWN: 1, WHEEL_UP: -3, WHEEL_DOWN: 3, PAGE_UP: -leap, PAGE_DOWN: leap}
    steps |= {" ": leap, HOME: -sys.maxsize, END: sys.maxsize}
    if event not in steps:
        screen.refuse(event)
    return steps.get(str(event), 0)


def page(
    screen: Screen, title: str, text: Sequence[Line], leaving: tuple[str, str] = ("q", "Back")
) -> None:
    """Show a scrolling page of text until the player closes it.

    A tap on the row of a key closes the page and presses that key, for players with no keyboard.
    """
    top = 0

    def draw() -> None:
        nonlocal top
        rows = _rows(text, min(screen.width - 1, 79))
        room, keys, shown = screen.height - 2, [leaving], ""
        top = max(0, min(top, len(rows) - room))
        for row, (label, line, key) in enumerate(rows[top : top + room], 1):
            screen.put(row, screen.margin + 1, line)
            screen.put(row, screen.margin + 1, label, "key")
            screen.hotspot(row, 0, 1, screen.width, Click(key))
        if len(rows) > room:
            keys = [("Up Down", "Scroll"), ("Space", "More"), *keys]
            shown = f"{top + 1}-{top + room} of {len(rows)}"
        bars.frame(screen, title, keys, shown)

    while (event := screen.wait(draw)) not in (ESCAPE, ENTER, BACKSPACE, "q", "?"):
        if isinstance(event, Click) and event.place:
            return screen.keyboard.press(event.place)
        top += scroll_amount(screen, event)


def _rows(text: Sequence[Line], width: int) -> list[tuple[str, str, str]]:
    """Return each row's highlighted label, its text, and the key that a tap on it presses."""
    indent = 2 + max((len(line[0]) for line in text if isinstance(line, tuple)), default=0)
    rows = []
    for line in text:
        if isinstance(line, str):
            rows += [("", part, "") for part in bars.wrap(line, width)]
            continue
        label, meaning = line
        for number, part in enumerate(bars.wrap(meaning, width - indent)):
            rows.append(("" if number else label, " " * indent + part, bars.key_named(label)))
    return rows


def meter(screen: Screen, draw: Draw, delay: float = _UNNOTICED_SECONDS) -> Callable[[int], None]:
    """Return a search's meter, which redraws after `delay` and raises Cancelled at any key."""
    due = monotonic() + delay

    def poll(positions: int) -> None:
        nonlocal due
        if monotonic() > due:
            due = monotonic() + 0.1
            if screen.interrupted(draw, 0):
                raise Cancelled

    return poll


def busy(
    screen: Screen, behind: Draw, text: str, delay: float = _UNNOTICED_SECONDS
) -> Callable[[int], None]:
    """Return a meter that shows a spinner and says what the search is for."""

    def draw() -> None:
        spinner = "|/-\\"[int(monotonic() * 8) % 4]
        panel(screen, behind, f"{spinner} {text}", [])
        bars.keys(screen, [("Any key", "cancels")])

    return meter(screen, draw, delay)
