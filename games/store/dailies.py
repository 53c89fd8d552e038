"""How each daily deal ended. It is apart from the history so that the menu can read it quickly."""

from games.results import ABANDONED, LOST, WON
from games.store import files, logs
from games.store.upgrades import old_logs

VERSION = 1
_HEADER = f"# Solitaire daily deals, format {VERSION}.\n# date\tgame\tending\n"
_SEPARATORS = str.maketrans(',;"', "   ")
_RESULTS = {WON: WON, LOST: LOST, ABANDONED: LOST}

Row = tuple[int, str, str]  # The day's number, the game, and WON or LOST.


def path() -> str:
    return files.saved_path("daily.txt")


def add(row: str) -> None:
    logs.append(path(), VERSION, _HEADER, row)


def read(warnings: list[str]) -> set[Row]:
    lines = old_logs.dailies(logs.lines(path(), VERSION))
    return set(logs.entries(path(), lines, _row, warnings))


def day_number(text: str) -> int:
    """Of a date like 2027-01-31. Raises ValueError."""
    from datetime import date  # The menu appears sooner if there is no date to read.

    return date.fromisoformat(text).toordinal()


def _row(line: str) -> Row:
    try:
        date, game, word = line.lower().translate(_SEPARATORS).split()
        return day_number(date), game, _RESULTS[word]
    except (ValueError, KeyError):
        raise ValueError(logs.WRONG_COLUMNS) from None
