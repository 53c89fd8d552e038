"""Text files with a line for each event: scores, the history and daily results."""

import os

from games.store import files


def stated_format(line: str) -> int:
    """The version in a header line, or 0."""
    stated = line.lower().partition(", format ")[2].partition(".")[0][:9]
    return int(stated) if is_comment(line) and stated.isdecimal() else 0


def is_comment(line: str) -> bool:
    return line.lstrip('\ufeff"\t ').startswith("#")


def lines(path: str, version: int, most: int = -1) -> list[str]:
    """Bytes that are not UTF-8 survive being written back. Raises OSError."""
    content = (files.read(path, most) or b"").removeprefix(b"\xef\xbb\xbf")
    found = [line.decode("utf-8", "surrogateescape") for line in content.splitlines()]
    if max(map(stated_format, found[:10]), default=0) > version:
        raise files.NewerFormat(path)
    return found


def rows(lines: list[str]) -> list[tuple[int, str]]:
    """Each line's number and text, without the empty lines and the comments."""
    numbered = enumerate(lines, 1)
    return [(n, line) for n, line in numbered if line.strip('\t,;" ') and not is_comment(line)]


def append(path: str, version: int, header: str, *fields: object) -> None:
    """Add a line, leaving all that is there as it is."""
    lines(path, version, most=1000)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "ab+") as file:
        if file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            header = "" if file.read(1) == b"\n" else "\n"
        row = "\t".join("" if field is None else str(field) for field in fields)
        file.write(f"{header}{row}\n".encode())


def skipped(path: str, numbers: list[int]) -> list[str]:
    """A warning, if any lines could not be read."""
    if not numbers:
        return []
    listed = ", ".join(map(str, numbers[:10])) + (" and more" if numbers[10:] else "")
    lines = "lines" if numbers[1:] else "line"
    return [
        f"Skipped {lines} {listed} of {path}: not UTF-8 text in the columns that the header names."
    ]
