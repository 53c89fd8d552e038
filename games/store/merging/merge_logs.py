"""Bringing the rows of a log in an old place into the data folder's log of that name."""

import heapq
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256

from games.store import files, history, logs, marks, scores
from games.store.merging import old_places

# The logs in .saved.
NAMES = "history.txt", "statistics.txt", "daily.txt", "wins.txt", "learning.txt"
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def merge_log(source: str) -> None:
    target = files.saved_path(os.path.basename(source))
    theirs, ours = _lines(source), _lines(target)
    rows, checksum = _new_rows(theirs)
    _add_missing_rows(target, ours or list(filter(logs.is_comment, theirs)), rows, identity=str)
    old_places.mark_merged(source, checksum)


def _lines(log: str) -> list[str]:
    return list(
        history.lines(log) if os.path.basename(log) == "history.txt" else logs.lines(log, 1)
    )


def merge_scores(source: str, warnings: list[str]) -> None:
    rows, checksum = _new_rows(list(scores.lines(source)))
    ours = list(scores.lines(scores.path())) or scores.HEADER.splitlines()
    _add_missing_rows(scores.path(), ours, filter(_identity, rows), _identity)
    if not all(map(_identity, rows)):
        aside = files.copy_aside(scores.path(), files.read(source) or b"")
        warnings.append(f"{scores.read(source)[1][0]} The whole file is kept as {aside}")
    old_places.mark_merged(source, checksum)


def _new_rows(lines: list[str]) -> tuple[list[str], str]:
    """Return the rows added since the log was last merged, and a checksum of all its rows.

    Earlier rows are left out, so that one which the player has since deleted or corrected in the
    data folder does not come back.
    """
    known, so_far = marks.read(), sha256()
    rows: list[str] = []
    for row in filter(logs.is_row, lines):
        rows.append(row)
        so_far.update(row.encode(errors="replace"))
        if so_far.hexdigest() in known:
            rows.clear()
    return rows, so_far.hexdigest()


def _identity(row: str) -> str | scores.Score | None:
    """Return what tells a score from all others, or None if the row cannot be read.

    That is its id. The first release's scores have none, so their other fields serve, except for
    the date, which a spreadsheet may have respelt.
    """
    with suppress(ValueError):
        entry = scores.from_row(row)
        return entry.id or entry._replace(date="")
    return None


def _add_missing_rows(
    path: str, lines: list[str], rows: Iterable[str], identity: Callable[[str], object]
) -> None:
    """Rewrite a log as its `lines`, with those of the `rows` that they lack.

    The rows are merged in by date, as streaks and ties need older games to come first.
    """
    unmatched, lacking = Counter(map(identity, lines)), []
    for row in rows:
        unmatched[key := identity(row)] -= 1
        if unmatched[key] < 0:
            lacking.append(row)
    if lacking:
        logs.rewrite(path, heapq.merge(lines, lacking, key=lambda line: _DATE.findall(line)[:1]))
