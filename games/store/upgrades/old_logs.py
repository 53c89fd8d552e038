"""The lines of older logs, as today's would have them."""

import re
from collections.abc import Callable, Iterable, Iterator

from games.results import WON
from games.store import logs

_NO_ENDING = re.compile(r"(\w+\t\S+\t)(?=\t)")


def scores(lines: Iterable[str], header: str, marked: Callable[[str], str]) -> Iterator[str]:
    """Version 1 had fewer columns, and its rows lack the mark that makes a name text."""
    title, columns = header.splitlines()
    is_old = False
    for line in lines:
        if logs.stated_format(line) == 1:
            is_old, line = True, title
        elif is_old and re.fullmatch(r"\W*game\W+left\W.*\Whelped\W*", line, re.IGNORECASE):
            line = columns
        elif is_old:
            line = marked(line)
        yield line


def history(lines: Iterable[str]) -> Iterator[str]:
    """Release 1.1 left the ending empty for a game in which no move stood."""
    for line in lines:
        yield _NO_ENDING.sub(r"\1seen", line, 1) if _NO_ENDING.match(line) else line


def dailies(lines: Iterable[str]) -> Iterator[str]:
    """Wins with help and late wins had words of their own, and a game with no move had none."""
    for line in lines:
        has_no_ending = re.fullmatch(r"\W*[\d-]+\s[\w-]+\W*", line)
        yield "" if has_no_ending else re.sub(r"(?i)\b(aided|late)\b", WON, line)
