"""How each daily deal ended. It is apart from the history so that the menu can read it quickly."""

from datetime import date

from games.results import ABANDONED, LOST, WON
from games.store import files, logs
from games.store.upgrades import old_logs

VERSION = 1
_HEADER = f"# Solitaire daily deals, format {VERSION}.\n# date\tgame\tending\n"
_SEPARATORS = str.maketrans(',;"', "   ")
_RESULTS = {WON: WON, LOST: LOST, ABANDONED: LOST, "": ""}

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
        result = _RESULTS[old_logs.daily_ending(" ".join(ending))]
        return date.fromisoformat(day), game, result
    except (ValueError, KeyError):
        raise ValueError(logs.WRONG_COLUMNS) from None
