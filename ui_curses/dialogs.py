"""Questions and pages of text. Esc always backs out."""

from collections.abc import Callable
from time import monotonic

from games.players import Meter
from ui_curses import bars
from ui_curses.bars import Keys
from ui_curses.keyboard import BACKSPACE, DOWN, ENTER, ESCAPE, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP
from ui_curses.screen import Draw, Screen, cells

_PANEL = 52


class Cancelled(Exception):
    """A key stopped a long piece of work."""


def pick(screen: Screen, options: Keys, draw: Callable[[int], None], at: int = 0) -> str:
    """The key of the option chosen by its letter, a click, or arrows and Enter; or ESCAPE."""

    def draw_current() -> None:
        draw(at)

    while True:
        event = screen.wait(draw_current)
        if event in (UP, LEFT, DOWN, RIGHT):
            at = (at + (1 if event in (DOWN, RIGHT) else -1)) % len(options)
        elif event in (ENTER, " "):
            return options[at][0]
        elif isinstance(event, str) and (event == ESCAPE or event in dict(options)):
            return event


def draw_option(
    screen: Screen,
    row: int,
    column: int,
    width: int,
    option: tuple[str, str],
    chosen: bool,
    on: str,
) -> None:
    key, label = option
    text = f"{'>' if chosen else ' '} {key}  {label}"
    screen.put(row, column, f"{text:{width}.{width}}", "cursor" if chosen else on)
    if not chosen:
        screen.put(row, column + 2, key, "bar key" if on == "bar" else "key")
    screen.spot(row, column, 1, width, key)


def _panel(screen: Screen, behind: Draw, text: str, rows: int) -> tuple[int, int, int]:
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
        top, left, width = _panel(screen, behind, text, len(options))
        for index, option in enumerate(options):
            draw_option(screen, top + index, left, width, option, index == at, "bar")

    return pick(screen, options, draw)


def ask(screen: Screen, behind: Draw, text: str, longest: int) -> str:
    """A line of text, which is empty if the player declines."""
    typed = ""

    def draw() -> None:
        row, left, width = _panel(screen, behind, text, 1)
        shown = f"{typed}_"
        while cells(shown) > width - 2:
            shown = shown[1:]
        screen.put(row, left, f"> {shown}", "bar key")

    while (event := screen.wait_for_text(draw)) != ENTER:
        if event == ESCAPE:
            return ""
        if event == BACKSPACE:
            typed = typed[:-1]
        elif isinstance(event, str) and len(event) == 1 and len(typed) < longest:
            typed += event
    return typed.strip()


def page(screen: Screen, title: str, text: list[str]) -> None:
    top = 0

    def draw() -> None:
        nonlocal top
        lines = [line for part in text for line in bars.wrap(part, min(screen.width - 2, 78))]
        room = screen.height - 2
        top = max(0, min(top, len(lines) - room))
        more = len(lines) > room
        bars.title(screen, title, f"{top + 1}-{top + room} of {len(lines)}" if more else "")
        for row, line in enumerate(lines[top : top + room], 1):
            screen.put(row, 1, line)
        bars.keys(screen, [("Up/Down", "Scroll"), ("Space", "More")] * more + [("Esc", "Back")])

    while True:
        event = screen.wait(draw)
        leap = screen.height - 3
        steps = {UP: -1, DOWN: 1, PAGE_UP: -leap, PAGE_DOWN: leap, " ": leap}
        if event in (ESCAPE, ENTER, BACKSPACE, "q", "?"):
            return
        top += steps.get(str(event), 0)


def busy(screen: Screen, behind: Draw, text: str) -> Meter:
    """A meter that shows a search at work, and raises Cancelled at any key."""
    shown_at, searched, frames = monotonic(), 0, 0

    def draw() -> None:
        row, left, _ = _panel(screen, behind, text, 1)
        spinner = "|/-\\"[frames % 4]
        screen.put(row, left, f"{spinner} {searched:,} positions", "bar key")
        bars.keys(screen, [("Any key", "cancels")])

    def meter(positions: int) -> None:
        nonlocal shown_at, searched, frames
        searched += positions
        if monotonic() - shown_at > 0.1:
            shown_at, frames = monotonic(), frames + 1
            if screen.interrupted(draw, 0):
                raise Cancelled

    return meter
