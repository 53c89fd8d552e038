"""The games in the history, and their text."""

from collections.abc import Iterable, Iterator

from games.base import Game
from games.play.clock import minutes
from games.play.reports.report import Row, help_mark
from games.registry import GAMES
from games.store import history
from games.store.history import Entry as Entry


def read(games: Iterable[Game]) -> tuple[list[Entry], list[str]]:
    """Oldest first, and warnings."""
    warnings: list[str] = []
    return list(each(games, warnings)), warnings


def each(games: Iterable[Game], warnings: list[str]) -> Iterator[Entry]:
    """As `read`, but one at a time."""
    names = {game.name for game in games}
    return (entry for entry in history.read(warnings) if entry.game in names)


COLUMNS = "date game deal ending score helped seconds moves pack layout daily"


def as_row(entry: Entry) -> Row:
    row: Row = {key: getattr(entry, key) for key in COLUMNS.split()}
    row["moves"] = None if entry.moves is None else entry.moves.split()
    return row | {key: row[key] or None for key in ("pack", "layout", "daily")}


def line(entry: Entry, narrow: bool = False) -> str:
    result = f"{entry.ending:9} {entry.score:3}{help_mark(entry.helped):1}"
    if narrow:
        date = entry.daily or entry.date or ""
        return f"{date[5:]:5}{'d' if entry.daily else '':1} {entry.game:15} {result}"
    deal = "layout" if entry.layout else "-" if entry.deal is None else entry.deal
    deal = f"daily {entry.daily[5:]}" if entry.daily else deal
    length = "-" if entry.length is None else entry.length
    when = f"{entry.date or '-':10} {GAMES[entry.game].title:17} {deal:>11}"
    return f"{when}  {result} {length:>5} {minutes(entry.seconds):>7}"


HEADING = "Date       Game                     Deal  Ending  Score  Moves    Time"
