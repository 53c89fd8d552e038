"""The pages of text: help, low scores and statistics."""

from games.base import Game
from games.play import scores, stats
from games.registry import GAMES
from ui_curses import dialogs
from ui_curses.screen import Screen

_KEYS = """\
Arrows, Enter or a click  pick up, put down
Space or a double click   the obvious move
u  r    undo, redo
h       hint, from what you can see; Enter plays it
p  g    play for me: one move, or on until a key
c       can I still win? (looks at hidden cards)
n  o  # new deal, start over, play deal number...
l  q    low scores, leave (every move is saved)"""


def game_help(screen: Screen, game: Game, guide: str) -> None:
    text = f"{game.rules}\n\n{game.notation}\n{guide}\n\n{_KEYS}"
    dialogs.page(screen, f"{game.title}: rules and keys", text.split("\n"))


def general_help(screen: Screen) -> None:
    text = f"Keys in every game (there, ? adds its own):\n\n{_KEYS}"
    for game in GAMES.values():
        text += f"\n\n{game.title}\n{game.rules}"
    dialogs.page(screen, "Help", text.split("\n"))


def low_scores(screen: Screen, games: list[Game]) -> None:
    lines, warnings = scores.report(games)
    dialogs.page(screen, "Low scores", warnings + lines)


def statistics(screen: Screen) -> None:
    lines, warnings = stats.report(list(GAMES.values()))
    dialogs.page(screen, "Statistics", warnings + lines)
