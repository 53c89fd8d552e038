"""The files that earlier releases left outside the data folder, and which of them have come in.

The menu asks at every start, so for a file that has come in, its size and time give the answer.
"""

import os
from contextlib import suppress

from games.store import clone, files

_HEADER = "# Solitaire files merged from clones, format 1."


def unmerged() -> list[str]:
    """The paths of the player's own files that are new or changed since they last came in."""
    found: list[str] = []
    for folder in _folders():
        found.append(os.path.join(folder, files.SCORES))
        with suppress(OSError):
            saved = os.path.join(folder, files.SAVED)
            found += [os.path.join(saved, name) for name in sorted(os.listdir(saved))]
    known = marks() if found else set()
    return [file for file in found if is_unmerged(file, known)]


def _folders() -> list[str]:
    """Before 2.0.0, a clone was its own data folder. The Store's Python used the usual one."""
    folders = [clone.ROOT] if clone.is_in_use() else []
    if not files.chosen_folder() and files.usual_folder() != files.data_folder():
        folders.append(files.usual_folder())
    return folders


def is_unmerged(file: str, known: set[str]) -> bool:
    if not (os.path.isfile(file) and clone.is_mine(file)) or _stamp(file) in known:
        return False
    return os.path.basename(file) != files.SCORES or _has_scores_of_its_own(file)


def _has_scores_of_its_own(table: str) -> bool:
    """Git's conflict marks can put the comment of a copy on any line."""
    has_rows = False
    with suppress(OSError), open(table, "rb") as file:
        for line in file:
            if clone.COPY_MARK.encode() in line.replace(b"\0", b"").lower():  # Or in UTF-16.
                return False
            has_rows = has_rows or not line.startswith(b"#")
        return has_rows
    return True  # Merging will say why it cannot be read, and it is not written over.


def _stamp(file: str) -> str:
    status = os.stat(file)
    return f"{status.st_size} {status.st_mtime_ns} {file!a}"


def marks() -> set[str]:
    with suppress(OSError):
        return set((files.read(_marks_path()) or b"").decode("ascii", "replace").splitlines())
    return set()


def mark_merged(file: str, *checksums: str) -> None:
    """A checksum outlasts the moving or copying of the clone. Call it under the lock."""
    others = {mark for mark in marks() if not mark.endswith(f" {file!a}")} - {_HEADER}
    lines = [_HEADER, *sorted({*others, _stamp(file), *checksums}), ""]
    files.replace(_marks_path(), "\n".join(lines).encode())


def _marks_path() -> str:
    return files.saved_path("merged.txt")
