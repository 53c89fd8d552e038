"""Draw the rows above and below every page: the title, the message and the keys."""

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
    """Draw all that surrounds a page: its title, its keys and any warning."""
    title(screen, name, *details)
    keys(screen, wanted)
    message(screen, warning, "alert")


def title(screen: Screen, name: str, *details: str) -> None:
    """Draw the top row: the name, and at the right edge the first of the details that fits."""
    text = next((text for text in details if len(text) <= screen.width - len(name) - 3), "")
    screen.put(0, 0, f"{text} ".rjust(screen.width), "bar")
    screen.put(0, 1, name, "bar key")


def message(screen: Screen, text: str, style: str = "table", raised: int = 0) -> None:
    """Draw a message just above the keys, or `raised` rows higher. A long one grows upward."""
    lines = wrap(text, screen.width - 1) if text else []
    if lines[1:]:
        screen.notice_row = max(0, screen.height - 2 - raised - len(lines))
    for row, line in enumerate(lines, screen.height - 1 - raised - len(lines)):
        screen.put(row, 0, f" {line} ".ljust(screen.width if lines[1:] else 0), style)
        screen.focus = screen.focus or (row, 1)  # If nothing is selected, focus on the message.


def notice(screen: Screen, text: str) -> None:
    """Show a message at once, over whatever was last drawn."""
    message(screen, text.ljust(screen.width - 2), "alert")
    screen.refresh()


def keys(screen: Screen, wanted: Keys, row: int | None = None) -> None:
    """Draw a row of keys, by default the bottom row.

    If they do not all fit, the last two stay and the others are dropped from the right.
    """
    shown = list(wanted)
    while shown[2:] and sum(len(key) + len(action) + 3 for key, action in shown) > screen.width + 1:
        del shown[-3]
    row, column = screen.height - 1 if row is None else row, 1
    screen.put(row, 0, " " * screen.width, "bar")
    for names, action in shown:
        end = column + len(names) + 1 + len(action)
        screen.put(row, column, f"{names} {action}", "bar")
        screen.put(row, column, names, "bar key")
        for name in names.split():  # Each key is clickable; the description acts as the last.
            screen.hotspot(row, column, 1, end - column, key_named(name))
            column += len(name) + 1
        column = end + 2


def keys_on_table(
    screen: Screen, row: int, column: int, wanted: Keys, style: str = "table"
) -> None:
    """Draw as many keys as fit in a row, for a game with more than the bottom row can hold."""
    for key, action in wanted:
        text = f"{key} {action}"
        if column + len(text) <= screen.width:
            screen.put(row, column, text, style)
            screen.put(row, column, key, "bar key" if style == "bar" else "key")
            screen.hotspot(row, column, 1, len(text), key_named(key))
        column += len(text) + 3
