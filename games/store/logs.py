"""Text files with a line for each event: scores, the history and daily results."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from games.store import files

TYPE_CHECKING = False  # Importing typing would slow the menu.
if TYPE_CHECKING:
    from typing import TypeVar

    Entry = TypeVar("Entry")

_MOST_LISTED = 10  # Of the lines that a warning names.


def stated_format(line: str) -> int:
    """The version in a header line, or 0."""
    stated = line.lower().partition(", format ")[2].partition(".")[0][:9]
    return int(stated) if is_comment(line) and stated.isdecimal() else 0


def is_comment(line: str) -> bool:
    return line.lstrip('\ufeff"\t ').startswith("#")


def lines(path: str, version: int) -> Iterator[str]:
    """One at a time, as a log may be of any length. Raises OSError.

    Bytes that are not UTF-8 survive being written back.
    """
    with (
        suppress(FileNotFoundError, NotADirectoryError),
        open(path, encoding="utf-8-sig", errors="surrogateescape") as file,
    ):
        top = list(islice(file, 10))
        if max(map(stated_format, top), default=0) > version:
            raise files.NewerFormat(path)
        for line in chain(top, file):
            yield line.removesuffix("\n")


def entries(
    path: str, text: Iterable[str], parse: "Callable[[str], Entry | None]", warnings: list[str]
) -> "Iterator[Entry]":
    """What the lines of a log hold. A warning is added for whatever cannot be read."""
    unreadable: list[str] = []
    try:
        for number, line in enumerate(text, 1):
            if is_comment(line) or not line.strip('\t,;" '):
                continue
            if entry := parse(line):
                yield entry
            elif len(unreadable) < _MOST_LISTED:
                unreadable.append(str(number))
            else:
                unreadable[-1] = "and more"
    except OSError as error:
        warnings.append(files.trouble("read", error))
    if unreadable:
        which = f"lines {', '.join(unreadable)}" if unreadable[1:] else f"line {unreadable[0]}"
        warnings.append(
            f"Skipped {which} of {path}: not UTF-8 text in the columns that the header names."
        )


def row(*fields: object) -> str:
    return "\t".join("" if field is None else str(field) for field in fields)


def append(path: str, version: int, header: str, row: str) -> None:
    """Add a whole line or nothing, leaving all that is there as it is."""
    next(lines(path, version), None)  # Refuses a newer format.
    os.makedirs(os.path.dirname(path), exist_ok=True)
    size = os.path.getsize(path) if os.path.exists(path) else 0
    try:
        with open(path, "ab+") as file:
            if size:
                file.seek(-1, os.SEEK_END)
                header = "" if file.read(1) == b"\n" else "\n"
            file.write(f"{header}{row}\n".encode())
            files.force_to_disk(file)
        if not size:
            files.force_name_to_disk(path)
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)  # A full disk may have taken part of the line.
        raise
