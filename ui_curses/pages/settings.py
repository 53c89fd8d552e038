"""The settings. Each change is kept at once."""

from games.base import Game
from games.play.preferences import LEVEL_WORDS, Preferences
from games.store.names import LONGEST_NAME
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.bars import Keys
from ui_curses.toolkit.keyboard import ESCAPE, LEFT, RIGHT
from ui_curses.toolkit.screen import Screen

_SWITCHES = {
    "c": ("clock", "Clock"),
    "s": ("ascii", "ASCII symbols"),
    "o": ("four_colours", "Four-colour pack"),
}


def show(screen: Screen, preferences: Preferences, games: dict[str, Game]) -> None:
    games = {key: game for key, game in games.items() if game.odds}

    def options() -> Keys:
        values = preferences.values
        rows = [("n", "Name", values.name or "(ask)")]
        for key, (field, label) in _SWITCHES.items():
            rows.append((key, label, "on" if getattr(values, field) else "off"))
        rows += [(key, game.title, f"<{preferences.level(game)}>") for key, game in games.items()]
        return [(key, f"{label:18}{value}") for key, label, value in rows]

    def draw(at: int = -1) -> None:
        bars.title(screen, "Settings and levels")
        rows, width = options(), min(44, screen.width)
        for index, option in enumerate(rows):
            dialogs.draw_option(screen, 1 + index, 0, width, option, index == at, "table")
        if screen.height >= len(rows) + 9:
            for row, (level, words) in enumerate(LEVEL_WORDS.items(), len(rows) + 2):
                screen.put(row, 2, f"{level:9} {words}")
        elif game := games.get(rows[at][0]):
            screen.put(screen.height - 2, 1, LEVEL_WORDS[preferences.level(game)])
        bars.keys(screen, [("Up Down", "Move"), ("Enter", "Change"), ("Esc", "Back")])
        bars.message(screen, screen.height - 2, warning, "alert")

    at = 0
    while True:
        warning = " ".join(preferences.take_warnings())
        choice, at = dialogs.pick(screen, options(), draw, at, (LEFT, RIGHT, "q"))
        key, values = options()[at][0], preferences.values
        if choice in (ESCAPE, "q"):
            return
        if key in games:
            preferences.shift_level(games[key], -1 if choice == LEFT else 1)
        elif key in _SWITCHES:
            preferences.set(_SWITCHES[key][0], not getattr(values, _SWITCHES[key][0]))
            screen.set_look(values.ascii, values.four_colours)
        elif (
            name := dialogs.ask(screen, draw, "Your name:", LONGEST_NAME, values.name)
        ) is not None:
            preferences.set("name", name)
