"""The clone that this program runs from, if any, and which of its files are still to be merged.

The menu asks at every start, so that is answered from the files' sizes and times alone.
"""

import os
from contextlib import suppress

from games.store import files

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
SCORES, SAVED = "highscores.txt", ".saved"
_HEADER = "# Solitaire files merged from clones, format 1."
_LONGEST_HEADER = 300  # Of the scores, in bytes.


def path(*names: str) -> str:
    return os.path.join(ROOT, *names)


def is_in_use() -> bool:
    """An installed copy has none of these beside it."""
    has_marks = any(os.path.exists(path(name)) for name in (SCORES, SAVED, ".git"))
    return has_marks and not files.chosen_folder()


def unmerged() -> list[str]:
    """The paths of the files that are new or changed since they were last merged."""
    found: list[str] = []
    if is_in_use():
        with suppress(OSError):
            found += [path(SAVED, name) for name in sorted(os.listdir(path(SAVED)))]
        with suppress(OSError):
            found += [path(SCORES)] if _has_scores() else []
    known = marks() if found else set()
    return [file for file in found if os.path.isfile(file) and _stamp(file) not in known]


def _has_scores() -> bool:
    with open(path(SCORES), "rb") as file:
        return not all(line.startswith(b"#") for line in file.readlines(_LONGEST_HEADER))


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
