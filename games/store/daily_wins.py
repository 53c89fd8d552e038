"""The games that won daily deals, with the help that each took, to show their results again.

The history will not do, as it names no aids and leaves out a win that came after an undo.
"""

from collections.abc import Iterator

from games.store import files, history, logs
from games.store.upgrades import old_wins

VERSION = 1
_HEADER = f"# Solitaire daily wins, format {VERSION}.\n# aids\t{history.COLUMNS}\n"

Win = tuple[history.Entry, list[str]]  # With its aids.


def path() -> str:
    return files.saved_path("wins.txt")


def as_row(entry: history.Entry, aids: list[str]) -> str:
    return logs.row(",".join(aids), history.as_row(entry._replace(level=None)))  # All are medium.


def add(row: str) -> None:
    logs.append(path(), VERSION, _HEADER, row)


def read(game: str, date: str) -> Iterator[Win]:
    """Those of one deal."""
    for entry, aids in logs.entries(path(), logs.lines(path(), VERSION), _win, []):
        if (entry.game, entry.daily) == (game, date):
            yield entry, aids
    yield from old_wins.of_day(game, date)


def _win(row: str) -> Win:
    aids, _, rest = row.partition("\t")
    return history.from_row(rest), [aid for aid in aids.split(",") if aid and aid.isprintable()]
