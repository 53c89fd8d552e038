"""What the player has solved, and which of their own mistakes are waiting, in learning.txt."""

import re
from typing import NamedTuple

from games.store import files, logs

VERSION = 1
NAME = "learning.txt"
# An exercise was solved, or was found in one of the player's games, or a game has been searched.
EVENTS = SOLVED, FOUND, SEARCHED = "solved", "found", "searched"
_HEADER = f"# Solitaire learning, format {VERSION}.\n# date\tevent\tgame\tkey\tkind\tid\tmoves\n"
_SEPARATORS = re.compile(r'[\s,;"]+')


class Row(NamedTuple):
    date: str
    event: str
    game: str
    key: str  # Of an exercise, or the id of a game that was searched.
    kind: str = ""  # Of the exercise's principle.
    id: str = ""  # Of the game in which it was found.
    moves: tuple[int, ...] = ()  # How many came before the mistake, and before each repeat of it.


def add(row: Row) -> None:
    """Call it under the lock. Raises OSError."""
    logs.append(files.saved_path(NAME), VERSION, _HEADER, logs.row(*row[:-1], *row.moves))


def read(warnings: list[str]) -> list[Row]:
    path = files.saved_path(NAME)
    return list(logs.entries(path, logs.lines(path, VERSION), _row, warnings))


def _row(line: str) -> Row:
    fields = _SEPARATORS.sub(" ", line.lower()).split()
    if len(fields) < 4 or fields[1] not in EVENTS or not all(map(str.isdecimal, fields[6:])):
        raise ValueError(logs.WRONG_COLUMNS)
    date, event, game, key, kind, game_id, *_ = *fields, "", ""
    return Row(date, event, game, key, kind, game_id, tuple(map(int, fields[6:])))
