"""Bringing the rows of a log in an old place into the data folder's log of that name."""

import heapq
import os
import re
from collections import Counter
from contextlib import suppress
from hashlib import sha256

from games.store import files, logs, scores
from games.store.upgrades import old_places

# The logs in .saved, each of which is of version 1.
NAMES = "history.txt", "statistics.txt", "daily.txt", "wins.txt"


def merge_log(source: str) -> None:
    target = files.saved_path(os.path.basename(source))
    theirs, ours = list(logs.lines(source, 1)), list(logs.lines(target, 1))
    (rows, checksum), known = _new_rows(theirs), set(ours)
    lacking = [row for row in rows if row not in known]
    _add_by_date(target, ours or list(filter(logs.is_comment, theirs)), lacking)
    old_places.mark_merged(source, checksum)


def rescue_scores(table: str) -> None:
    """For a clone's table that is about to be written over."""
    if old_places.is_unmerged(table, old_places.marks()):
        merge_scores(table, [])


def merge_scores(source: str, warnings: list[str]) -> None:
    rows, checksum = _new_rows(list(scores.lines(source)))
    ours = list(scores.lines(scores.path())) or scores.HEADER.splitlines()
    unmatched, lacking = Counter(map(_identity, ours)), []
    for row in filter(_identity, rows):
        if unmatched[identity := _identity(row)]:
            unmatched[identity] -= 1
        else:
            lacking.append(row)
    _add_by_date(scores.path(), ours, lacking)
    if not all(map(_identity, rows)):
        aside = files.copy_aside(scores.path(), files.read(source) or b"")
        warnings.append(f"{scores.read(source)[1][0]} The whole file is kept as {aside}")
    old_places.mark_merged(source, checksum)


def _new_rows(lines: list[str]) -> tuple[list[str], str]:
    """The rows that were added since the log last came in, and a checksum of all its rows.

    So a row that the player has since deleted or corrected in the data folder stays so.
    """
    known, so_far = old_places.marks(), sha256()
    rows: list[str] = []
    for row in filter(logs.is_row, lines):
        rows.append(row)
        so_far.update(row.encode(errors="replace"))
        if so_far.hexdigest() in known:
            rows.clear()
    return rows, so_far.hexdigest()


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
