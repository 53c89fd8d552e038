"""The log of how each daily deal ended, kept apart from the history for the menu to read fast."""

from datetime import date

from games.base import ABANDONED, LOST, WON
from games.store import files, logs

VERSION = 1
_HEADER = f"# Solitaire daily deals, format {VERSION}.\n# date\tgame\tending\n"
_SEPARATORS = str.maketrans(',;"', "   ")
# What each word in the file counts as. A game with no move has no word.
_RESULTS = {WON: WON, "aided": WON, "late": WON, LOST: LOST, ABANDONED: LOST, "": ""}

Row = tuple[date, str, str]  # The day, the game, and WON or LOST.


def path() -> str:
    return files.saved_path("daily.txt")


def add(row: str) -> None:
    logs.append(path(), VERSION, _HEADER, row)


def read(warnings: list[str]) -> set[Row]:
    rows = logs.entries(path(), logs.lines(path(), VERSION), _row, warnings)
    return {(day, game, result) for day, game, result in rows if result}


def _row(line: str) -> Row:
    try:
        day, game, *ending = line.lower().translate(_SEPARATORS).split()
        return date.fromisoformat(day), game, _RESULTS[" ".join(ending)]
    except (ValueError, KeyError):
        raise ValueError(logs.WRONG_COLUMNS) from None
