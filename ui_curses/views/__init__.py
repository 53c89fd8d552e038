"""One view for each family of games: how it is drawn, and what its keys and clicks mean."""

from collections.abc import Callable
from typing import cast

from games.base import Position
from ui_curses.views.accordion import AccordionView
from ui_curses.views.aces_high import AcesHighView
from ui_curses.views.base import View
from ui_curses.views.klondike import KlondikeView

# A game's positions are always of its own family, which no type can say.
VIEWS = cast(
    dict[str, Callable[[], View[Position]]],
    {"klondike": KlondikeView, "accordion": AccordionView, "aces_high": AcesHighView},
)
