"""The games in the history, and their text."""

from collections.abc import Iterable

from games.base import Game
from games.play.clock import minutes
from games.play.keeping.report import help_mark
from games.registry import GAMES
from games.store import history
from games.store.history import Entry as Entry


def read(games: Iterable[Game]) -> tuple[list[Entry], list[str]]:
    """Oldest first, and warnings."""
    names = {game.name for game in games}
    warnings: list[str] = []
    return [entry for entry in history.read(warnings) if entry.game in names], warnings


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
