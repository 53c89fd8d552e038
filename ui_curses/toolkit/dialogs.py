"""Questions and pages of text. Esc always backs out."""

from collections.abc import Callable, Collection
from time import monotonic

from ui_curses.toolkit import bars
from ui_curses.toolkit.bars import Keys
from ui_curses.toolkit.keyboard import (
    BACKSPACE,
    DOWN,
    ENTER,
    ESCAPE,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    UP,
    WHEEL_DOWN,
    WHEEL_UP,
    Paste,
)
from ui_curses.toolkit.screen import Click, Draw, Event, Screen

_PANEL = 52
_STEPS: dict[Event, int] = {UP: -1, LEFT: -1, WHEEL_UP: -1, DOWN: 1, RIGHT: 1, WHEEL_DOWN: 1}


class Cancelled(Exception):
    """A key stopped a long piece of work."""


def pick(
    screen: Screen,
    keys: list[str],
    draw: Callable[[int], None],
    at: int = 0,
    also: Collection[str] = (),
) -> tuple[str, int]:
    """The key chosen by its letter, a click, or arrows and Enter, and where the cursor is then.

    It may also be ESCAPE or one of `also`. From -1, Enter has first to bring the cursor on.
    """
    while True:
        event = screen.wait(lambda: draw(at))  # noqa: B023
        if isinstance(event, Click) and event.place in keys and RIGHT in also:
            return RIGHT, keys.index(event.place)
        if isinstance(event, str) and (event == ESCAPE or event in keys or event in also):
            return event, keys.index(event) if event in keys else at
        if event in (ENTER, " ") and at >= 0:
            return keys[at], at
        if event in (ENTER, " ", *_STEPS):
            at = (at + _STEPS[event]) % len(keys) if at >= 0 else 0


def draw_option(
    screen: Screen,
    row: int,
    column: int,
    width: int,
    option: tuple[str, str],
    chosen: bool,
    on: str = "table",
) -> None:
    key, label = option
    text = f"{'>' if chosen else ' '} {key}  {label}"
    screen.put(row, column, f"{text:{width}.{width}}", "cursor" if chosen else on)
    if not chosen:
        screen.put(row, column + 2, key, "bar key" if on == "bar" else "key")
    screen.spot(row, column, 1, width, key)


def panel(screen: Screen, behind: Draw, text: str, rows: int) -> tuple[int, int, int]:
    """Draw a box low on the screen, clear of most cards. Returns its free row, column and width."""
    behind()
    screen.cover_spots()
    bars.keys(screen, [("Enter", "Accept"), ("Esc", "Back")])
    width = min(_PANEL, screen.width - 4)
    lines = [line for part in text.split("\n") for line in bars.wrap(part, width)]
    lines = lines[: screen.height - rows - 2]
    height, left = len(lines) + rows + 2, (screen.width - width - 4) // 2
    top = max(0, screen.height - height - 2)
    screen.put(top, left, f"┌{'─' * (width + 2)}┐", "bar")
    for row, line in enumerate(lines + [""] * rows, top + 1):
        screen.put(row, left, f"│ {line:{width}} │", "bar")
    screen.put(top + height - 1, left, f"└{'─' * (width + 2)}┘", "bar")
    return top + 1 + len(lines), left + 2, width


def choose(screen: Screen, behind: Draw, text: str, options: Keys) -> str:
    def draw(at: int) -> None:
        top, left, width = panel(screen, behind, text, len(options))
        for index, option in enumerate(options):
            draw_option(screen, top + index, left, width, option, index == at, "bar")

    return pick(screen, list(dict(options)), draw)[0]


def ask(screen: Screen, behind: Draw, label: str, longest: int, offered: str = "") -> str | None:
    """A line of text, typed on the bottom row so that it hides nothing. None after Esc.

    Enter accepts the text that is offered, and typing replaces it.
    """
    opened, typed = monotonic(), ""

    def draw() -> None:
        behind()
        screen.cover_spots()
        screen.put(
            screen.height - 1, 0, f" {label} {typed or offered}_".ljust(screen.width), "bar key"
        )

    while (event := screen.wait_for_text(draw)) != ESCAPE:
        # An Enter that was left over from the game must not give an empty answer.
        if event == ENTER and (typed or offered or monotonic() > opened + 1):
            return (typed or offered).strip()
        if event == BACKSPACE:
            typed, offered = (typed or offered)[:-1], ""
        elif isinstance(event, Paste):
            typed = (typed + "".join(filter(str.isprintable, event.text)))[:longest]
        elif isinstance(event, str) and len(event) == 1:
            typed = (typed + event)[:longest]
    return None


def scrolled(screen: Screen, event: Event) -> int:
    """By how many lines."""
    leap = screen.height - 4
    steps = {UP: -1, DOWN: 1, WHEEL_UP: -3, WHEEL_DOWN: 3, PAGE_UP: -leap, PAGE_DOWN: leap}
    return leap if event == " " else steps.get(str(event), 0)


def page(screen: Screen, title: str, text: list[str]) -> None:
    top = 0

    def draw() -> None:
        nonlocal top
        lines = [line for part in text for line in bars.wrap(part, min(screen.width - 1, 79))]
        room = screen.height - 2
        top = max(0, min(top, len(lines) - room))
        more = len(lines) > room
        bars.title(screen, title, f"{top + 1}-{top + room} of {len(lines)}" if more else "")
        for row, line in enumerate(lines[top : top + room], 1):
            screen.put(row, 1, line)
        scrolling = [("Up Down", "Scroll"), ("Space", "More")] if more else []
        bars.keys(screen, [*scrolling, ("Esc", "Back")])

    while (event := screen.wait(draw)) not in (ESCAPE, ENTER, BACKSPACE, "q", "?"):
        top += scrolled(screen, event)


def meter(screen: Screen, draw: Draw) -> Callable[[int], None]:
    """For a search: it draws now and then once the wait shows, and raises Cancelled at any key."""
    due = monotonic() + 0.25

    def look_up(positions: int) -> None:
        nonlocal due
        if monotonic() > due:
            due = monotonic() + 0.1
            if screen.interrupted(draw, 0):
                raise Cancelled

    return look_up


def busy(screen: Screen, behind: Draw, text: str) -> Callable[[int], None]:
    """A meter that says what the search is for."""

    def draw() -> None:
        spinner = "|/-\\"[int(monotonic() * 8) % 4]
        panel(screen, behind, f"{spinner} {text}", 0)
        bars.keys(screen, [("Any key", "cancels")])

    return meter(screen, draw)
