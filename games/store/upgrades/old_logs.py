"""The lines of older logs, as today's would have them."""

import re
from collections.abc import Callable, Iterable, Iterator

from games.results import WON
from games.store import logs

_NO_ENDING = r"\A(\w+\t\S+\t)(?=\t)"


def _renewed(lines: Iterable[str], header: str, renew_row: Callable[[str], str]) -> Iterator[str]:
    """A log of version 1, under the header of version 2."""
    title, columns = header.splitlines()
    first, second = columns.split()[1:3]
    is_old = False
    for line in lines:
        if logs.stated_format(line) == 1:
            is_old, line = True, title
        elif is_old and logs.is_comment(line) and re.match(rf"(?i)\W*{first}\W+{second}\W", line):
            line = columns
        elif is_old:
            line = renew_row(line)
        yield line


def scores(lines: Iterable[str], header: str, marked: Callable[[str], str]) -> Iterator[str]:
    """Version 1 had fewer columns, and its rows lack the mark that makes a name text."""
    return _renewed(lines, header, marked)


def history(lines: Iterable[str], header: str) -> Iterator[str]:
    """Version 1 had no level, and left the ending empty for a game in which no move stood."""

    def with_ending(row: str) -> str:
        return re.sub(_NO_ENDING, r"\1seen", row)

    return _renewed(lines, header, with_ending)


def daily_ending(word: str) -> str:
    """Wins with help and late wins had words of their own, and a game with no move had none."""
    return WON if word in ("aided", "late") else word
