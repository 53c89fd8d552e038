"""Show the text that several pages share: help, reports and lessons."""

from games.base import Game
from games.play.reports import low_scores
from games.play.reports.report import Report
from games.registry import GAMES
from ui_curses.toolkit import dialogs
from ui_curses.toolkit.bars import Keys, wrap
from ui_curses.toolkit.screen import Screen

LOW_SCORES = "l", "show the low scores"


def keys_help(screen: Screen, page: str, keys: Keys, *notes: str) -> None:
    dialogs.page(screen, f"{page}: help", [*keys, ("q", "go back"), "", *notes])


def lesson_or_cards(screen: Screen, lesson: str, shows_cards: bool) -> tuple[str, int, Keys]:
    """Return the text to show, the rows that the lesson takes, and any key that hides it.

    On a short screen a lesson of several lines covers the cards, so v switches between the two.
    """
    rows = len(wrap(lesson, screen.width - 1))
    if not screen.is_short or rows == 1:
        return lesson, rows, []
    return ("", rows, [("v", "Lesson")]) if shows_cards else (lesson, rows, [("v", "Cards")])


def menu_help(screen: Screen) -> None:
    lines = [
        "Choose with the arrows and Enter, by a letter, or with a tap. Left and Right change a "
        "game's level. On any page, ? shows its keys and q goes back. Your game is always saved.",
    ]
    families: dict[str, list[Game]] = {}
    for game in GAMES.values():
        families.setdefault(game.family, []).append(game)
    for games in families.values():
        lines += ["", games[0].title, games[0].rules]
        lines += [f"- {game.title}: {game.own_rule}" for game in games if game.own_rule]
    dialogs.page(screen, "Help", lines)


def show_report(screen: Screen, report: Report) -> None:
    lines = report.lines(screen.width < 80)
    dialogs.page(screen, report.title, [*report.warnings, *lines])


def show_low_scores(screen: Screen) -> None:
    show_report(screen, low_scores.report(GAMES.values()))
