"""Every game that has ended, with its moves, and those in the statistics file of version 1."""

import re
from typing import NamedTuple

from games.store import files, logs
from games.store.saves import ABANDONED, ENDINGS, LOST, WON

VERSION = 1
SEEN = "seen"  # Not an ending: help was taken before any move, so the deal is no longer fresh.
_HEADER = (
    f"# Solitaire history, format {VERSION}.\n"
    "# id\tgame\tending\tscore\thelped\tdeal\tdate\tseconds\tpack\tlayout\tmoves\n"
)
_ROW = re.compile(
    rf"(\w+)\s+(\S+)\s+({'|'.join(ENDINGS)}|{SEEN})\s+(\d{{1,3}})\s+(yes|no)"
    r"(?:\t(\d{0,10})\t(\d{4}-\d\d-\d\d)\t(\d{0,9})"
    r"\t([\w ]*)\t(\w[\w :<>/]*|)\t(\w[^\t]*|))?\s*"
)


class Entry(NamedTuple):
    """What an older release did not store is None."""

    id: str
    game: str
    ending: str
    score: int
    helped: bool
    deal: int | None = None  # Nor has a game from a layout.
    date: str | None = None
    seconds: int | None = None
    pack: str = ""
    layout: str = ""
    moves: str | None = None

    @property
    def length(self) -> int | None:
        return None if self.moves is None else self.moves.count(" ") + bool(self.moves)


def path() -> str:
    return files.saved_path("history.txt")


def add(entry: Entry) -> None:
    """A game counts once however often it is added."""
    helped = "yes" if entry.helped else "no"
    logs.append(path(), VERSION, _HEADER, *entry[:4], helped, *entry[5:])


def has_deal(games: list[str], deal: int) -> bool:
    """A search of the bytes, as it is made before each game and the history may be long."""
    content = files.read(path()) or b""
    rows = re.finditer(rb"\t%d\t\d{4}-" % deal, content) if b"\t%d\t" % deal in content else ()
    starts = (content.rfind(b"\n", 0, row.start()) + 1 for row in rows)
    heads = (content[start : start + 200].decode("latin-1").split("\t") for start in starts)
    return any(head[1] in games and head[5:6] == [str(deal)] for head in heads)


def read() -> tuple[list[Entry], list[str]]:
    """One entry for each game, oldest first, and warnings."""
    entries: dict[str, Entry] = {}
    warnings: list[str] = []
    # Version 1 logged every ending of a game that undo reopened, and the best one stood.
    merit = (ABANDONED, LOST, WON).index
    for entry in _entries(files.saved_path("statistics.txt"), warnings):
        if merit(entry.ending) >= merit(entries.get(entry.id, entry).ending):
            entries[entry.id] = entry
    for entry in _entries(path(), warnings):
        known = entries.setdefault(entry.id, entry)
        if known.date is None and (known.ending == ABANDONED or known[:5] == entry[:5]):
            del entries[entry.id]
            entries[entry.id] = entry
    return list(entries.values()), warnings


def _entries(path: str, warnings: list[str]) -> list[Entry]:
    entries, unreadable = [], []
    try:
        rows = logs.rows(logs.lines(path, VERSION))
    except OSError as error:
        warnings.append(files.trouble("read", error))
        return []
    for number, row in rows:
        if not (match := _ROW.fullmatch(row)):
            unreadable.append(number)
            continue
        key, game, ending, score, helped, deal, date, seconds, pack, layout, moves = match.groups()
        if ending != SEEN:
            result = key, game, ending, int(score), helped == "yes"
            numbers = int(deal) if deal else None, date, int(seconds) if seconds else None
            entries.append(Entry(*result, *numbers, pack or "", layout or "", moves))
    warnings += logs.skipped(path, unreadable)
    return entries
