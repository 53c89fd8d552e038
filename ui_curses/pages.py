"""The pages of text: help, low scores and statistics."""

from games.base import Game
from games.play import reports
from games.registry import GAMES
from ui_curses import dialogs
from ui_curses.screen import Screen

_KEYS = """\
Arrows and Enter, a click or a drag: pick up, put down
Space, a double or a right click: the obvious move
u  r    undo (which counts as help), redo
n  o  # new deal, start over, play deal number...
l  t  q low scores, hide or show the clock, leave (the game is kept)"""
_HELP_KEYS = """
h       the expert's hint, from what you can see; Enter plays it
p  g    the greedy player, who is no expert: one move, or on until a key
c       can I still win? (looks at hidden cards)"""


def game_help(screen: Screen, game: Game, guide: str, has_players: bool) -> None:
    text = f"{game.rules}\n\n{game.notation}\n{guide}\n\n{_KEYS}{_HELP_KEYS * has_players}"
    dialogs.page(screen, f"{game.title}: rules and keys", text.split("\n"))


def general_help(screen: Screen) -> None:
    text = f"Keys in every game (there, ? adds its own):\n\n{_KEYS}{_HELP_KEYS}"
    for game in GAMES.values():
        text += f"\n\n{game.title}\n{game.rules}"
    dialogs.page(screen, "Help", text.split("\n"))


def low_scores(screen: Screen, games: list[Game]) -> None:
    lines, warnings = reports.low_scores(games, narrow=screen.width < 80)
    dialogs.page(screen, "Low scores", warnings + lines)


def statistics(screen: Screen) -> None:
    lines, warnings = reports.statistics(list(GAMES.values()), narrow=screen.width < 80)
    dialogs.page(screen, "Statistics", warnings + lines)
