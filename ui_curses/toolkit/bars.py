"""The lines above and below every screen: title, message and keys."""

from ui_curses.toolkit.screen import Screen

Keys = list[tuple[str, str]]  # The keys as they are shown, like "Up Down", and what they do.

_CLICKED_AS = {"Esc": "escape", "Space": " "}  # Other labels, in lower case, are the keys' names.


def wrap(text: str, width: int) -> list[str]:
    if len(text) <= width:
        return [text]
    import textwrap  # Seldom needed, and the menu appears sooner without it.

    return textwrap.wrap(text, width, break_on_hyphens=False)


def title(screen: Screen, name: str, *details: str, margin: int = 0) -> None:
    """The name, and the first of the details that fits between it and the margin."""
    room = screen.width - margin - len(name) - 3
    screen.put(0, 0, " " * screen.width, "bar")
    screen.put(0, 1, name, "bar key")
    if text := next((text for text in details if len(text) <= room), ""):
        screen.put(0, screen.width - margin - len(text) - 1, text, "bar")


def message(screen: Screen, row: int, text: str, style: str = "table") -> None:
    """A long message grows upward from its row."""
    lines = [line for part in text.splitlines() for line in wrap(part, screen.width - 2)]
    for offset, line in enumerate(lines, 1 - len(lines)):
        screen.put(row + offset, 0, f" {line} ".ljust(screen.width if lines[1:] else 0), style)


def keys(screen: Screen, wanted: Keys, chosen: int | None = None) -> None:
    """The bottom row: as many keys as fit, and always the last two and any that is chosen."""
    shown, kept = list(wanted), wanted[-2:] + ([] if chosen is None else [wanted[chosen]])
    gap = 1 if _width(shown) - len(shown) + 1 < screen.width < _width(shown) else 2
    while (
        gap == 2
        and _width(shown) > screen.width
        and (spare := [key for key in shown if key not in kept])
    ):
        shown.remove(spare[-1])
    row, column = screen.height - 1, 1
    screen.put(row, 0, " " * screen.width, "bar")
    for key in shown:
        is_chosen = chosen is not None and key == wanted[chosen]
        _label(screen, row, column, key, *(("cursor",) * 2 if is_chosen else ("bar key", "bar")))
        column += _width([key]) + gap - 1


def more_keys(screen: Screen, row: int, wanted: Keys, column: int, on: str = "faint") -> None:
    """As many as fit from a column on, faintly, against the right edge."""
    shown = list(wanted)
    while shown and column + _width(shown) > screen.width:
        shown.pop()
    column = screen.width - _width(shown)
    for key in shown:
        _label(screen, row, column, key, "bar key" if on == "bar" else "key", on)
        column += _width([key]) + 1


def _width(shown: Keys) -> int:
    return sum(len(key) + len(action) + 3 for key, action in shown) - 1


def _label(screen: Screen, row: int, column: int, key: tuple[str, str], *styles: str) -> None:
    """Each key can be clicked, and what they do stands for the last of them."""
    names, action = key
    screen.put(row, column, f"{names} {action}", styles[1])
    screen.put(row, column, names, styles[0])
    end = column + len(names) + 1 + len(action)
    for name in names.split():
        screen.spot(row, column, 1, end - column, _CLICKED_AS.get(name, name.lower()))
        column += len(name) + 1
