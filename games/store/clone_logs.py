"""A clone's logs: taking their rows into the data folder, and keeping its highscores.txt live."""

import heapq
import os
import re
from collections import Counter
from contextlib import suppress

from games.store import clone, files, logs, scores

# The logs in .saved, each of which is of version 1.
NAMES = "history.txt", "statistics.txt", "daily.txt", "wins.txt"


def merge_log(source: str) -> None:
    target = files.saved_path(os.path.basename(source))
    theirs, ours = list(logs.lines(source, 1)), list(logs.lines(target, 1))
    known = set(ours)
    rows = [line for line in theirs if logs.is_row(line) and line not in known]
    _add_by_date(target, ours or list(filter(logs.is_comment, theirs)), rows)


def merge_scores() -> list[str]:
    """Take in the scores that the data folder lacks. Returns the rows that cannot be read."""
    ours = list(scores.lines(scores.path())) or scores.HEADER.splitlines()
    lacking, unreadable = _compared(ours)
    _add_by_date(scores.path(), ours, lacking)
    return unreadable


def write_scores() -> None:
    """Give the clone's table every score. The data folder has them, so a failure is no matter."""
    with suppress(OSError):
        if clone.is_in_use():
            unreadable = merge_scores()
            logs.rewrite(clone.path(clone.SCORES), [*scores.lines(scores.path()), *unreadable])
            clone.mark_merged(clone.path(clone.SCORES))


def remove_score(key: str) -> None:
    """From the clone's table too, or it would be taken in again."""
    with suppress(OSError):
        if clone.is_in_use():
            scores.remove(key, clone.path(clone.SCORES))
    scores.remove(key, scores.path())


def score_warnings() -> list[str]:
    """Of the rows that only the clone's table has, as they could not be taken in."""
    with suppress(OSError):
        if clone.is_in_use() and _compared(list(scores.lines(scores.path())))[1]:
            return scores.read(clone.path(clone.SCORES))[1]
    return []


def _compared(ours: list[str]) -> tuple[list[str], list[str]]:
    """The clone's rows that these lack: those that can be read, and those that cannot."""
    theirs = Counter(filter(logs.is_row, scores.lines(clone.path(clone.SCORES))))
    # A score may be written in other ways, but most rows are the same and need no taking apart.
    only_theirs, only_ours = theirs - Counter(ours), Counter(ours) - theirs
    unmatched = Counter(map(_identity, only_ours.elements()))
    lacking, unreadable = [], []
    for row in only_theirs.elements():
        if not (identity := _identity(row)):
            unreadable.append(row)
        elif unmatched[identity]:
            unmatched[identity] -= 1
        else:
            lacking.append(row)
    return lacking, unreadable


def _identity(row: str) -> str | scores.Entry | None:
    """The scores of the first release have no id."""
    with suppress(ValueError):
        entry = scores.from_row(row)
        # A spreadsheet may write 2027-01-31 as 31/1/27.
        date = sorted(part[-2:].zfill(2) for part in re.findall(r"\d+", entry.date))
        return entry.id or entry._replace(date=" ".join(date))
    return None


def _add_by_date(path: str, lines: list[str], rows: list[str]) -> None:
    """Streaks and ties go by the order of the rows, so older games must come first."""

    def date_in(line: str) -> str:
        date = re.search(r"\d{4}-\d\d-\d\d", line)
        return date[0] if date else ""

    if rows:
        logs.rewrite(path, heapq.merge(lines, rows, key=date_in))
