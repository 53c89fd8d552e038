"""Open the screen on the menu, or on the game that the command line asked for."""

import sys
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from games.base import Game
from games.play.preferences import Preferences
from ui_curses.pages.menu import Menu
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keyboard import TerminalClosed
from ui_curses.toolkit.screen import Quit, opened

if TYPE_CHECKING:  # The menu appears sooner without the players.
    from games.play.dealing import Start


def run(preferences: Preferences, first: "tuple[Game, Start] | None" = None) -> int:
    try:
        with opened() as screen:
            screen.apply(preferences.values)
            preferences.notices.tell_of_wait = partial(bars.notice, screen)
            trouble = _play(Menu(screen, preferences), first)
    except TerminalClosed:
        return 1
    if trouble:
        print(f"solitaire: {trouble}", file=sys.stderr)
        return 1
    return 0


def _play(menu: Menu, first: "tuple[Game, Start] | None") -> str:
    """Run the menu, and return a message about anything that could not be saved.

    Saving is tried once more at the end, however the player leaves.
    """
    try:
        with suppress(Quit, dialogs.Cancelled):
            menu.run(first)
    finally:
        trouble = menu.retry_saving()
    return trouble
