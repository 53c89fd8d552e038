"""Before there was a wins.txt, only the history knew the game that won a daily deal."""

from collections.abc import Iterator

from games.results import WON
from games.store import history


def each() -> Iterator[tuple[history.Entry, list[str]]]:
    for entry in history.read([]):
        if entry.daily and entry.ending == WON:
            yield entry, ["help"] if entry.helped else []
