"""Opens the screen on the menu, or on the game that was asked for."""

import sys
from contextlib import suppress

from games.base import Game
from games.play.preferences import Preferences
from ui_curses.pages.menu import Menu
from ui_curses.toolkit import dialogs
from ui_curses.toolkit.keyboard import TerminalClosed
from ui_curses.toolkit.screen import Quit, opened

TYPE_CHECKING = False  # The menu appears sooner without the players.
if TYPE_CHECKING:
    from games.play.dealing import Start


def run(preferences: Preferences, first: "tuple[Game, Start] | None" = None) -> int:
    try:
        with opened() as screen, suppress(Quit, dialogs.Cancelled):
            screen.set_look(preferences.values.ascii, preferences.values.four_colours)
            if first:
                from ui_curses.pages.playing import Playing

                game, start = first
                Playing(screen, preferences, game).open(start)
            Menu(screen, preferences).run()
    except TerminalClosed:
        return 1
    for trouble in dict.fromkeys(screen.troubles):
        print(f"solitaire: {trouble}", file=sys.stderr)
    return 1 if screen.troubles else 0
