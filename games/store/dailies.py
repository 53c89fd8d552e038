"""How each daily deal ended. It is apart from the history so that the menu can read it quickly."""

from games.store import files, logs

VERSION = 1
AIDED = "aided"  # A win that adds nothing to the streak.
_HEADER = f"# Solitaire daily deals, format {VERSION}.\n# date\tgame\tending\n"


def add(date: str, game: str, ending: str) -> None:
    logs.append(files.saved_path("daily.txt"), VERSION, _HEADER, logs.row(date, game, ending))


def read() -> list[list[str]]:
    """Each row's date, game and ending. Raises OSError."""
    rows = logs.rows(logs.lines(files.saved_path("daily.txt"), VERSION))
    return [fields for _, row in rows if len(fields := row.split()) == 3]
