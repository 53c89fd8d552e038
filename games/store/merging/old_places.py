"""Finding the files that earlier releases left outside the data folder and are not yet merged.

The menu looks at every start, so a merged file is recognised by its size and time alone.
"""

import os
from contextlib import suppress

from games.store import clone, files, marks


def unmerged(warnings: list[str]) -> list[str]:
    """Return the paths of the player's old files that are new, or changed since their merge."""
    # Before 2.0.0, a clone was its own data folder.
    found = _unmerged_in(clone.ROOT, warnings) if clone.is_in_use() else []
    if found and not clone.is_mine():
        marks.tell_once(
            f"The games and scores in {clone.ROOT} were left alone, as another user owns it. If "
            "they are yours, copy highscores.txt and .saved into a clone that you own.",
            warnings,
        )
        found = []
    # The Microsoft Store's Python once used the usual folder, and now has another.
    if not files.chosen_folder() and files.usual_folder() != files.data_folder():
        found += _unmerged_in(files.usual_folder(), warnings)
    return found


def _unmerged_in(folder: str, warnings: list[str]) -> list[str]:
    found, saved = [os.path.join(folder, files.SCORES)], os.path.join(folder, files.SAVED)
    try:
        if os.path.isdir(saved):
            found += [os.path.join(saved, name) for name in sorted(os.listdir(saved))]
    except OSError as error:
        marks.tell_once(files.trouble("merge", error), warnings)
    known = marks.read()
    return [file for file in found if _is_unmerged(file, known)]


def _is_unmerged(file: str, known: set[str]) -> bool:
    if not os.path.isfile(file) or _stamp(file) in known:
        return False
    return os.path.basename(file) != files.SCORES or _has_scores_of_its_own(file)


def _has_scores_of_its_own(scores_file: str) -> bool:
    """Say whether a file of scores has rows, and is not just a copy of the data folder's.

    Every line is searched for the comment of a copy, as git's conflict marks can move it.
    """
    has_rows = False
    with suppress(OSError), open(scores_file, "rb") as file:
        for line in file:
            if clone.COPY_MARK.encode() in line.replace(b"\0", b"").lower():  # Or in UTF-16.
                return False
            has_rows = has_rows or not line.startswith(b"#")
        return has_rows
    return True  # Merging will say why it cannot be read, and it is not written over.


def _stamp(file: str) -> str:
    status = os.stat(file)
    return marks.about(file, f"{status.st_size} {status.st_mtime_ns}")


def mark_merged(file: str, *checksums: str) -> None:
    """Note that a file has been merged. A checksum outlasts the moving or copying of the clone."""
    marks.add(_stamp(file), *checksums, replacing=file)
