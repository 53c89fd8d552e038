"""The games in the history, and their text."""

from collections.abc import Iterable, Iterator

from games.base import ABANDONED, Game
from games.play.clock import minutes
from games.play.reports.report import Report, Row, help_mark
from games.registry import GAMES
from games.store import history
from games.store.history import PastGame as PastGame

_COLUMNS = "date game deal ending score helped seconds moves pack layout daily level".split()  # noqa: SIM905
HEADING = "Date       Game                     Deal  Ending  Score  Moves    Time"
NONE_YET = "No games yet."


def each(games: Iterable[Game], warnings: list[str]) -> Iterator[PastGame]:
    """Yield the history's entries for these games, oldest first."""
    names = {game.name for game in games}
    return (entry for entry in history.read(warnings) if entry.game in names)


def report(games: Iterable[Game]) -> Report:
    warnings: list[str] = []
    entries = each(games, warnings)

    def lines(narrow: bool) -> Iterator[str]:
        first = next(entries, None)
        yield from [HEADING, line(first)] if first else [NONE_YET]
        yield from map(line, entries)

    return Report("History", lines, _COLUMNS, map(_as_row, entries), warnings)


def _as_row(entry: PastGame) -> Row:
    row: Row = {key: getattr(entry, key) for key in _COLUMNS}
    row["moves"] = None if entry.moves is None else entry.moves.split()
    return row | {key: row[key] or None for key in ("pack", "layout", "daily")}


def line(entry: PastGame, narrow: bool = False) -> str:
    ending = "given up" if entry.ending == ABANDONED else entry.ending
    result = f"{ending:9} {entry.score:3}{help_mark(entry.helped):1}"
    if narrow:
        date = entry.daily or entry.date or ""
        return f"{date[5:]:5}{'d' if entry.daily else '':1} {entry.game:15} {result}"
    deal = "layout" if entry.layout else "-" if entry.deal is None else entry.deal
    deal = f"daily {entry.daily[5:]}" if entry.daily else deal
    length = "-" if entry.length is None else entry.length
    when = f"{entry.date or '-':10} {GAMES[entry.game].title:17} {deal:>11}"
    return f"{when}  {result} {length:>5} {minutes(entry.seconds):>7}"
