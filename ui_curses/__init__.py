"""The screen. This file is safe to import where curses cannot work, and says why it cannot."""

import os
import sys


def why_not_curses() -> str | None:
    try:
        import curses
    except ImportError:
        if sys.platform == "win32":
            return "curses is missing; pip install windows-curses adds it."
        return "this Python was built without curses; use one that has it."
    if sys.platform != "win32":
        term = os.environ.get("TERM", "")
        try:
            curses.setupterm()
            usable = bool(curses.tigetstr("cup"))
        except curses.error:
            usable = False
        if not usable:
            return f"curses cannot drive a terminal with TERM={term!r}; try TERM=xterm."
    return None
