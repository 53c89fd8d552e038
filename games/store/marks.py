"""What this data folder remembers of files that lie outside it, in merged.txt.

Each line is a *mark*: the size and time of a file that has been merged in, a checksum of what
was merged or written, or a notice that has been given.
"""

from contextlib import suppress

from games.store import files

_HEADER = "# Solitaire files merged from clones, format 1."


def read() -> set[str]:
    """Return every mark, or none if the file cannot be read."""
    with suppress(OSError):
        return set((files.read(_path()) or b"").decode("ascii", "replace").splitlines())
    return set()


def about(file: str, fact: str) -> str:
    """Return the mark that states a fact about a file."""
    return f"{fact} {file!a}"


def add(*marks: str, replacing: str = "") -> None:
    """Add marks, in place of the earlier ones about the file that `replacing` names."""
    kept = {mark for mark in read() if not mark.endswith(about(replacing, ""))} - {_HEADER}
    files.replace(_path(), "\n".join([_HEADER, *sorted({*kept, *marks}), ""]).encode())


def tell_once(notice: str, warnings: list[str]) -> None:
    """Add a notice to the warnings, unless it has been given before."""
    mark = f"{notice!a} was told"
    if mark not in read():
        warnings.append(notice)
        with suppress(OSError), files.locked():
            add(mark)


def _path() -> str:
    return files.saved_path("merged.txt")
