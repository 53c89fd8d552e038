"""The games that won daily deals, with the help that each took, to show their results again.

The history will not do, as it names no aids and leaves out a win that came after an undo.
"""

from collections.abc import Iterator

from games.results import WON
from games.store import files, history, logs

VERSION = 1
_HEADER = f"# Solitaire daily wins, format {VERSION}.\n# aids\t{history.COLUMNS}\n"

Win = tuple[history.Entry, list[str]]  # With its aids.


def path() -> str:
    return files.saved_path("wins.txt")


def as_row(entry: history.Entry, aids: list[str]) -> str:
    return logs.row(",".join(aids), history.as_row(entry))


def add(row: str) -> None:
    logs.append(path(), VERSION, _HEADER, row)


def read(game: str, date: str) -> Iterator[Win]:
    """Those of one deal. Wins from before there was such a file come last, from the history."""
    for entry, aids in logs.entries(path(), logs.lines(path(), VERSION), _win, []):
        if (entry.game, entry.daily) == (game, date):
            yield entry, aids
    for entry in history.read([]):
        if (entry.game, entry.daily, entry.ending) == (game, date, WON):
            yield entry, ["help"] if entry.helped else []


def _win(row: str) -> Win:
    aids, _, rest = row.partition("\t")
    return history.from_row(rest), [aid for aid in aids.split(",") if aid and aid.isprintable()]
