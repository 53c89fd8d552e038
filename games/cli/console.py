"""Read lines from standard input and print text, for line mode and the headless modes."""

import shutil
import sys
import textwrap
import time
from typing import TextIO

from games.base import Game, Position
from games.cli import spoken
from games.coach import teaching
from games.players import Meter

LONGEST_LINE = 65_536


class EndlessLine(Exception):
    """A line of input is too long. Unlike a bad move, this ends the program."""


def stdin_is_terminal() -> bool:
    """Return whether a person types the moves, wherever the output goes."""
    return sys.stdin.isatty()


def say(text: str) -> None:
    """Print prose, wrapped to fit a terminal. Text in columns should use `print`."""
    print(_wrapped(text, sys.stdout))


def warn(text: str) -> None:
    sys.stdout.flush()
    print(_wrapped(text, sys.stderr), file=sys.stderr)


def _wrapped(text: str, stream: TextIO) -> str:
    if not stream.isatty():
        return text
    width, lines = shutil.get_terminal_size().columns, text.split("\n")
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in lines)


def show_table(position: Position, in_words: bool) -> None:
    print(*(spoken.table(position) if in_words else [*position.lines(), ""]), sep="\n")


def show_position(game: Game, position: Position, in_words: bool) -> None:
    """Print the table, and any reminder of the cards to keep."""
    show_table(position, in_words)
    if words := reminder(game, position):
        say(words)


def reminder(game: Game, position: Position) -> str:
    """Return a sentence on the cards that the screen would mark to keep, if there are any."""
    kept = teaching.kept_cards(game, position)
    return f"{teaching.keep(kept)} uncovered, to sweep up the last piles." if kept else ""


def progress(text: str) -> Meter:
    """Return a meter that prints `text` once, if a search keeps a person waiting a second."""
    due = time.monotonic() + 1

    def meter(positions: int) -> None:
        nonlocal due
        if time.monotonic() > due and stdin_is_terminal():
            due = float("inf")
            warn(f"{text} Ctrl-C stops it.")

    return meter


def read_line() -> str | None:
    """Return the next line of input that is not a comment, or None at the end of input."""
    sys.stdout.flush()
    while line := sys.stdin.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise EndlessLine(f"a line is over {LONGEST_LINE:,} characters; give one move a line")
        if not (text := line.lstrip("\ufeff").strip()).startswith("#"):
            return text
    return None


def drop_typed_ahead() -> None:
    """Discard pending input, so that moves typed ahead cannot answer an unexpected question."""
    time.sleep(0.25)
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
