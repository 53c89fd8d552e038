"""A cache of how many mistakes each past game has. It may be deleted at any time."""

from contextlib import suppress

from games import __version__
from games.store import files

_HEADER = (
    f"# Solitaire {__version__}: a cache for Practice."  # Another release may judge otherwise.
)


def read() -> dict[str, int]:
    """By the game's id."""
    with suppress(OSError, ValueError):
        header, *rows = (files.read(_path()) or b"").decode().splitlines()
        if header == _HEADER:
            return {key: int(count) for key, count in map(str.split, rows)}
    return {}


def write(counts: dict[str, int]) -> None:
    rows = [_HEADER, *(f"{key} {count}" for key, count in counts.items()), ""]
    with suppress(OSError):
        files.replace(_path(), "\n".join(rows).encode())


def _path() -> str:
    return files.saved_path("practice.cache")
