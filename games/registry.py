"""Every game, by the name that the command line and the stored files use."""

from games.accordion import ACCORDION
from games.aces_high import ACES_HIGH
from games.klondike import DRAW_THREE, ONE_PASS, REDEAL

GAMES = {game.name: game for game in (ONE_PASS, ACCORDION, ACES_HIGH, REDEAL, DRAW_THREE)}
DEFAULT_GAME = ONE_PASS
