"""Opens the screen on the menu, or on the game that was asked for."""

from contextlib import suppress

from games.base import Game
from games.cards import Cards
from games.play.saves import Saves
from ui_curses import dialogs
from ui_curses.keyboard import TerminalClosed
from ui_curses.menu import Menu
from ui_curses.screen import Quit, Screen, opened
from ui_curses.settings import Settings


def run(
    settings: Settings, game: Game | None = None, deal: int | None = None, pack: Cards | None = None
) -> int:
    saves = Saves()
    try:
        with opened(settings.ascii_only) as screen, suppress(Quit, dialogs.Cancelled):
            if game:
                _play(screen, saves, settings, game, deal, pack)
            Menu(screen, saves, settings).run()
    except TerminalClosed:
        return 1
    return 0


def _play(
    screen: Screen,
    saves: Saves,
    settings: Settings,
    game: Game,
    deal: int | None,
    pack: Cards | None,
) -> None:
    from ui_curses.playing import Playing, fresh_attempt

    attempt, greeting = saves.resume(game), ""
    if not attempt or settings.winnable or deal is not None:
        new = fresh_attempt(screen, lambda: None, game, deal, pack, settings.winnable)
        if not attempt or (new.deal, new.pack) != (attempt.deal, attempt.pack):
            greeting = (
                "Your saved game is kept until you make a move in this one." if attempt else ""
            )
            attempt = new
    Playing(screen, saves, settings, from_menu=False).run(attempt, greeting, pack)
