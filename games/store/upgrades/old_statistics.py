"""Reading statistics.txt, in which the first release kept endings before there was a history."""

import re
from collections.abc import Iterable
from typing import Any

from games.base import ABANDONED, LOST, WON

NAME = "statistics.txt"
_WORST_TO_BEST = ABANDONED, LOST, WON
_ROW = re.compile(rf"(\w+)\s+(\S+)\s+({'|'.join(_WORST_TO_BEST)})\s+(\d{{1,3}})\s+(yes|no)\s*")

Fields = dict[str, Any]  # Of an entry of the history.


def best_of_each_game(endings: Iterable[Fields]) -> list[Fields]:
    """Return the best ending of each game.

    The first release logged another ending whenever undo reopened a game, and the best one stood.
    """
    best: dict[str, Fields] = {}
    for game in endings:
        earlier = best.get(game["id"], game)
        if _WORST_TO_BEST.index(game["ending"]) >= _WORST_TO_BEST.index(earlier["ending"]):
            best.pop(game["id"], None)
            best[game["id"]] = game
    return list(best.values())


def fields(row: str) -> Fields:
    """Return the fields of a history entry for one row. Raises ValueError."""
    if not (match := _ROW.fullmatch(row)):
        raise ValueError("it is not the ending of a game")
    key, game, ending, score, helped = match.groups()
    result = {"ending": ending, "score": int(score), "helped": helped == "yes"}
    # The first release counted helped wins towards a streak, and the streaks that it showed stay.
    return {"id": key, "game": game, **result, "help_is_excused": True}
