"""The games that won daily deals, with the help that each took, to show their results again.

The history will not do, as it names no aids and leaves out a win that came after an undo.
"""

from collections.abc import Iterator

from games.base import WON
from games.store import files, history, logs

VERSION = 1
_HEADER = f"# Solitaire daily wins, format {VERSION}.\n# aids\t{history.COLUMNS}\n"

Win = tuple[history.PastGame, list[str]]  # The game, and the aids that it took.


def path() -> str:
    return files.saved_path("wins.txt")


def as_row(entry: history.PastGame, aids: list[str]) -> str:
    # Every daily deal is medium, so the level is left out.
    return logs.row(",".join(aids), history.as_row(entry._replace(level=None)))


def add(row: str) -> None:
    logs.append(path(), VERSION, _HEADER, row)


def each() -> Iterator[Win]:
    """Yield every daily win, oldest first. Of several wins of one deal, the first counts."""
    yield from logs.entries(path(), logs.lines(path(), VERSION), _win, [])
    for entry in history.read([]):  # The history may have a win that this file lacks.
        if entry.daily and entry.ending == WON:
            yield entry, ["help"] if entry.helped else []


def helped(deals: set[tuple[str, str]]) -> set[tuple[str, str]]:
    """Return those of the deals that were won with help.

    Each deal is a game's name and a date, and must have been won.
    """
    unknown, found, wins = set(deals), set(), each()
    while unknown and (win := next(wins, None)):
        entry, aids = win
        if aids and (entry.game, entry.daily) in unknown:
            found.add((entry.game, entry.daily))
        unknown.discard((entry.game, entry.daily))
    return found


def _win(row: str) -> Win:
    aids, _, rest = row.partition("\t")
    return history.from_row(rest), [aid for aid in aids.split(",") if aid and aid.isprintable()]
