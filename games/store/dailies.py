"""How each daily deal ended. It is apart from the history so that the menu can read it quickly."""

from games.results import ABANDONED, LOST, WON
from games.store import files, logs
from games.store.upgrades import old_logs

VERSION = 1
_HEADER = f"# Solitaire daily deals, format {VERSION}.\n# date\tgame\tending\n"
_SEPARATORS = str.maketrans(',;"', "   ")
_RESULTS = {WON: WON, LOST: LOST, ABANDONED: LOST, "": ""}
_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)

Row = tuple[int, str, str]  # The day's number, the game, and WON or LOST.


def path() -> str:
    return files.saved_path("daily.txt")


def add(row: str) -> None:
    logs.append(path(), VERSION, _HEADER, row)


def read(warnings: list[str]) -> set[Row]:
    rows = logs.entries(path(), logs.lines(path(), VERSION), _row, warnings)
    return {(day, game, result) for day, game, result in rows if result}


def day_number(date: str) -> int:
    """Of a date like 2027-01-31, as `date.toordinal` gives it. Raises ValueError.

    Importing datetime would take the menu a millisecond and a half, and half a megabyte.
    """
    year, month, day = map(int, date.split("-"))
    number = _days_before(year, month) + day
    is_real = 1 <= month <= 12 and day >= 1 and number <= _days_before(year, month + 1)
    if not is_real or len(date) != len("2027-01-31"):
        raise ValueError(date)
    return number


def _days_before(year: int, month: int) -> int:
    leap = year if month > 2 else year - 1  # The last year whose February is over.
    return 365 * (year - 1) + leap // 4 - leap // 100 + leap // 400 + sum(_MONTHS[: month - 1])


def _row(line: str) -> Row:
    try:
        date, game, *ending = line.lower().translate(_SEPARATORS).split()
        return day_number(date), game, _RESULTS[old_logs.daily_ending(" ".join(ending))]
    except (ValueError, KeyError):
        raise ValueError(logs.WRONG_COLUMNS) from None
