"""The lines above and below every screen: title, message and keys."""

from ui_curses.screen import Screen

Keys = list[tuple[str, str]]  # Each key as it is shown, and what it does.

_CLICKED_AS = {"Enter": "enter", "Esc": "escape", "Space": " "}


def wrap(text: str, width: int) -> list[str]:
    if len(text) <= width:
        return [text]
    import textwrap  # Seldom needed, and the menu appears sooner without it.

    return textwrap.wrap(text, width, break_on_hyphens=False)


def title(screen: Screen, name: str, *details: str) -> None:
    """The name, and the first of the details that fits beside it."""
    room = screen.width - len(name) - 3
    screen.put(0, 0, " " * screen.width, "bar")
    screen.put(0, 1, name, "bar key")
    if text := next((text for text in details if len(text) <= room), ""):
        screen.put(0, screen.width - len(text) - 1, text, "bar")


def message(screen: Screen, row: int, text: str, style: str = "table") -> None:
    """A long message grows upward from its row."""
    lines = wrap(text, screen.width - 2) if text else []
    for offset, line in enumerate(lines, 1 - len(lines)):
        screen.put(row + offset, 0, f" {line} ".ljust(screen.width if lines[1:] else 0), style)


def keys(screen: Screen, wanted: Keys, rows: int = 1) -> None:
    """As many keys as fit, in order, and always the last two. Each can be clicked."""
    shown = list(wanted)
    while len(lines := _flow(shown, screen.width)) > rows and len(shown) > 2:
        del shown[-3]
    for row in range(screen.height - rows, screen.height):
        screen.put(row, 0, " " * screen.width, "bar")
    for row, line in enumerate(lines, screen.height - rows):
        for column, key, action in line:
            screen.put(row, column, key, "bar key")
            screen.put(row, column + len(key) + 1, action, "bar")
            if len(key) == 1 or key in _CLICKED_AS:
                screen.spot(row, column, 1, len(key) + 1 + len(action), _CLICKED_AS.get(key, key))


def _flow(wanted: Keys, width: int) -> list[list[tuple[int, str, str]]]:
    lines: list[list[tuple[int, str, str]]] = [[]]
    column = 1
    for key, action in wanted:
        size = len(key) + 1 + len(action)
        if column + size > width:
            lines.append([])
            column = 1
        lines[-1].append((column, key, action))
        column += size + 2
    return lines
