"""Opens the screen on the menu, or on the game that was asked for."""

from contextlib import suppress
from typing import NamedTuple

from games.base import Game
from games.cards import Cards
from games.play.saves import Saves
from ui_curses import dialogs
from ui_curses.keyboard import TerminalClosed
from ui_curses.menu import Menu
from ui_curses.screen import Quit, Screen, opened
from ui_curses.settings import Settings


class Request(NamedTuple):
    game: Game | None = None
    deal: int | None = None
    pack: Cards | None = None
    winnable: bool = False
    ascii_only: bool = False
    name: str | None = None


def run(request: Request) -> int:
    saves, settings = Saves(), Settings(request.winnable, request.name)
    try:
        with opened(request.ascii_only) as screen, suppress(Quit, dialogs.Cancelled):
            if request.game:
                _play(screen, saves, settings, request.game, request)
            Menu(screen, saves, settings).run()
    except TerminalClosed:
        return 1
    return 0


def _play(screen: Screen, saves: Saves, settings: Settings, game: Game, request: Request) -> None:
    from ui_curses.playing import Playing, fresh_attempt

    attempt, greeting = saves.resume(game), ""
    if not attempt or request.winnable or request.deal is not None:
        new = fresh_attempt(
            screen, lambda: None, game, request.deal, request.pack, request.winnable
        )
        if not attempt or (new.deal, new.pack) != (attempt.deal, attempt.pack):
            greeting = (
                "Your saved game is kept until you make a move in this one." if attempt else ""
            )
            attempt = new
    Playing(screen, saves, settings, from_menu=False).run(attempt, greeting)
