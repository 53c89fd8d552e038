"""How each daily deal ended. It is apart from the history so that the menu can read it quickly."""

from games.results import RESULTS
from games.store import files, logs

VERSION = 1
LATE = "late"  # The win of a deal that was dealt after its day.
AIDED = "aided"  # A win with help, as one release wrote it.
_HEADER = f"# Solitaire daily deals, format {VERSION}.\n# date\tgame\tending\n"
_SEPARATORS = str.maketrans(',;"', "   ")


def path() -> str:
    return files.saved_path("daily.txt")


def add(row: str) -> None:
    logs.append(path(), VERSION, _HEADER, row)


def read(warnings: list[str]) -> set[tuple[str, ...]]:
    """Each row's date, game and ending."""
    return set(logs.entries(path(), logs.lines(path(), VERSION), _fields, warnings))


def _fields(row: str) -> tuple[str, ...] | None:
    fields = tuple(row.lower().translate(_SEPARATORS).split())
    is_sound = len(fields) == 3 and _is_date(fields[0]) and fields[2] in (*RESULTS, LATE, AIDED)
    return fields if is_sound else None


def _is_date(text: str) -> bool:
    """Like 2027-01-31, and in years that every system's calendar can count."""
    shape = "".join("9" if letter in "0123456789" else letter for letter in text)
    return shape == "9999-99-99" and "1971" < text < "3000"
