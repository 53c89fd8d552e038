"""The Settings page. Each change is saved at once."""

from games.play.preferences import Preferences
from games.store.settings import LONGEST_NAME
from ui_curses.pages import texts
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Screen

_SETTINGS = {
    "n": ("name", "Name"),
    "a": ("auto", "Auto safe cards"),
    "c": ("clock", "Clock"),
    "s": ("ascii", "ASCII symbols"),
    "o": ("four_colours", "Four colours"),
    "m": ("mouse", "Mouse"),
}
_KEYS = [("Enter", "Change"), ("?", "Help"), ("q", "Back")]
_HELP = [
    ("n", "record scores under this name, without asking"),
    ("a", "play the safe cards by themselves after each move; it is not help"),
    ("c", "show the clock"),
    ("s", "draw without suit symbols and box lines"),
    ("o", "give each suit a colour of its own"),
    ("m", "take clicks and taps; when it is off, a tap on a phone raises the keyboard"),
]


def show(screen: Screen, preferences: Preferences) -> None:
    values, cursor, warning = preferences.values, "n", ""

    def draw(cursor: str = "") -> None:
        options = []
        for key, (field, label) in _SETTINGS.items():
            value = getattr(values, field)
            shown = {True: "on", False: "off", "": "(ask)"}.get(value, value)
            label_width = min(16, 35 - len(shown))  # Narrower, to make room for a long name.
            options.append((key, label.ljust(label_width) + shown))
        top, left = screen.height // 2 - 3, screen.width // 2 - 20
        dialogs.draw_options(screen, top, left, 40, options, cursor)
        bars.frame(screen, "Settings", _KEYS, warning=warning)

    while True:
        key, cursor = dialogs.pick(screen, list(_SETTINGS), draw, cursor, ["?"])
        if key == "?":
            texts.keys_help(screen, "Settings", _HELP)
            continue
        if key not in _SETTINGS:
            return
        field, _ = _SETTINGS[key]
        if field != "name":
            preferences.set(field, not getattr(values, field))
            screen.apply(values)
        elif (
            name := dialogs.ask(screen, draw, "Your name:", LONGEST_NAME, values.name)
        ) is not None:
            preferences.set("name", name)
        warning = " ".join(preferences.notices.take_warnings())
