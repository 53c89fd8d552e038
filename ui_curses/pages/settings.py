"""The settings. Each change is kept at once."""

from games.play.preferences import Preferences
from games.store.names import LONGEST_NAME
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Screen

_SETTINGS = {
    "n": ("name", "Name"),
    "c": ("clock", "Clock"),
    "s": ("ascii", "ASCII symbols"),
    "o": ("four_colours", "Four colours"),
}


def show(screen: Screen, preferences: Preferences) -> None:
    values, at, warning = preferences.values, 0, ""

    def draw(at: int = -1) -> None:
        top, left = (screen.height - len(_SETTINGS)) // 2, (screen.width - 40) // 2
        for index, (key, (field, label)) in enumerate(_SETTINGS.items()):
            value = getattr(values, field)
            shown = {True: "on", False: "off", "": "(ask)"}.get(value, value)
            dialogs.draw_option(
                screen, top + index, left, 40, (key, f"{label:15}{shown}"), index == at
            )
        bars.title(screen, "Settings")
        bars.keys(screen, [("Enter", "Change"), ("Esc", "Back")])
        bars.message(screen, screen.height - 2, warning, "alert")

    while True:
        key, at = dialogs.pick(screen, list(_SETTINGS), draw, at, ("q",))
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
        warning = " ".join(preferences.take_warnings())
