"""One view for each family of games: how it is drawn, and what its keys and clicks mean."""

from importlib import import_module
from typing import Any

from games.base import Game
from ui_curses.views.base import View


def view_of(game: Game) -> View[Any]:
    view: View[Any] = import_module(f"{__name__}.{game.family}").VIEW()
    return view
