"""Reading and writing logs, which are text files with a row for each event.

The scores, the history and the daily results are all logs. A comment near the top of each states
the version of its format.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import StringIO, TextIOBase
from itertools import chain, islice
from json import detect_encoding
from typing import TypeVar

from games.store import files
from games.store.upgrades import old_logs

Parsed = TypeVar("Parsed")

WRONG_COLUMNS = "the columns are not those that the header names"
_TOP_LINES = 10  # The header is looked for in this many lines at the top.
_MOST_LISTED = 10  # A warning lists at most this many line numbers.


def stated_format(line: str) -> int:
    """Return the format version that a header line states, or 0 for any other line."""
    stated = line.lower().partition(", format ")[2].partition(".")[0][:9]
    return int(stated) if is_comment(line) and stated.isdecimal() else 0


def is_comment(line: str) -> bool:
    return line.lstrip('\ufeff"\t ').startswith("#")


def is_row(line: str) -> bool:
    return not is_comment(line) and bool(line.strip('\t,;" '))


def lines(path: str, version: int) -> Iterator[str]:
    """Yield a log's lines one at a time, as it may be of any length.

    A missing file has no lines. Raises OSError, which is NewerFormat if the file's format is above
    `version`.
    """
    with suppress(FileNotFoundError, NotADirectoryError), _open_as_text(path) as file:
        top = list(islice(file, _TOP_LINES))
        if max(map(stated_format, top), default=0) > version:
            raise files.NewerFormat(path)
        for line in chain(top, file):
            yield line.removesuffix("\n")


def in_current_format(
    text: Iterable[str], header: str, convert_row: Callable[[str], str]
) -> Iterator[str]:
    """Yield a log's lines. An older log gets today's header, and has each row converted."""
    title, columns = header.splitlines()
    first, second = columns.split()[1:3]
    is_old = False
    for line in text:
        if 0 < stated_format(line) < stated_format(title):
            is_old, line = True, title
        elif is_old and is_comment(line) and re.match(rf"(?i)\W*{first}\W+{second}\W", line):
            line = columns
        elif is_old:
            line = convert_row(line)
        yield line


def _open_as_text(path: str) -> TextIOBase:
    if (encoding := _encoding(path)).startswith("utf-8"):
        # Bytes that are not UTF-8 survive being written back.
        return open(path, encoding="utf-8-sig", errors="surrogateescape")
    return StringIO(old_logs.decoded(files.read(path) or b"", encoding), newline=None)


def _encoding(path: str) -> str:
    with open(path, "rb") as file:
        return detect_encoding(file.read(4))


def entries(
    path: str, text: Iterable[str], parse: Callable[[str], Parsed], warnings: list[str]
) -> Iterator[Parsed]:
    """Yield what `parse` makes of each row of a log.

    Rows for which `parse` raises ValueError are skipped. They, and any failure to read the file,
    are added to `warnings`.
    """
    unreadable: list[str] = []
    first_fault = ""
    try:
        for number, line in enumerate(text, 1):
            try:
                if is_row(line):
                    yield parse(line)
            except ValueError as fault:
                first_fault = first_fault or str(fault)
                if len(unreadable) < _MOST_LISTED:
                    unreadable.append(str(number))
                else:
                    unreadable[-1] = "and more"
    except OSError as error:
        warnings.append(files.trouble("read", error))
    if unreadable[1:]:
        listed = ", ".join(unreadable)
        warnings.append(f"Skipped lines {listed} of {path}. In the first, {first_fault}.")
    elif unreadable:
        warnings.append(f"Skipped line {unreadable[0]} of {path}: {first_fault}.")


def row(*fields: object) -> str:
    return "\t".join("" if field is None else str(field) for field in fields)


def rewrite(path: str, text: Iterable[str], mode: int = 0) -> None:
    content = "".join(f"{line}\n" for line in text).encode("utf-8", "surrogateescape")
    files.replace(path, content, mode)


def append(
    path: str, version: int, header: str, row: str, upgraded: Iterable[str] | None = None
) -> None:
    """Add a whole row to a log, or nothing if the write fails.

    A file that is in an older format, or not in UTF-8, is first rewritten: as the `upgraded` lines,
    if they are given.
    """
    top = list(islice(lines(path, version), _TOP_LINES))  # This refuses a newer format.
    is_old = 0 < max(map(stated_format, top), default=0) < version
    if is_old or (top and not _encoding(path).startswith("utf-8")):
        rewrite(path, lines(path, version) if upgraded is None else upgraded)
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
