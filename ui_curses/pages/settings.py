"""The settings. Each change is kept at once."""

from games.play.preferences import Preferences
from games.store.settings import LONGEST_NAME
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Screen

_SETTINGS = {
    "n": ("name", "Name"),
    "a": ("auto", "Auto safe cards"),
    "c": ("clock", "Clock"),
    "s": ("ascii", "ASCII symbols"),
    "o": ("four_colours", "Four colours"),
}
_KEYS = [("Enter", "Change"), ("Esc", "Back")]


def show(screen: Screen, preferences: Preferences) -> None:
    values, cursor, warning = preferences.values, "n", ""

    def draw(cursor: str = "") -> None:
        options = []
        for key, (field, label) in _SETTINGS.items():
            value = getattr(values, field)
            shown = {True: "on", False: "off", "": "(ask)"}.get(value, value)
            options.append((key, f"{label:16}{shown}"))
        top, left = screen.height // 2 - 2, screen.width // 2 - 20
        dialogs.draw_options(screen, top, left, 40, options, cursor)
        bars.frame(screen, "Settings", _KEYS, warning=warning)

    while True:
        key, cursor = dialogs.pick(screen, list(_SETTINGS), draw, cursor, ["q"])
        if key not in _SETTINGS:
            return
        field, _ = _SETTINGS[key]
        if field != "name":
            preferences.set(field, not getattr(values, field))
            screen.set_look(values.ascii, values.four_colours)
        elif (
            name := dialogs.ask(screen, draw, "Your name:", LONGEST_NAME, values.name)
        ) is not None:
            preferences.set("name", name)
        warning = " ".join(preferences.notices.take_warnings())
