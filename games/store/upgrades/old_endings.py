"""Recovering the log rows of an ending that only an old save holds.

Version 2 of the saves was written before the logs were, so a program that was killed between the
two left the ending unlogged.
"""

import time
from types import SimpleNamespace

from games import cards
from games.base import ABANDONED
from games.card_files import layouts
from games.registry import GAMES


def due_lines_of(fields: dict[str, object], name: str) -> str:
    """Return the lines for the logs that a save of version 4 would hold. Raises ValueError."""
    try:
        rows = _rows(SimpleNamespace(**fields), name)
    except (AttributeError, KeyError, TypeError):
        raise ValueError("a field is missing") from None
    return "\n".join("\t".join(map(str, row)) for row in rows)


def _rows(save: SimpleNamespace, name: str) -> list[tuple[object, ...]]:
    game, order = GAMES[save.game], cards.from_names(save.cards)
    end = layouts.parse(save.layout.replace("/", "\n"), game) if save.layout else game.start(order)
    moves = save.moves.split()[: save.at]
    for move in moves:
        end = end.play(move)
    date, seconds = time.strftime("%Y-%m-%d"), int(save.seconds) if save.timed else ""
    helped = "yes" if save.helped else "no"
    key = f"{save.id}_{save.daily.replace('-', '_')}" if save.daily else save.id
    result = key, save.game, save.result, end.score, helped
    start = "" if save.layout else save.deal, date, seconds, save.pack, save.layout
    rows: list[tuple[object, ...]] = [("history", *result, *start, " ".join(moves))]
    if save.daily:
        rows.append(("daily", save.daily, save.game, save.result))
    if save.result != ABANDONED and not save.layout and sorted(order) == list(cards.PACK):
        score = save.game, end.left, end.score, name, date, save.deal, helped
        rows.append(("scores", *score, len(moves), seconds if save.timed else "-", save.id))
    return rows
