"""The history: a log of every game that has ended, with its moves."""

import re
from collections import OrderedDict
from collections.abc import Iterator
from typing import NamedTuple

from games.base import ABANDONED, RESULTS
from games.store import files, logs
from games.store.settings import LEVELS
from games.store.upgrades import old_logs, old_statistics

VERSION = 2
SEEN = "seen"  # Not an ending: help was taken before any move, so the deal is no longer fresh.
# A game can have two rows, if the program was killed or the disk filled while the first was
# written. Only this many recent games are checked for a repeat, so that reading uses little memory.
_RECENT_GAMES = 10_000
COLUMNS = "id\tgame\tending\tscore\thelped\tdeal\tdate\tseconds\tpack\tlayout\tmoves"
HEADER = f"# Solitaire history, format {VERSION}.\n# {COLUMNS}\tlevel\n"
_ROW = re.compile(
    rf"(\w+)\s+(\S+)\s+({'|'.join(RESULTS)}|{SEEN})\s+(\d{{1,3}})\s+(yes|no)"
    r"\t(\d{0,10})\t(\d{4}-\d\d-\d\d)\t(\d{0,9})"
    r"\t([\w ]*)\t(\w[\w :<>/]*|)\t(\w[^\t]*|)"
    rf"(?:\t({'|'.join(LEVELS)}))?\s*"  # A game with no level has no such field.
)


class PastGame(NamedTuple):
    """One game in the history. A field that is not known is None."""

    id: str
    game: str
    ending: str
    score: int
    helped: bool
    deal: int | None = None  # A game from a layout has none.
    date: str | None = None
    seconds: int | None = None
    pack: str = ""
    layout: str = ""
    moves: str | None = None
    daily: str = ""  # The date whose daily deal it was. In the file it ends the id.
    level: str | None = None
    help_is_excused: bool = False

    @property
    def adds_to_streak(self) -> bool:
        """Say whether a win of this game adds to the wins in a row."""
        return not self.helped or self.help_is_excused

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves.split())


def path() -> str:
    return files.saved_path("history.txt")


def as_row(entry: PastGame) -> str:
    key = f"{entry.id}_{entry.daily.replace('-', '_')}" if entry.daily else entry.id
    result = entry.game, entry.ending, entry.score, "yes" if entry.helped else "no"
    start = entry.deal, entry.date, entry.seconds, entry.pack, entry.layout
    level = [entry.level] if entry.level else []
    return logs.row(key, *result, *start, entry.moves, *level)


def add(row: str) -> None:
    """Append a row. A game counts once however often it is added, as `read` drops repeats."""
    logs.append(path(), VERSION, HEADER, row, lines())


def of_deal(deal: int) -> Iterator[PastGame]:
    likely = (line for line in lines() if f"\t{deal}\t" in line)  # Parse only what may match.
    found = logs.entries(path(), likely, from_row, [])
    return (entry for entry in found if entry.deal == deal)


def read(warnings: list[str]) -> Iterator[PastGame]:
    """Yield one entry for each game, oldest first. Warnings are added as the reading goes on."""
    recent: OrderedDict[str, PastGame] = OrderedDict()
    for entry in _every_row(warnings):
        if entry.ending == SEEN:
            continue
        if entry.id not in recent or _supersedes(entry, recent[entry.id]):
            recent[entry.id] = entry
            recent.move_to_end(entry.id)
        if len(recent) > _RECENT_GAMES:
            yield recent.popitem(last=False)[1]
    yield from recent.values()


def lines(file: str = "") -> Iterator[str]:
    return logs.in_current_format(logs.lines(file or path(), VERSION), HEADER, old_logs.history_row)


def _every_row(warnings: list[str]) -> Iterator[PastGame]:
    file = files.saved_path(old_statistics.NAME)
    endings = logs.entries(file, logs.lines(file, 1), old_statistics.fields, warnings)
    yield from (PastGame(**fields) for fields in old_statistics.best_of_each_game(endings))
    yield from logs.entries(path(), lines(), from_row, warnings)


def _supersedes(later: PastGame, earlier: PastGame) -> bool:
    """Say whether the later of two rows of one game counts in place of the earlier."""
    if later.moves == earlier.moves and later.ending == earlier.ending:
        return bool(later.level and not earlier.level)
    if earlier.ending == ABANDONED and later.ending != ABANDONED:
        return True  # The abandoned game's save was never replaced, and the player went on with it.
    # A full disk cut the earlier row short, or it lacks its moves.
    is_fuller = (later.moves or "").startswith(earlier.moves or "")
    return is_fuller and (later[:5] == earlier[:5] or earlier.ending == ABANDONED)


def from_row(row: str) -> PastGame:
    if not (match := _ROW.fullmatch(row)):
        raise ValueError(logs.WRONG_COLUMNS)
    key, game, ending, score, helped, deal, date, seconds, pack, layout, moves, level = (
        match.groups()
    )
    key, _, daily = key.partition("_")
    result = key, game, ending, int(score), helped == "yes"
    numbers = int(deal) if deal else None, date, int(seconds) if seconds else None
    return PastGame(*result, *numbers, pack, layout, moves, daily.replace("_", "-"), level)
