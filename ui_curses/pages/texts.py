"""The pages of text: help and reports."""

from games.base import Game
from games.play import commands
from games.play.commands import Command
from games.play.reports.report import Report
from games.registry import DEFAULT_GAME, GAMES
from ui_curses.toolkit import dialogs
from ui_curses.toolkit.screen import Screen

_POINTING = [
    "Arrows and Enter, a click or a drag: pick up, put down",
    "Space, a double or a right click: the obvious move",
]


def key_lines(offered: list[Command]) -> list[str]:
    return [*_POINTING, *(f"{each.key}  {each.help}" for each in offered if each.key)]


def general_help(screen: Screen) -> None:
    shared = [
        each
        for each in commands.offered(DEFAULT_GAME)
        if each.word not in DEFAULT_GAME.commands.split()
    ]
    lines = ["Keys in every game (there, ? adds its own):", "", *key_lines(shared)]
    families: dict[str, list[Game]] = {}
    for game in GAMES.values():
        families.setdefault(game.family, []).append(game)
    for games in families.values():
        lines += ["", games[0].title, games[0].rules]
        lines += [f"- {game.title}: {game.own_rule}" for game in games if game.own_rule]
    dialogs.page(screen, "Help", lines)


def show_report(screen: Screen, report: Report) -> None:
    lines = list(report.lines(screen.width < 80))
    dialogs.page(screen, report.title, [*report.warnings, *lines])
