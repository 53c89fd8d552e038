"""The screen."""

from ui_curses.availability import why_not_curses as why_not_curses
