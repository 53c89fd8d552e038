"""The first release kept no history, but only the endings in statistics.txt."""

import re
from typing import Any

from games.results import ABANDONED, LOST, WON
from games.store import files, logs

NAME = "statistics.txt"
_MERIT = ABANDONED, LOST, WON
_ROW = re.compile(rf"(\w+)\s+(\S+)\s+({'|'.join(_MERIT)})\s+(\d{{1,3}})\s+(yes|no)\s*")

Fields = dict[str, Any]  # Of an entry of the history.


def games(warnings: list[str]) -> list[Fields]:
    """It logged every ending of a game that undo had reopened, and the best one stood."""
    path, best = files.saved_path(NAME), dict[str, Fields]()
    for game in logs.entries(path, logs.lines(path, 1), _fields, warnings):
        earlier = best.get(game["id"], game)
        if _MERIT.index(game["ending"]) >= _MERIT.index(earlier["ending"]):
            best.pop(game["id"], None)
            best[game["id"]] = game
    return list(best.values())


def _fields(row: str) -> Fields:
    if not (match := _ROW.fullmatch(row)):
        raise ValueError(logs.WRONG_COLUMNS)
    key, game, ending, score, helped = match.groups()
    result = {"ending": ending, "score": int(score), "helped": helped == "yes"}
    # Its runs of wins took in those with help, and the runs that it showed stay.
    return {"id": key, "game": game, **result, "help_is_excused": True}
