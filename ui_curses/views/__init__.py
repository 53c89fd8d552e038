"""One view for each family of games: how it is drawn, and what its keys and clicks mean."""

from collections.abc import Callable
from typing import Any

from ui_curses.views.accordion import AccordionView
from ui_curses.views.aces_high import AcesHighView
from ui_curses.views.base import View
from ui_curses.views.klondike import KlondikeView

VIEWS: dict[str, Callable[[], View[Any]]] = {
    "klondike": KlondikeView,
    "accordion": AccordionView,
    "aces_high": AcesHighView,
}
