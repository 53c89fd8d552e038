"""Where the data lives, and the append-only text files that scores and statistics use."""

import os
import sys
from io import BufferedRandom

SCORE_FILE = "highscores.txt"


class NewerFormat(OSError):
    def __init__(self) -> None:
        super().__init__(0, "it was written by a newer version of solitaire")


def data_folder() -> str:
    if chosen := os.environ.get("SOLITAIRE_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    clone = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
    if os.path.exists(os.path.join(clone, SCORE_FILE)):
        return clone
    if sys.platform == "win32":
        user_data = os.environ.get("APPDATA") or "~"
    elif sys.platform == "darwin":
        user_data = "~/Library/Application Support"
    else:
        user_data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return os.path.join(os.path.expanduser(user_data), "solitaire")


def saved_path(name: str) -> str:
    return os.path.join(data_folder(), ".saved", name)


def read_rows(path: str, version: int) -> list[tuple[int, str]]:
    """Each line's number and text, without the empty lines and the comments."""
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            lines = [line.strip(" \n") for line in file]
    except FileNotFoundError:
        return []
    rows = []
    for number, line in enumerate(lines, 1):
        if line.lstrip('"\t').startswith("#"):
            stated = line.lower().partition(", format ")[2].partition(".")[0][:9]
            if stated.isdecimal() and int(stated) > version:
                raise NewerFormat
        elif line.strip('\t,;" '):
            rows.append((number, line))
    return rows


def append_row(path: str, header: str, row: str) -> None:
    """Add a line, leaving all that is there as it is, even while others do the same."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "ab+") as file:
        _lock_until_closed(file)
        if file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            header = "" if file.read(1) == b"\n" else "\n"
        file.write(f"{header}{row}\n".encode())


def _lock_until_closed(file: BufferedRandom) -> None:
    if sys.platform == "win32":
        import msvcrt

        file.seek(2**30)  # A locked byte cannot be read, so lock one far past the end.
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX)


def trouble(doing: str, path: str, error: OSError) -> str:
    return f"Cannot {doing} {path}: {error.strerror}."


def skipped(path: str, numbers: list[int]) -> list[str]:
    """A warning, if any lines could not be read."""
    if not numbers:
        return []
    listed = ", ".join(map(str, numbers[:10])) + (" and more" if numbers[10:] else "")
    lines = "lines" if numbers[1:] else "line"
    return [
        f"Skipped {lines} {listed} of {path}: not UTF-8 text in the columns that the header names."
    ]
