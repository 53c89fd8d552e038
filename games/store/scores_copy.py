"""The copy of the scores in a clone's highscores.txt, which is written and never read back.

That file can still be the only place that has a score, as when the data folder was lost and the
clone was kept. So it is written over only when that loses nothing.
"""

import os
from contextlib import suppress
from zlib import crc32

from games.store import clone, files, logs, marks, scores


def write(warnings: list[str]) -> None:
    """Copy the scores into the clone, if it is this user's. Call it under the lock."""
    copy = os.path.join(clone.ROOT, files.SCORES)
    with suppress(OSError):  # The data folder has every score, so a failure is no matter.
        if clone.is_in_use() and clone.is_mine():
            stored = [line for line in scores.lines(scores.path()) if line != clone.COPY_COMMENT]
            if _checksum(copy) not in marks.read() and _has_other_rows(copy, stored):
                _set_aside(copy, warnings)
            logs.rewrite(copy, [clone.COPY_COMMENT, *stored], files.PRIVATE_FILE)
            marks.add(_checksum(copy), replacing=copy)


def _checksum(copy: str) -> str:
    return marks.about(copy, f"{crc32(files.read(copy) or b''):08x}")


def _has_other_rows(copy: str, stored: list[str]) -> bool:
    return any(map(logs.is_row, set(scores.lines(copy)).difference(stored)))


def _set_aside(copy: str, warnings: list[str]) -> None:
    aside = files.copy_aside(scores.path(), files.read(copy) or b"")
    warnings.append(
        f"This clone's table had scores that yours lacks. It is kept as {aside}, "
        f"and its rows can be pasted into {scores.path()}"
    )
    marks.add(_checksum(copy), replacing=copy)  # Warn only once, even if the copy is read-only.
