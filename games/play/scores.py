"""The low-score table in highscores.txt."""

import os
import re
import time
from typing import NamedTuple

from games.base import Game
from games.cards import PACK
from games.play import files
from games.play.attempt import Attempt
from games.registry import GAMES

VERSION = 1
HEADER = (
    f"# Solitaire low scores, format {VERSION}. The fewer cards or piles left, the better.\n"
    "# game\tleft\tscore\tname\tdate\tdeal\thelped\n"
)
SHOWN = 10
LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # Not printable by themselves, but some scripts spell with them.

_TABBED_ROW = r"\s*([a-z3-]+)\t(\d\d?)\t(\d\d?)\t([^\t]*)\t([^\t]*)\t(\d{1,10})\t(yes|no)(?:\t.*)?"
# Editors and spreadsheets turn tabs into other separators. Then the date marks the name's end.
_RESAVED_ROW = r'(?:[" ]{0,9}[\t,;|][" ]{0,9}|[\t ]{1,40})'.join(
    (r'[\s",;|]*([a-z3-]+)', r"(\d\d?)", r"(\d\d?)", r"([^\t]{0,80}?)")
    + (r"(\d{1,4}[-/.]\d\d?[-/.]\d{1,4})", r"(\d{1,10})", r'(yes|no)[\s",;|]*')
)
_LONGEST_ROW = 300


class Entry(NamedTuple):
    game: str
    left: int
    score: int
    name: str
    date: str
    deal: int
    helped: bool


def path() -> str:
    return os.path.join(files.data_folder(), files.SCORE_FILE)


def clean_name(text: str) -> str:
    spaced = " ".join(text.split())
    return "".join(c for c in spaced if c.isprintable() or c in _JOINERS)[:LONGEST_NAME].strip()


def read() -> tuple[list[Entry], list[str]]:
    """The entries in the file's order, and warnings."""
    try:
        rows = files.read_rows(path(), VERSION)
    except OSError as error:
        return [], [files.trouble("read", path(), error)]
    entries = {number: _parse(row) for number, row in rows}
    unreadable = [number for number, entry in entries.items() if not entry]
    return list(filter(None, entries.values())), files.skipped(path(), unreadable)


def _parse(row: str) -> Entry | None:
    for pattern in _TABBED_ROW, _RESAVED_ROW:
        match = re.fullmatch(pattern, row, re.IGNORECASE) if len(row) <= _LONGEST_ROW else None
        if match and match[1].lower() in GAMES:
            game, left, score, name, date, deal, helped = match.groups()
            name, date, was_helped = clean_name(name), clean_name(date), helped.lower() == "yes"
            return Entry(game.lower(), int(left), int(score), name, date, int(deal), was_helped)
    return None


def best(entries: list[Entry], game: Game) -> list[Entry]:
    own = [entry for entry in entries if entry.game == game.name]
    return sorted(own, key=lambda entry: entry.left)[:SHOWN]


def place(attempt: Attempt) -> int | None:
    """Where a game that ends here would come in its table, if it would come in at all."""
    if attempt.recorded or sorted(attempt.order) != list(PACK):
        return None
    ahead = sum(entry.left <= attempt.position.left for entry in best(read()[0], attempt.game))
    return ahead + 1 if ahead < SHOWN else None


def record(attempt: Attempt, name: str) -> str | None:
    """Add the game to the table. Returns what went wrong, if anything did."""
    position, helped = attempt.position, "yes" if attempt.helped else "no"
    fields = (attempt.game.name, position.left, position.score, clean_name(name))
    row = "\t".join(map(str, (*fields, time.strftime("%Y-%m-%d"), attempt.deal, helped)))
    try:
        files.read_rows(path(), VERSION)
        files.append_row(path(), HEADER, row)
    except OSError as error:
        return files.trouble("record the score in", path(), error)
    attempt.recorded = True
    return None


def was_recorded(attempt: Attempt) -> bool:
    """Whether a finished game's score is in the file, though its save does not say so."""
    ending = (attempt.game.name, attempt.deal, attempt.position.left)
    return any((entry.game, entry.deal, entry.left) == ending for entry in read()[0])


def report(games: list[Game]) -> tuple[list[str], list[str]]:
    """The tables as lines of text, and warnings."""
    entries, warnings = read()
    lines = []
    for game in games:
        table = best(entries, game)
        lines.append(f"{game.title}: fewest {game.unit} left")
        lines.append(" #  Left Score  Date             Deal  Name" if table else "  No scores yet.")
        for number, entry in enumerate(table, 1):
            lines.append(
                f"{number:2}  {entry.left:3}{'*' if entry.helped else ' '} {entry.score:5}  "
                f"{entry.date:10} {entry.deal:10}  {entry.name}"
            )
        if any(entry.helped for entry in table):
            lines.append("* with help")
        lines.append("")
    return lines[:-1], warnings
