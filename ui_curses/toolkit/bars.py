"""The lines above and below every screen: title, message and keys."""

from ui_curses.toolkit.screen import Screen

Keys = list[tuple[str, str]]  # The keys as they are shown, like "Up Down", and what they do.

_CLICKED_AS = {"Esc": "escape", "Space": " "}  # Other labels, in lower case, are the keys' names.


def shown_as(key: str) -> str:
    return key.capitalize() if key[1:] else key


def key_named(label: str) -> str:
    return _CLICKED_AS.get(label, label.lower())


def wrap(text: str, width: int) -> list[str]:
    lines = []
    for line in text.split("\n"):
        if len(line) <= width:
            lines.append(line)
        else:
            import textwrap  # Seldom needed, and the menu appears sooner without it.

            lines += textwrap.wrap(line, width, break_on_hyphens=False)
    return lines


def frame(screen: Screen, name: str, wanted: Keys, *details: str, warning: str = "") -> None:
    """All that surrounds a page."""
    title(screen, name, *details)
    keys(screen, wanted)
    message(screen, warning, "alert")


def title(screen: Screen, name: str, *details: str) -> None:
    """The name, and against the right edge the first of the details that fits."""
    text = next((text for text in details if len(text) <= screen.width - len(name) - 3), "")
    screen.put(0, 0, f"{text} ".rjust(screen.width), "bar")
    screen.put(0, 1, name, "bar key")


def message(screen: Screen, text: str, style: str = "table", raised: int = 0) -> None:
    """It lies just above the keys, or so many rows higher. A long one grows upward."""
    lines = wrap(text, screen.width - 1) if text else []
    if lines[1:]:
        screen.notice_row = max(0, screen.height - 2 - raised - len(lines))
    for row, line in enumerate(lines, screen.height - 1 - raised - len(lines)):
        screen.put(row, 0, f" {line} ".ljust(screen.width if lines[1:] else 0), style)
        screen.focus = screen.focus or (row, 1)  # With nothing selected, it is the thing to read.


def notice(screen: Screen, text: str) -> None:
    """Show a message at once, over whatever was last drawn."""
    message(screen, text.ljust(screen.width - 2), "alert")
    screen.refresh()


def keys(screen: Screen, wanted: Keys, row: int | None = None) -> None:
    """The bottom row. Where it is too short, the keys before the last two give way, last first."""
    shown = list(wanted)
    while shown[2:] and sum(len(key) + len(action) + 3 for key, action in shown) > screen.width + 1:
        del shown[-3]
    row, column = screen.height - 1 if row is None else row, 1
    screen.put(row, 0, " " * screen.width, "bar")
    for names, action in shown:
        end = column + len(names) + 1 + len(action)
        screen.put(row, column, f"{names} {action}", "bar")
        screen.put(row, column, names, "bar key")
        for name in names.split():  # Each can be clicked, and what they do stands for the last.
            screen.hotspot(row, column, 1, end - column, key_named(name))
            column += len(name) + 1
        column = end + 2


def keys_on_table(
    screen: Screen, row: int, column: int, wanted: Keys, style: str = "table"
) -> None:
    """As many as fit in the row, for a game that has more than the bottom row can hold."""
    for key, action in wanted:
        text = f"{key} {action}"
        if column + len(text) <= screen.width:
            screen.put(row, column, text, style)
            screen.put(row, column, key, "bar key" if style == "bar" else "key")
            screen.hotspot(row, column, 1, len(text), key_named(key))
        column += len(text) + 3
